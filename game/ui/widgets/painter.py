"""Panels, pictures and text. Each frame lists what should be there, and the Painter draws it."""

from collections import Counter
from math import inf
from typing import Literal

import arcade
import pyglet
from arcade.types import LBWH, XYWH, Color, Rect

from game.ui import style
from game.ui.style import Colour
from game.ui.widgets import fonts, pictures
from game.ui.widgets.camera import CanvasCamera, canvas_pixels
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Picture

LINE = 1.25  # the distance between baselines, as a multiple of the text's size
ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}

Align = Literal["left", "centre", "right"]
TextKey = tuple[str, str, int, Colour]  # text, font family, size in pixels, colour


class Sprites(arcade.SpriteList[arcade.Sprite]):
    """A sprite list that is told what to show, and changes only the sprites that differ."""

    def __init__(self) -> None:
        super().__init__(lazy=True)
        self._shown: list[Picture] = []

    def show(self, wanted: list[Picture]) -> None:
        while len(self) > len(wanted):
            self.pop()
        if wanted:
            self.initialize()  # a lazy list would add each sprite's texture to the atlas twice
        for sprite, shown, picture in zip(self, self._shown, wanted, strict=False):
            if picture != shown:
                _set_up(sprite, picture)
        # A sprite is quicker to set up before it is in a list.
        self.extend(_set_up(arcade.Sprite(each.texture), each) for each in wanted[len(self) :])
        self._shown = wanted


def _set_up(sprite: arcade.Sprite, picture: Picture) -> arcade.Sprite:
    sprite.texture, sprite.position = picture.texture, (picture.x, picture.y)
    sprite.size = picture.width, picture.height
    sprite.color = Color(*picture.tint)  # given three numbers, it would keep its old alpha
    sprite.angle = picture.angle
    return sprite


class Painter:
    """Use it as `with painter: painter.text(...)`. It draws when the block ends.

    Panels go down first, then pictures, then text: for another layer on top, use another Painter.
    Positions are on the canvas, but it draws in the screen's own pixels, so text stays sharp.
    Labels are kept from frame to frame, so text that only stays or moves costs little.
    """

    def __init__(self) -> None:
        self._camera = CanvasCamera()
        self._panel_sprites, self._picture_sprites = Sprites(), Sprites()
        self._shown_panels: list[Panel] = []
        self._batch = pyglet.graphics.Batch()
        self._labels: dict[tuple[TextKey, int], arcade.Text] = {}

    def __enter__(self) -> "Painter":
        self._scale = canvas_pixels()[0] / style.WIDTH
        self._panels: list[Panel] = []
        self._pictures: list[Picture] = []
        self._words: list[tuple[TextKey, int, int]] = []
        return self

    def panel(
        self,
        rect: Rect,
        fill: Colour = style.PAPER,
        edge: Colour = style.INK,
        outline: float = 3,
        radius: float = 16,
    ) -> None:
        scale = self._scale
        left, right, bottom, top = (int(side * scale + 0.5) for side in rect.lrbt)
        self._panels.append(
            Panel(left, right, bottom, top, radius * scale, outline * scale, fill, edge)
        )

    def card(self, rect: Rect, fill: Colour = style.PAPER) -> None:
        """A sheet of paper, with a shadow."""
        shadow = LBWH(rect.left, rect.bottom - 6, rect.width, min(rect.height, 56))
        self.panel(shadow, style.SHADOW, outline=0, radius=22)
        self.panel(rect, fill, radius=22)

    def picture(
        self,
        picture: str | arcade.Texture,
        x: float,
        y: float,
        width: float,
        height: float | None = None,
        tint: Colour = style.WHITE,
        angle: float = 0,
    ) -> None:
        """Centred on (x, y). A name is a path under assets/images."""
        texture = pictures.texture(picture) if isinstance(picture, str) else picture
        height = width * texture.height / texture.width if height is None else height
        scale = self._scale
        self._pictures.append(
            Picture(texture, x * scale, y * scale, width * scale, height * scale, tint, angle)
        )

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
        """Text wrapped to `width`. `y` is its middle or, if `from_top`, its first line's middle."""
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
        if not (self._panels or self._pictures or self._words):
            return
        if self._panels != self._shown_panels:
            self._shown_panels = self._panels
            self._panel_sprites.show([piece for panel in self._panels for piece in panel.pieces()])
        self._picture_sprites.show(self._pictures)
        self._update_labels()
        width, height = canvas_pixels()
        self._camera.projection = LBWH(0, 0, width, height)
        self._camera.position = 0, 0
        with self._camera.activate():
            self._panel_sprites.draw(pixelated=True)
            self._picture_sprites.draw()
            self._batch.draw()

    def _update_labels(self) -> None:
        old, self._labels, uses = self._labels, {}, Counter[TextKey]()
        for words, x, y in self._words:
            uses[words] += 1
            text, family, pixels, colour = words
            label = old.pop((words, uses[words]), None) or arcade.Text(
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
                label.position = x, y
            self._labels[words, uses[words]] = label
        for unused in old.values():
            unused.label.delete()
