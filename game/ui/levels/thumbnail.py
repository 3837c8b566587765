"""A small picture of a level, for its card."""

from collections.abc import Iterator
from math import ceil, sqrt

from arcade.types import Rect

from game.level import Level
from game.level.layout import characters
from game.physics.cap import CAP_BOTTOM, CAP_HEIGHT
from game.rules import World
from game.ui import style
from game.ui.sprites.bears import PICTURE_PER_RADIUS, bear_picture
from game.ui.sprites.mushroom import CAP_PICTURE_HEIGHT, cap_texture
from game.ui.sprites.tiles import PICTURE, tile_texture
from game.ui.widgets import pictures
from game.ui.widgets.camera import CanvasCamera, canvas_pixels
from game.ui.widgets.painter import Sprites
from game.ui.widgets.pictures import Picture

LOWEST_MAP = 300  # field px: a map of a row or two is not blown up to fill the picture
SMALLEST_TILE = 4  # canvas px: on a finer map, one tile stands for a block of them


class Thumbnail:
    """A map fills `area` of the canvas. A level with none shows its whole field."""

    def __init__(self, level: Level, area: Rect) -> None:
        self._area, self._camera, self.sprites = area, CanvasCamera(clip=area), Sprites()
        rows = [number for number, row in enumerate(level.map) if row.strip(".")]
        self.sprites.show(list(self._map(level, rows) if rows else self._field(level)))

    def draw(self) -> None:
        with self._camera.activate():
            self.sprites.draw()

    def _frame(self, width: float, height: float) -> float:
        """Centre this much of the scene in the area. Returns screen pixels to one of its own."""
        area = self._area
        scale = min(area.width / width, area.height / height)
        self._camera.place(area.x - width * scale / 2, area.y - height * scale / 2, scale)
        return scale * canvas_pixels()[0] / style.WIDTH

    def _map(self, level: Level, rows: list[int]) -> Iterator[Picture]:
        """It is measured in cells."""
        left = min(len(row) - len(row.lstrip(".")) for row in level.map)
        right = max(len(row.rstrip(".")) for row in level.map)
        texts = [row[left:right] for row in level.map[rows[0] : rows[-1] + 1]]
        height = max(len(texts) + 0.6, min(LOWEST_MAP / level.cell, 8))
        detail = self._frame(right - left + 1, height)
        block = ceil(SMALLEST_TILE / self._camera.zoom)
        shrink = pictures.shrink(PICTURE, block * detail)
        textures = {sign: tile_texture(tile, 0, shrink) for sign, tile in characters(level).items()}
        for row in range(0, len(texts), block):
            y = (height + len(texts) - block) / 2 - row
            for column in range(0, right - left, block):
                signs = "".join(text[column : column + block] for text in texts[row : row + block])
                if sign := signs.strip(".")[:1]:
                    yield Picture(textures[sign], column + (1 + block) / 2, y, block, block)

    def _field(self, level: Level) -> Iterator[Picture]:
        world = World(level)
        detail, mushroom = self._frame(level.field.width, level.field.height), world.mushroom
        if level.mushroom:
            cap, y = cap_texture(mushroom.slopes, (), mushroom.width), CAP_BOTTOM + CAP_HEIGHT / 2
            yield Picture(cap, mushroom.x, y, mushroom.width, CAP_PICTURE_HEIGHT)
        least = level.field.height / (2.5 * sqrt(len(world.bears)))  # a few bears are drawn larger
        for bear in world.bears:
            radius = max(bear.radius * 3, least) / PICTURE_PER_RADIUS
            yield bear_picture(bear.colour, bear.x, bear.y, radius, detail)
