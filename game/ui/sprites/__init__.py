"""A World as Sprites, in field coordinates: bears, mushroom, tiles, aim line and effects."""

from game.ui.sprites.scene import Scene

__all__ = ["Scene"]
