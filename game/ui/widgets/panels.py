"""Rounded panels as nine sprites: four corners, and the sides and middle stretched between them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from game.ui import pictures
from game.ui.pictures import Picture
from game.ui.style import Colour

SUPERSAMPLE = 8  # Pillow's curves are jagged, so they are drawn this much larger and shrunk


class Panel(NamedTuple):
    """In whole pixels of the screen, so that its pieces meet with no seam."""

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
        corner = ceil(max(radius, outline))
        across = self.left, self.left + corner, self.right - corner, self.right
        down = self.top, self.top - corner, self.bottom + corner, self.bottom
        textures = _textures(corner, radius, outline, self.fill, self.edge)
        for texture, ((left, right), (top, bottom)) in zip(
            textures, product(pairwise(across), pairwise(down)), strict=True
        ):
            if texture and right > left and top > bottom:
                x, y = (left + right) / 2, (bottom + top) / 2
                yield Picture(texture, x, y, right - left, top - bottom)


@lru_cache(maxsize=128)
def _textures(
    corner: int, radius: float, outline: float, fill: Colour, edge: Colour
) -> list[arcade.Texture | None]:
    """The smallest panel of this style, cut in nine. A piece with nothing to show is None."""
    side = 2 * corner + 1
    large = Image.new("RGBA", (side * SUPERSAMPLE, side * SUPERSAMPLE))
    box = 0, 0, large.width - 1, large.height - 1
    ImageDraw.Draw(large).rounded_rectangle(
        box, round(radius * SUPERSAMPLE), fill, edge, round(outline * SUPERSAMPLE)
    )
    whole, cuts = large.reduce(SUPERSAMPLE), list(pairwise((0, corner, corner + 1, side)))
    parts = (whole.crop((x0, y0, x1, y1)) for (x0, x1), (y0, y1) in product(cuts, cuts))
    return [pictures.texture_of(part) if part.getbbox() else None for part in parts]
