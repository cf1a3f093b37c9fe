"""Monkey in the Middle: Advent of Code 2022, day 11."""
