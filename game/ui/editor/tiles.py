"""The board's tiles, in square patches, so that a stroke on a large map remakes only a few."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import arcade
from arcade.types import Rect

from game.editing.board import BLANK, Board
from game.level import PICKUPS, TILES, Level, Tile
from game.level.layout import characters
from game.physics import Cell
from game.ui.sprites.lettering import letter_image
from game.ui.sprites.tiles import PICTURE, TileSprites, tile_texture
from game.ui.widgets import pictures

PATCH = 32  # cells along a side
REMADE_A_FRAME = 8  # patches. After a zoom or a large edit, the rest wait for later frames


@dataclass
class Patch:
    rows: list[str]
    shrink: int
    sprites: TileSprites


class BoardTiles:
    def __init__(self) -> None:
        self.patches: dict[Cell, Patch] = {}  # by their top left cell
        self.is_up_to_date = True  # False while patches in view are waiting to be made again
        self._shape: object = None

    def draw(self, level: Level, board: Board, view: Rect, detail: float) -> None:
        """`view` is the part of the field on show. `detail` is screen pixels to a field pixel."""
        grid = board.grid
        if self._shape != (shape := (grid.left, grid.top, grid.size, level.legend)):
            self._shape, self.patches = shape, {}
        shrink, stale = pictures.shrink(PICTURE, grid.size * detail), 0
        for top, left in _corners_in(view, board):
            rows = [row[left : left + PATCH] for row in board.rows[top : top + PATCH]]
            patch = self.patches.get((top, left))
            is_stale = patch is not None and (patch.rows, patch.shrink) != (rows, shrink)
            stale += is_stale
            if not patch or (is_stale and stale <= REMADE_A_FRAME):
                patch = self.patches[top, left] = Patch(rows, shrink, TileSprites(grid, detail))
                _fill(patch, top, left, level)
            patch.sprites.draw()
        self.is_up_to_date = stale <= REMADE_A_FRAME


def _corners_in(view: Rect, board: Board) -> Iterator[Cell]:
    top, left = board.grid.cell_at(view.left, view.top)
    bottom, right = board.grid.cell_at(view.right, view.bottom)
    return product(
        range(max(top // PATCH, 0) * PATCH, min(bottom + 1, len(board.rows)), PATCH),
        range(max(left // PATCH, 0) * PATCH, min(right + 1, board.width), PATCH),
    )


def _fill(patch: Patch, top: int, left: int, level: Level) -> None:
    meanings, stand_in = characters(level), next(iter(TILES.values()))
    own = {
        character: marked_texture(meanings[character], patch.shrink) for character in level.legend
    }
    for row, text in enumerate(patch.rows, top):
        for column, character in enumerate(text, left):
            if character != BLANK:
                patch.sprites.put((row, column), meanings.get(character, stand_in))
                if character in own or character not in meanings:
                    sprite = patch.sprites.by_cell[row, column]
                    sprite.texture = own.get(character) or pictures.texture("icons/warning")
                    sprite.size = level.cell, level.cell


@lru_cache(maxsize=256)
def marked_texture(tile: Tile, shrink: int = 1) -> arcade.Texture:
    """One of the level's own tiles. If it would look like the plain one, it shows its character."""
    shows_hits = tile.hits > 1 and tile.hits != TILES[tile.name].hits
    if tile.colour or tile.drop in PICKUPS or shows_hits:
        return tile_texture(tile, 0, shrink)
    image, letter = tile_texture(tile).image.copy(), letter_image(tile.character)
    image.alpha_composite(letter, (PICTURE - letter.width, PICTURE - letter.height))
    return pictures.texture_of(image.reduce(shrink))
