"""The rules of play. Everything goes through `World.step(Command)`, which returns events."""

from game.rules.bear import Bear
from game.rules.state import Drop
from game.rules.tuning import TICK_RATE
from game.rules.world import STILL, Command, World

__all__ = ["STILL", "TICK_RATE", "Bear", "Command", "Drop", "World"]
