"""What the editor draws besides tiles. `unit` is one pixel of the canvas, in the field's pixels."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import atan2, cos, degrees, dist, sin

import arcade
from PIL import Image

from game.editing.bears import handles
from game.editing.board import BLANK, Board
from game.editing.flights import MushroomDrag
from game.editing.toolbox import Toolbox
from game.level import BearSpec, Level
from game.level.colours import rgb
from game.level.layout import characters
from game.level.placing import Start
from game.physics import Cell, Point
from game.physics.cap import CAP_TOP
from game.ui.sprites import scenery
from game.ui.sprites.bears import bear_picture
from game.ui.sprites.scene import MOST_CROSSES
from game.ui.sprites.tiles import tile_texture
from game.ui.style import INK, WHITE, Colour
from game.ui.widgets import pictures
from game.ui.widgets.pictures import Picture, picture

HONEY = (255, 214, 92)
OPEN_CELLS, GRID_LINE = (255, 255, 255, 51), (128, 112, 77, 140)
FINEST_GRID = 6  # screen px across a cell, below which the lines would hide the map
MOST_ARROWS, MOST_BERRIES = 30, 2000


def squares(board: Board, detail: float) -> Iterator[Picture]:
    """The cells that take tiles. `detail` is screen pixels to a field pixel."""
    grid, rows, columns = board.grid, len(board.open_rows), len(board.open_columns)
    if rows and columns:
        left, line = grid.left + board.open_columns.start * grid.size, 1 / detail
        width, height = columns * grid.size, rows * grid.size
        x, y = left + width / 2, grid.top - height / 2
        yield _block(x, y, width, height, OPEN_CELLS)
        if grid.size * detail >= FINEST_GRID:
            for column in range(columns + 1):
                yield _block(left + column * grid.size, y, line, height, GRID_LINE)
            for row in range(rows + 1):
                yield _block(x, grid.top - row * grid.size, width, line, GRID_LINE)


def crosses(cells: Sequence[Cell], board: Board) -> Iterator[Picture]:
    for cell in cells[-MOST_CROSSES:]:
        yield picture("effects/cross", *board.centre_of_map_cell(cell), board.grid.size)


def faint_berries(cells: Sequence[Cell], board: Board) -> Iterator[Picture]:
    size = 0.6 * board.grid.size
    for cell in cells[-MOST_BERRIES:]:
        yield picture("tiles/berry", *board.centre_of_map_cell(cell), size, (*WHITE, 130))


def owl(level: Level, board: Board) -> Iterator[Picture]:
    if level.owl:
        under_map = (CAP_TOP + level.field.height - len(board.map()) * level.cell) / 2
        y = under_map if level.owl.y is None else level.owl.y
        yield from scenery.owl((level.field.width / 2, y), hits=level.owl.hits or 0)


def bears(
    level: Level, scattered: Sequence[Start], waiting_x: float, unit: float, detail: float
) -> Iterator[Picture]:
    """Single bears are drawn from the level, to keep up with a drag. `scattered` has groups."""
    groups = [(start.spec, (start.x or 0, start.y)) for start in scattered if start.spec.count > 1]
    singles = [(bear, handles(level, bear)["place"]) for bear in level.bears if bear.count == 1]
    for number, (bear, (x, y)) in enumerate(groups + singles):
        if bear.count == 1 and len(singles) <= MOST_ARROWS:
            yield from _arrow(level, bear, unit)
        if bear.count == 1 and bear.x is None:
            x = waiting_x
        yield bear_picture(rgb(bear.colour, level.seed + number), x, y, bear.radius, detail)


def pointer(toolbox: Toolbox, at: Point | None, unit: float) -> Iterator[Picture]:
    """The chosen bear's handles, or the cells that a press would paint."""
    level, grid = toolbox.document.level, toolbox.document.board.grid
    if toolbox.tool == "bear":
        grips = handles(level, level.bears[toolbox.bear]) if level.bears else {}
        for name, grip in grips.items():
            turn, tint = (45, HONEY) if name == "velocity" else (0, WHITE)
            if name != "place":
                yield _block(*grip, 15 * unit, 15 * unit, INK, turn)
                yield _block(*grip, 10 * unit, 10 * unit, tint, turn)
        if at:
            yield from _frame(*at, 14 * unit, unit)
        return
    if toolbox.mirror:
        middle, height = level.field.width / 2, level.field.height
        for dash in range(24):
            yield _block(middle, (dash + 0.5) * height / 24, 3 * unit, height / 48, (*INK, 153))
    if at and toolbox.flights.zone_at(*at) is not None:
        yield from _frame(*at, 14 * unit, unit)
    elif at and not isinstance(toolbox.gesture, MushroomDrag):
        x, y = grid.centre(cell := grid.cell_at(*at))
        for twin in {x, level.field.width - x} if toolbox.mirror else {x}:
            blank = toolbox.document.board[cell] == BLANK
            if blank and toolbox.tool not in ("eraser", "pick", "move") and not toolbox.gesture:
                texture = tile_texture(characters(level)[toolbox.brush])
                yield Picture(texture, twin, y, grid.size, grid.size, (*WHITE, 140))
            yield from _frame(twin, y, max(grid.size, 8 * unit), unit)


def _arrow(level: Level, bear: BearSpec, unit: float) -> Iterator[Picture]:
    grips = handles(level, bear)
    if "velocity" in grips and (bear.vx or bear.vy):
        (x, y), heading = grips["velocity"], atan2(bear.vy or 0, bear.vx or 0)
        barbs = [
            (x - 18 * unit * cos(heading + turn), y - 18 * unit * sin(heading + turn))
            for turn in (-0.5, 0.5)
        ]
        yield from _lines([(end, (x, y)) for end in (grips["place"], *barbs)], unit)


def _frame(x: float, y: float, side: float, unit: float) -> Iterator[Picture]:
    corners = [
        (x + a * side / 2, y + b * side / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    return _lines([(corners[index - 1], corners[index]) for index in range(4)], unit)


def _lines(lines: list[tuple[Point, Point]], unit: float) -> Iterator[Picture]:
    """Each is a light line with a dark edge, so that it shows on every backdrop."""
    for tint, width in (INK, 5 * unit), (HONEY, 2.5 * unit):
        for (x0, y0), (x1, y1) in lines:
            length, angle = dist((x0, y0), (x1, y1)) + width, -degrees(atan2(y1 - y0, x1 - x0))
            yield _block((x0 + x1) / 2, (y0 + y1) / 2, length, width, tint, angle)


def _block(
    x: float, y: float, width: float, height: float, tint: Colour, angle: float = 0
) -> Picture:
    return Picture(_white(), x, y, width, height, tint, angle)


@cache
def _white() -> arcade.Texture:
    return pictures.texture_of(Image.new("RGBA", (4, 4), WHITE))
