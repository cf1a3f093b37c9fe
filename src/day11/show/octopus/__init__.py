"""Filming and drawing a grid."""
