"""What the editor draws besides tiles. `unit` is one screen pixel, in the field's pixels."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, degrees, dist, sin

from game.editing.bears import Point, handles
from game.editing.board import BLANK, Board
from game.editing.toolbox import Toolbox
from game.level import BearSpec, Level
from game.level.layout import characters
from game.level.placing import Start
from game.physics import Box
from game.rules import Bear, World
from game.ui.stage import scenery
from game.ui.stage.bears import PICTURE_PER_RADIUS
from game.ui.stage.mushroom import Mushroom
from game.ui.stage.stamps import Colour, stamp
from game.ui.style import INK, WHITE

HONEY = (255, 214, 92)
SKY = (40, 140, 255)
MOST_ARROWS = 30


def props(level: Level, board: Board, unit: float) -> Iterator[bytes]:
    """The rails, the mushroom and the owl, from a world with nothing in it that could clash."""
    world = World(level.model_copy(update={"map": (), "bears": (), "legend": {}}))
    yield from scenery.edges(world, unit)
    if level.mushroom:
        yield from Mushroom().stamps(world, world.arena.cap.x, None)
    if level.owl and world.arena.owl:
        x, y = world.arena.owl
        world.arena.owl = x, y - (len(board.map()) * level.cell / 2 if level.owl.y is None else 0)
        yield from scenery.owl(world, 0)


def reach(boxes: Sequence[Box]) -> Iterator[bytes]:
    for left, bottom, width, height in boxes:
        x, y = left + width / 2, bottom + height / 2
        yield stamp("solid", x, y, width, height, tint=SKY, alpha=0.4)


def bears(level: Level, scattered: Sequence[Start], unit: float) -> Iterator[bytes]:
    """Those with a place are drawn from the level, so that they keep up with a drag."""
    groups = [(start.spec, (start.x or 0, start.y)) for start in scattered if start.spec.count > 1]
    singles = [(bear, handles(level, bear)["place"]) for bear in level.bears if bear.count == 1]
    for number, (bear, place) in enumerate(groups + singles):
        if bear.count == 1 and len(singles) <= MOST_ARROWS:
            yield from _arrow(level, bear, unit)
        colour = Bear.from_spec(bear, number, level, 0).colour
        size = bear.radius * PICTURE_PER_RADIUS
        yield stamp("bear/fur", *place, size, tint=colour, overlay="bear/face-happy")


def pointer(toolbox: Toolbox, at: Point | None, unit: float) -> Iterator[bytes]:
    """The chosen bear's handles, or the cells that a press would paint."""
    level, grid = toolbox.document.level, toolbox.document.board.grid
    if toolbox.tool == "bear":
        grips = handles(level, level.bears[toolbox.bear]) if level.bears else {}
        for name, grip in grips.items():
            turn, tint = (45, HONEY) if name == "velocity" else (0, WHITE)
            if name != "place":
                yield stamp("solid", *grip, 15 * unit, angle=turn, tint=INK)
                yield stamp("solid", *grip, 10 * unit, angle=turn, tint=tint)
        if at:
            yield from _frame(*at, 14 * unit, unit)
        return
    if toolbox.mirror:
        middle, height = level.field.width / 2, level.field.height
        for dash in range(24):
            y = (dash + 0.5) * height / 24
            yield stamp("solid", middle, y, 3 * unit, height / 48, tint=INK, alpha=0.6)
    if at:
        x, y = grid.centre(cell := grid.cell_at(*at))
        for twin in {x, level.field.width - x} if toolbox.mirror else {x}:
            blank = toolbox.document.board[cell] == BLANK
            if blank and toolbox.tool not in ("eraser", "pick") and not toolbox.gesture:
                picture = f"tiles/{characters(level)[toolbox.brush].name}"
                yield stamp(picture, twin, y, grid.size, alpha=0.55)
            yield from _frame(twin, y, max(grid.size, 8 * unit), unit)


def _arrow(level: Level, bear: BearSpec, unit: float) -> Iterator[bytes]:
    grips = handles(level, bear)
    if "velocity" in grips and (bear.vx or bear.vy):
        (x, y), heading = grips["velocity"], atan2(bear.vy or 0, bear.vx or 0)
        barbs = [
            (x - 18 * unit * cos(heading + turn), y - 18 * unit * sin(heading + turn))
            for turn in (-0.5, 0.5)
        ]
        yield from _lines([(end, (x, y)) for end in (grips["place"], *barbs)], unit)


def _frame(x: float, y: float, side: float, unit: float) -> Iterator[bytes]:
    corners = [
        (x + a * side / 2, y + b * side / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    return _lines([(corners[index - 1], corners[index]) for index in range(4)], unit)


def _lines(lines: list[tuple[Point, Point]], unit: float) -> Iterator[bytes]:
    """Light on dark, to show on every backdrop."""
    pens: list[tuple[Colour, float]] = [(INK, 5 * unit), (HONEY, 2.5 * unit)]
    for tint, width in pens:
        for (x0, y0), (x1, y1) in lines:
            length, angle = dist((x0, y0), (x1, y1)) + width, -degrees(atan2(y1 - y0, x1 - x0))
            yield stamp("solid", (x0 + x1) / 2, (y0 + y1) / 2, length, width, angle, tint)
