"""Drawing panels, pictures and text by saying, each frame, what should be there."""

from collections import Counter
from math import inf
from typing import Literal

import arcade
import pyglet
from arcade.types import XYWH, Rect
from pyglet.math import Mat4

from game.ui import pictures, style
from game.ui.still import Still
from game.ui.style import Colour
from game.ui.widgets import fonts
from game.ui.widgets.panels import PANEL, Panels

LINE = 1.25  # text sizes from one baseline to the next
ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}

Align = Literal["left", "centre", "right"]
Words = tuple[str, str, int, Colour]  # text, font family, size in pixels, colour


class Painter:
    """Use it as `with painter: painter.text(...)`. It draws when the block ends.

    Panels go down first, then pictures, then text: for another layer on top, use another Painter.
    Positions are on the canvas, but it draws in the screen's own pixels, so text stays sharp.
    Labels are kept from frame to frame, so text that only stays or moves costs little.
    """

    def __init__(self, still: Rect | None = None) -> None:
        """With `still`, it is all in that area and straight on the backdrop, so a copy is kept."""
        self._still = Still(still) if still else None
        self._window = arcade.get_window()
        self._panels = Panels()
        self._sprites = arcade.SpriteList[arcade.Sprite](lazy=True)
        self._batch = pyglet.graphics.Batch()
        self._labels: dict[tuple[Words, int], pyglet.text.Label] = {}
        self._shown: list[tuple[arcade.Texture, float, float, float, float, Colour]] = []

    def __enter__(self) -> "Painter":
        self._scale: float = self._window.letterbox[2] / style.WIDTH
        self._shapes: list[bytes] = []
        self._pictures: list[tuple[arcade.Texture, float, float, float, float, Colour]] = []
        self._words: list[tuple[Words, int, int]] = []
        return self

    def panel(
        self,
        rect: Rect,
        fill: Colour = style.PAPER,
        edge: Colour = style.INK,
        outline: float = 3,
        radius: float = 16,
    ) -> None:
        sizes = (size * self._scale for size in (*rect.xywh, radius, outline))
        self._shapes.append(PANEL.pack(*sizes, *(*fill, 255)[:4], *(*edge, 255)[:4]))

    def card(self, rect: Rect, fill: Colour = style.PAPER) -> None:
        """A sheet of paper, with a shadow."""
        self.panel(rect.move(0, -6), style.SHADOW, outline=0, radius=22)
        self.panel(rect, fill, radius=22)

    def picture(
        self,
        picture: str | arcade.Texture,
        x: float,
        y: float,
        width: float,
        height: float | None = None,
        tint: Colour = style.WHITE,
    ) -> None:
        """Centred on (x, y). A name is a path under assets/images."""
        texture = pictures.texture(picture) if isinstance(picture, str) else picture
        height = width * texture.height / texture.width if height is None else height
        scale = self._scale
        self._pictures.append((texture, x * scale, y * scale, width * scale, height * scale, tint))

    def bear(self, face: str, x: float, y: float, size: float) -> None:
        self.picture("bear/fur", x, y, size, tint=style.FUR)
        self.picture("bear/details", x, y, size)
        self.picture(f"bear/face-{face}", x, y, size)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = style.BODY,
        colour: Colour = style.INK,
        align: Align = "centre",
        width: float = inf,
        lines: int = 1,
        from_top: bool = False,
    ) -> None:
        """Plain text, wrapped to `width`. `y` is its middle, or `from_top` its first line's."""
        scale, pixels = self._scale, self._pixels(size)
        wrapped = fonts.wrap(text, pixels, width * scale, lines)
        y += 0 if from_top else (len(wrapped) - 1) * size * LINE / 2
        for line in wrapped:
            left = round(x * scale - fonts.width_of(line, pixels) * ALIGNMENTS[align])
            for piece, family, advance in fonts.runs(line, pixels):
                baseline = round(y * scale - 0.35 * pixels)
                self._words.append(((piece, family, pixels, colour), left, baseline))
                left += advance
            y -= size * LINE

    def measure(
        self, text: str, size: float = style.BODY, width: float = inf, lines: int = 1
    ) -> tuple[float, float]:
        """The width and height that `text` would take."""
        pixels = self._pixels(size)
        wrapped = fonts.wrap(text, pixels, width * self._scale, lines)
        widest = max(fonts.width_of(line, pixels) for line in wrapped)
        return widest / self._scale, len(wrapped) * size * LINE

    def bubble(self, text: str, near: Rect, size: float = style.SMALL) -> None:
        """Text on a dark panel, centred on `near` and no wider, but moved to stay on the canvas."""
        width, height = self.measure(text, size, near.width, 5)
        width, height = width + 28, height + 16
        x = min(max(near.x, width / 2 + 4), style.WIDTH - width / 2 - 4)
        y = min(max(near.y, height / 2 + 4), style.HEIGHT - height / 2 - 4)
        self.panel(XYWH(x, y, width, height), style.INK, style.PAPER, 2, 12)
        self.text(text, x, y, size, style.PAPER, width=near.width, lines=5)

    def _pixels(self, size: float) -> int:
        return max(round(size * self._scale), 4)

    def __exit__(self, *exception: object) -> None:
        if self._still:
            self._still.draw(self._draw, (self._shapes, self._pictures, self._words))
        elif self._shapes or self._pictures or self._words:
            self._draw()

    def _draw(self) -> None:
        self._update_sprites()
        self._update_labels()
        window, canvas = self._window, self._window.projection
        _, _, width, height = window.letterbox
        window.projection = Mat4.orthogonal_projection(0, width, 0, height, -1, 1)
        self._panels.draw(self._shapes)
        self._sprites.draw()
        self._batch.draw()
        window.projection = canvas

    def _update_sprites(self) -> None:
        if self._pictures == self._shown:
            return
        self._shown, sprites = self._pictures, self._sprites
        while len(sprites) > len(self._shown):
            sprites.pop()
        for index, (texture, x, y, width, height, tint) in enumerate(self._shown):
            if index == len(sprites):
                sprites.append(arcade.Sprite(texture))
            sprite = sprites[index]
            sprite.texture, sprite.position = texture, (x, y)
            sprite.size, sprite.color = (width, height), tint

    def _update_labels(self) -> None:
        old, self._labels, uses = self._labels, {}, Counter[Words]()
        for words, x, y in self._words:
            uses[words] += 1
            text, family, pixels, colour = words
            label = old.pop((words, uses[words]), None) or pyglet.text.Label(
                text,
                x,
                y,
                font_name=family,
                font_size=pixels,
                dpi=72,
                color=colour,
                batch=self._batch,
            )
            if (label.x, label.y) != (x, y):
                label.position = x, y, 0
            self._labels[words, uses[words]] = label
        for label in old.values():
            label.delete()
