"""The bear-bounce command: how it starts, its commands, and what they print."""

from game.cli.start import main

__all__ = ["main"]
