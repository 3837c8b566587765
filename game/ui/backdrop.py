"""The picture behind everything."""

import arcade
from arcade.texture_atlas import DefaultTextureAtlas

from game.ui import pictures
from game.ui.camera import canvas_pixels
from game.ui.style import CANVAS


class Backdrop:
    def __init__(self) -> None:
        self._name = ""
        self._sprites = arcade.SpriteList[arcade.Sprite](lazy=True)

    def draw(self, theme: str) -> None:
        width = canvas_pixels()[0]
        name = f"backdrops/{theme}{'-1x' if width <= CANVAS.width else ''}"
        if name != self._name:
            self._load(name)
        # Where its pixels are the screen's there is nothing to smooth, and that saves time.
        self._sprites.draw(pixelated=width == self._sprites[0].texture.width)

    def _load(self, name: str) -> None:
        """It has an atlas of its own, because the shared one would grow and never shrink."""
        texture = pictures.texture_of(pictures.image(name), name)
        atlas = DefaultTextureAtlas((texture.width + 4, texture.height + 4), capacity=1)
        self._name, self._sprites = name, arcade.SpriteList(atlas=atlas, capacity=1)
        self._sprites.append(arcade.Sprite(texture, CANVAS.width / texture.width, *CANVAS.center))
