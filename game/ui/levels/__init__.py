"""Choosing a level, and sending levels to and from friends."""
