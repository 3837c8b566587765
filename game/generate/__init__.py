"""Levels and puzzles from a seed. A seed gives the same level on every system."""
