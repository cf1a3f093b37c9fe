"""Dumbo Octopus: Advent of Code 2021, day 11."""
