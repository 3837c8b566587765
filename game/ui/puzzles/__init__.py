"""Choosing a puzzle, and choosing its shots."""
