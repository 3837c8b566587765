"""Ways to have a go at a level. Each is an Attempt, and none needs a screen."""

from game.modes.attempt import Attempt, Mode, ModeButton, Player, Star

__all__ = ["Attempt", "Mode", "ModeButton", "Player", "Star"]
