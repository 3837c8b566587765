"""The picture behind everything."""

import arcade
from arcade.texture_atlas import DefaultTextureAtlas

from game.ui.style import CANVAS
from game.ui.widgets import pictures
from game.ui.widgets.camera import canvas_pixels


class Backdrop:
    def __init__(self) -> None:
        self._name = ""

    def draw(self, theme: str) -> None:
        width = canvas_pixels()[0]
        name = f"backdrops/{theme}{'-1x' if width <= CANVAS.width else ''}"
        if name != self._name:
            self._load(name)
        # It is opaque, so it needs no blending, and at its own size no smoothing. Both save time.
        is_exact = width == self._sprite.texture.width
        arcade.draw_sprite(self._sprite, blend=False, pixelated=is_exact, atlas=self._atlas)

    def _load(self, name: str) -> None:
        """It has an atlas of its own, because the shared one would grow and never shrink."""
        self._name, texture = name, pictures.texture_of(pictures.image(name), name)
        self._sprite = arcade.Sprite(texture, CANVAS.width / texture.width, *CANVAS.center)
        self._atlas = DefaultTextureAtlas((texture.width + 4, texture.height + 4), capacity=1)
