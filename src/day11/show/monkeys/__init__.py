"""Filming and drawing a troop."""
