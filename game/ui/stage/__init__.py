"""A World as pictures and sounds: sprites, effects, the aim line and the HUD."""

from game.ui.stage.stage import Stage

__all__ = ["Stage"]
