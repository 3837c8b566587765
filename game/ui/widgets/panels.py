"""Rounded panels as nine sprites: four corners, and the sides and middle stretched between them."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from game.ui.style import Colour
from game.ui.widgets import pictures
from game.ui.widgets.pictures import Picture

SUPERSAMPLE = 8  # Pillow's curves are jagged, so they are drawn this much larger and shrunk


class Panel(NamedTuple):
    """Its sides are in whole screen pixels, so that its nine pieces meet with no seam."""

    left: int
    right: int
    bottom: int
    top: int
    radius: float
    outline: float
    fill: Colour
    edge: Colour

    def pieces(self) -> Iterator[Picture]:
        room = min(self.right - self.left, self.top - self.bottom) // 2
        if room < 0:
            return
        radius, outline = min(self.radius, room), min(self.outline, room)
        rim = ceil(max(radius, outline))  # the side of a corner's square
        corner, side, middle = _textures(rim, radius, outline, self.fill, self.edge)
        x, y = (self.left + self.right) / 2, (self.bottom + self.top) / 2
        width, height = self.right - self.left - 2 * rim, self.top - self.bottom - 2 * rim
        dx, dy = (width + rim) / 2, (height + rim) / 2
        # Clockwise from the top left, with one corner and one side turned to each place.
        for texture, right, up, length, thickness, angle in (
            (corner, -dx, dy, rim, rim, 0),
            (side, 0, dy, width, rim, 0),
            (corner, dx, dy, rim, rim, 90),
            (side, dx, 0, height, rim, 90),
            (corner, dx, -dy, rim, rim, 180),
            (side, 0, -dy, width, rim, 180),
            (corner, -dx, -dy, rim, rim, 270),
            (side, -dx, 0, height, rim, 270),
            (middle, 0, 0, width, height, 0),
        ):
            if texture and length and thickness:
                yield Picture(texture, x + right, y + up, length, thickness, angle=angle)


@lru_cache(maxsize=128)
def _textures(
    rim: int, radius: float, outline: float, fill: Colour, edge: Colour
) -> list[arcade.Texture | None]:
    """The top left corner, the top side and the middle. A piece with nothing to show is None."""
    side = 2 * rim + 1
    large = Image.new("RGBA", (side * SUPERSAMPLE, side * SUPERSAMPLE))
    box = 0, 0, large.width - 1, large.height - 1
    ImageDraw.Draw(large).rounded_rectangle(
        box, round(radius * SUPERSAMPLE), fill, edge, round(outline * SUPERSAMPLE)
    )
    whole = large.reduce(SUPERSAMPLE)
    boxes = (0, 0, rim, rim), (rim, 0, rim + 1, rim), (rim, rim, rim + 1, rim + 1)
    parts = map(whole.crop, boxes)
    return [pictures.texture_of(part) if part.getbbox() else None for part in parts]
