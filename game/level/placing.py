"""Where a level's bears start."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import cos, hypot, sin, sqrt, tau
from random import Random
from typing import NamedTuple

from game.level.layout import Layout
from game.level.model import MOST_BEARS, BearSpec, Level
from game.level.problems import LevelError
from game.physics.cap import CAP_TOP

MOST_TRIES = 400_000  # spots looked at for a whole level, so that a hopeless one is refused quickly
BUCKET = 48.0  # px: the side of the squares by which placed bears are looked up


class Start(NamedTuple):
    spec: BearSpec
    x: float | None = None  # None for a bear that waits on the mushroom
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0


def bear_problems(level: Level, layout: Layout) -> list[str]:
    total = sum(spec.count for spec in level.bears)
    if not 1 <= total <= MOST_BEARS:
        return [f"bears: there must be from 1 to {MOST_BEARS:,} in all, not {total:,}"]
    problems = [
        f"bears[{index}]: {cause}"
        for index, spec in enumerate(level.bears)
        if (cause := _bear_problem(spec, level, layout))
    ]
    if not problems:
        try:
            starts(level, layout)
        except LevelError as error:
            return error.problems
    return problems


def _bear_problem(spec: BearSpec, level: Level, layout: Layout) -> str | None:
    radius, width, height = spec.radius, level.field.width, level.field.height
    if 2 * radius >= min(width, height):
        return f"a radius of {radius:g} is too large for this field"
    if spec.x is not None and spec.y is not None and spec.count == 1:
        if not (radius <= spec.x <= width - radius and radius <= spec.y <= height - radius):
            return (
                f"outside the field: x must be from {radius:g} to {width - radius:g},"
                f" and y from {radius:g} to {height - radius:g}"
            )
        cell = layout.grid.blocker(spec.x, spec.y, radius)
        return cell and f"inside the tile at map row {cell[0] + 1}, column {cell[1] + 1}"
    if spec.x is not None or spec.y is not None:
        return "give both x and y" if spec.count == 1 else "count scatters bears: leave out x and y"
    if spec.count > 1:
        return None
    if spec.vx or spec.vy:
        return "vx and vy need x and y: without them the bear waits to be served"
    if not level.mushroom:
        return "there is no mushroom to wait on: give it x and y, or a count"
    if 2 * radius > layout.headroom:
        return f"no room on the mushroom: a radius of {layout.headroom / 2:g} fits"
    return None


def starts(level: Level, layout: Layout) -> list[Start]:
    """One Start a bear, in the order of the file."""
    space = _FreeSpace(level, layout)
    groups: dict[int, list[Start]] = {}
    # Bears with a place of their own go first, then the largest, which are the hardest to fit.
    for index, spec in sorted(enumerate(level.bears), key=lambda b: (b[1].count > 1, -b[1].radius)):
        if spec.count == 1:
            groups[index] = [Start(spec, spec.x, spec.y or 0.0, spec.vx or 0.0, spec.vy or 0.0)]
        else:
            groups[index] = space.scatter(spec)
        if not groups[index]:
            cause = f"there is no room to place {spec.count} bears of radius {spec.radius:g}"
            raise LevelError(level.name, [f"bears[{index}]: {cause}"])
        space.claim(groups[index])
    return [start for index in sorted(groups) for start in groups[index]]


class _FreeSpace:
    """The room that is left in the field."""

    def __init__(self, level: Level, layout: Layout) -> None:
        self.level = level
        self.grid = layout.grid
        self.random = Random(level.seed)
        self.taken: dict[tuple[int, ...], list[tuple[float, float, float]]] = defaultdict(list)
        self.tries = 0

    def claim(self, group: list[Start]) -> None:
        for spec, x, y, _, _ in group:
            if x is not None:
                for bucket in _buckets(x, y, spec.radius):
                    self.taken[bucket].append((x, y, spec.radius))

    def scatter(self, spec: BearSpec) -> list[Start]:
        """Deal bears into the squares of a lattice, tightening it until they all fit."""
        bottom = CAP_TOP if self.level.mushroom else 0.0
        width, height = self.level.field.width, self.level.field.height - bottom
        diameter = 2 * spec.radius
        spacing = sqrt(width * height / spec.count)
        while True:
            spacing = max(diameter, spacing * 0.8)
            columns, rows = int(width // spacing), int(height // spacing)
            self.tries += columns * rows
            if self.tries > MOST_TRIES:
                return []
            group = []
            for square in self.random.sample(range(columns * rows), columns * rows):
                row, column = divmod(square, columns)
                x = self._within(column, width / columns, spec.radius)
                y = self._within(row, height / rows, spec.radius) + bottom
                if self._is_free(x, y, spec.radius):
                    group.append(Start(spec, x, y, *self._velocity(spec)))
                    if len(group) == spec.count:
                        return group
            if spacing == diameter:
                return []

    def _within(self, square: int, side: float, radius: float) -> float:
        return square * side + self.random.uniform(radius, side - radius)

    def _is_free(self, x: float, y: float, radius: float) -> bool:
        return self.grid.blocker(x, y, radius) is None and all(
            hypot(x - other_x, y - other_y) >= radius + other_radius
            for bucket in _buckets(x, y, radius)
            for other_x, other_y, other_radius in self.taken.get(bucket, ())
        )

    def _velocity(self, spec: BearSpec) -> tuple[float, float]:
        heading, speed = self.random.uniform(0, tau), self.random.uniform(0.5, 1) * self.level.speed
        return (
            speed * cos(heading) if spec.vx is None else spec.vx,
            speed * sin(heading) if spec.vy is None else spec.vy,
        )


def _buckets(x: float, y: float, radius: float) -> Iterator[tuple[int, ...]]:
    spans = (range(int((c - radius) // BUCKET), int((c + radius) // BUCKET) + 1) for c in (x, y))
    return product(*spans)
