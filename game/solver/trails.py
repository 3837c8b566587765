"""The way that a flight went: how often it turned, and the cells where it would take a berry."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, floor, inf
from typing import NamedTuple

from game.level.layout import map_capacity
from game.physics import Cell, Point
from game.rules import TICK_RATE, Command, World
from game.rules.events import Landed, Served, TileBroken

# A bear takes a berry that it meets face to face as it bounces, but not one that it only grazes.
OVERSHOOT = 1e-4  # px past each bounce
GRAZE = 1e-6  # px off the bear's radius


class Moment(NamedTuple):
    seconds: float
    x: float
    y: float
    vx: float
    vy: float


class Trail:
    """The moments of one flight: those of its bear, and then of any twins."""

    def __init__(self) -> None:
        self.moments: dict[int, list[Moment]] = defaultdict(list)  # by the bear's number
        self.bursts: list[Cell] = []  # of hives, which take the berries beside them

    def record(self, world: World, commands: Iterable[Command]) -> Iterator[Command]:
        """Pass on the commands of a flight, and note where each leaves the bears."""
        for command in commands:
            yield command
            seconds = world.tick / TICK_RATE
            for bear in world.bears:
                moments = self.moments[bear.number]
                if bear.perch is None:
                    moments.append(Moment(seconds, bear.x, bear.y, bear.vx, bear.vy))
            for event in world.events:
                if isinstance(event, Served):  # the bear may have turned in its very first tick
                    cap = world.mushroom
                    velocity = cap.slopes[event.zone] * cap.speed, cap.speed
                    launch = Moment(seconds - 1 / TICK_RATE, event.x, event.y, *velocity)
                    self.moments[event.bear].insert(0, launch)
                elif isinstance(event, Landed):
                    moments = self.moments[event.bear]
                    moments.append(moments[-1]._replace(seconds=seconds, x=event.x, y=event.y))
                elif isinstance(event, TileBroken) and event.tile.bursts:
                    self.bursts.append(event.cell)

    def turns(self) -> int:
        """The times that the bear's vx or vy changed sign."""
        moments = next(iter(self.moments.values()))
        rightwards = [moment.vx > 0 for moment in moments if moment.vx]
        upwards = [moment.vy > 0 for moment in moments if moment.vy]
        return sum(a != b for signs in (rightwards, upwards) for a, b in pairwise(signs))

    def segments(self) -> Iterator[tuple[Point, Point]]:
        """The straight pieces of every bear's path."""
        for moments in filter(None, self.moments.values()):
            corners = [corner for pair in pairwise(moments) for corner in _corners(*pair)]
            first, last = moments[0], moments[-1]
            yield from pairwise([(first.x, first.y), *corners, (last.x, last.y)])


def _corners(a: Moment, b: Moment) -> list[Point]:
    """Where the bear turned between two moments. It may have turned along x and along y."""
    if a.vx == b.vx and a.vy == b.vy:
        return []
    time = b.seconds - a.seconds
    # If it turned after t seconds, then b.x = a.x + a.vx * t + b.vx * (time - t).
    turn_x = (b.x - a.x - b.vx * time) / (a.vx - b.vx) if a.vx != b.vx else inf
    turn_y = (b.y - a.y - b.vy * time) / (a.vy - b.vy) if a.vy != b.vy else inf
    return [
        (
            a.x + a.vx * t if t <= turn_x else b.x - b.vx * (time - t),
            a.y + a.vy * t if t <= turn_y else b.y - b.vy * (time - t),
        )
        for t in sorted(min(max(turn, 0), time) for turn in (turn_x, turn_y) if turn < inf)
    ]


class CellBits:
    """Sets of cells as the bits of one number, so that a single & or | combines two of them.

    They cover every cell where a tile could go. Those left of the map have columns below 0.
    """

    def __init__(self, world: World) -> None:
        self._grid, self._radius = world.grid, world.bears[0].radius - GRAZE
        self._rows, columns = map_capacity(world.level)
        self._margin = ceil(world.grid.left / world.grid.size) + 1  # columns left of the map
        self._row_length = columns + 4
        beside = floor(world.grid.left / world.grid.size)  # whole columns on each side of the map
        in_field = range(-beside, len(world.level.map[0]) + beside)
        one_row = self.of((0, column) for column in in_field)
        self._field = sum(one_row << row * self._row_length for row in range(self._rows))

    def of(self, cells: Iterable[Cell]) -> int:
        return sum({1 << row * self._row_length + self._margin + column for row, column in cells})

    def cells(self, bits: int) -> list[Cell]:
        ones = (index for index, bit in enumerate(reversed(f"{bits:b}")) if bit == "1")
        places = (divmod(index, self._row_length) for index in ones)
        return [(row, column - self._margin) for row, column in places]

    def around(self, bits: int) -> int:
        """These cells, and all that touch them."""
        bits |= bits << 1 | bits >> 1
        return bits | bits << self._row_length | bits >> self._row_length

    def swept_by(self, trail: Trail) -> int:
        bits = self.around(self.of(trail.bursts))
        for start, end in trail.segments():
            bits |= self._swept(start, end)
        return bits & self._field

    def _swept(self, start: Point, end: Point) -> int:
        """Row by row, the columns that the bear's box passes over while it is in that row."""
        grid = self._grid
        radius, length = (
            self._radius / grid.size,
            max(abs(end[0] - start[0]), abs(end[1] - start[1])),
        )
        if not length:
            return 0
        # From here on, lengths are in cells, and y points down.
        x, y = (start[0] - grid.left) / grid.size + self._margin, (grid.top - start[1]) / grid.size
        stretch = (1 + OVERSHOOT / length) / grid.size
        across, down = (end[0] - start[0]) * stretch, (start[1] - end[1]) * stretch
        if down < 0:
            x, y, across, down = x + across, y + down, -across, -down

        bits = 0
        for row in range(max(floor(y - radius), 0), min(ceil(y + down + radius), self._rows)):
            enters = x + across * max((row - radius - y) / down, 0) if down else x
            leaves = x + across * min((row + 1 + radius - y) / down, 1) if down else x + across
            left, right = (enters, leaves) if across > 0 else (leaves, enters)
            columns = (1 << ceil(right + radius)) - (1 << floor(left - radius))
            bits |= columns << row * self._row_length
        return bits
