"""Tiles as sprites. A tile's picture shows its colour, its cracks, its hits and what it drops."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import pi, sin

import arcade
from PIL import Image, ImageOps, ImageStat

from game.level import PICKUPS, TILES, Tile
from game.level.colours import rgb
from game.physics import Cell, Grid
from game.rules import World, events
from game.ui.sprites.lettering import letter_image
from game.ui.style import INK, Colour
from game.ui.widgets import pictures

PICTURE = 96  # px across
OUTLINE_GREY = 50  # how light a picture's dark outline is, out of 255
SWELL = 0.18  # of its side, that a tile grows by when it is struck
SWELL_TIME = 0.16  # s
MANY = 200  # sprites, from which making the list again is quicker than removing each


class TileSprites(arcade.SpriteList[arcade.BasicSprite]):
    """`detail` is screen pixels to a field pixel."""

    def __init__(self, grid: Grid, detail: float = 1) -> None:
        super().__init__()
        self.by_cell: dict[Cell, arcade.BasicSprite] = {}
        self._grid, self._shrink = grid, pictures.shrink(PICTURE, grid.size * detail)
        self._struck: dict[Cell, float] = {}  # and the seconds since

    @classmethod
    def of(cls, world: World, detail: float) -> "TileSprites":
        sprites = cls(world.grid, detail)
        for cell, tile in world.layout.tiles.items():
            if cell in world.grid:
                sprites.put(cell, tile, world.prizes.damage.get(cell, 0))
        return sprites

    def put(self, cell: Cell, tile: Tile, damage: int = 0) -> None:
        texture = tile_texture(tile, damage, self._shrink)
        if sprite := self.by_cell.get(cell):
            sprite.texture = texture
        else:
            scale = self._grid.size / texture.width
            self.by_cell[cell] = arcade.BasicSprite(texture, scale, *self._grid.centre(cell))
            self.append(self.by_cell[cell])

    def discard(self, cells: Iterable[Cell]) -> None:
        gone = [self.by_cell.pop(cell) for cell in cells if cell in self.by_cell]
        if len(gone) < MANY:
            for sprite in gone:
                self.remove(sprite)
        else:
            self.clear()
            self.extend(self.by_cell.values())

    def catch_up(self, world: World, happened: list[events.Event], motion: bool) -> None:
        cells = {event.cell for event in happened if isinstance(event, events.TileEvent)}
        self.discard(cell for cell in cells if cell not in world.grid)
        for cell in cells & self.by_cell.keys():
            self.put(cell, world.layout.tiles[cell], world.prizes.damage.get(cell, 0))
            if motion:
                self._struck[cell] = 0.0

    def swell(self, seconds: float) -> None:
        self._struck = {
            cell: age + seconds for cell, age in self._struck.items() if age < SWELL_TIME
        }
        for cell in self._struck.keys() & self.by_cell.keys():
            side = self._grid.size * (1 + SWELL * sin(pi * min(self._struck[cell] / SWELL_TIME, 1)))
            self.by_cell[cell].size = side, side


@lru_cache(maxsize=512)
def tile_texture(tile: Tile, damage: int = 0, shrink: int = 1) -> arcade.Texture:
    """A damaged tile uses its own cracked pictures, NAME-1 and NAME-2, if it has any."""
    cracked = f"tiles/{tile.name}-{1 if damage < tile.hits / 2 else 2}"
    has_cracks = bool(damage) and pictures.exists(cracked)
    image = pictures.small_image(cracked if has_cracks else f"tiles/{tile.name}").copy()
    if tile.colour:
        image = _recoloured(image, rgb(tile.colour, ord(tile.character)))
    if damage and not has_cracks:
        image.alpha_composite(pictures.small_image("tiles/crack"))
    if tile.drop in PICKUPS:
        image.alpha_composite(
            pictures.small_image(f"pickups/{tile.drop}").resize((54, 54)), (0, 42)
        )
    if tile.hits != TILES[tile.name].hits and tile.hits > 1:
        digits = [letter_image(digit) for digit in str(tile.hits - damage)]
        left = PICTURE - sum(digit.width - 8 for digit in digits) - 8
        for digit in digits:
            image.alpha_composite(digit, (left, 36))
            left += digit.width - 8
    return pictures.texture_of(image.reduce(shrink))


@cache
def tile_colours(tile: Tile) -> Sequence[Colour]:
    """The main colours of a tile's picture, less its dark outline, for its petals."""
    counts = tile_texture(tile).image.quantize(6, Image.Quantize.FASTOCTREE).convert("RGBA")
    colours: list[tuple[int, tuple[int, ...]]] = counts.getcolors()  # type: ignore[assignment]
    solid = [(r, g, b) for _, (r, g, b, alpha) in sorted(colours, reverse=True) if alpha > 200]
    return [colour for colour in solid if sum(colour) > 1.5 * sum(INK)][:3] or [INK]


def _recoloured(image: Image.Image, colour: tuple[int, int, int]) -> Image.Image:
    """The picture's middle shade becomes the colour, and its lights and shadows stay as they are.

    Multiplying by the colour would be simpler, but could only darken the picture.
    """
    alpha, grey = image.getchannel("A"), image.convert("L")
    middle = ImageStat.Stat(grey, mask=alpha).median[0]
    coloured = ImageOps.colorize(grey, INK, "white", colour, OUTLINE_GREY, midpoint=middle)
    coloured.putalpha(alpha)
    return coloured
