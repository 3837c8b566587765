"""The map as a board of cells that covers the field.

A map is centred, so it only ever grows or shrinks by as much on the left as on the right. Where
its width and the field's capacity differ in parity, half a cell is left over at each edge.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.level import Level
from game.level.layout import map_capacity
from game.physics import Cell, Grid

BLANK = "."


class Span(NamedTuple):
    """Neighbouring cells of one row. Whole runs keep a fill quick on the largest map."""

    row: int
    start: int
    stop: int


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]  # a map that is too large for the field makes these larger too
    width: int
    grid: Grid  # where the cells are in the field
    open_rows: range  # where tiles may go
    open_columns: range
    margin: int  # the board's column that holds the map's first

    @classmethod
    def of(cls, level: Level) -> "Board":
        height, room = map_capacity(level)
        drawn = max(map(len, level.map), default=0)
        if drawn:
            room -= (room - drawn) % 2
        width = max(room, drawn)
        margin, overhang = (width - drawn) // 2, (width - room) // 2
        texts = [*level.map, *[""] * (height - len(level.map))]
        rows = tuple((BLANK * margin + text).ljust(width, BLANK) for text in texts)
        left = (level.field.width - width * level.cell) / 2
        grid = Grid(left, level.field.height, level.cell, [])
        return cls(rows, width, grid, range(height), range(overhang, overhang + room), margin)

    def __getitem__(self, cell: Cell) -> str | None:
        row, column = cell
        on_board = 0 <= row < len(self.rows) and 0 <= column < self.width
        return self.rows[row][column] if on_board else None

    def painted(self, spans: Iterable[Span], character: str) -> "Board":
        """Tiles go only where they fit, but can be erased from anywhere."""
        rows, down, across = list(self.rows), self.open_rows, self.open_columns
        if character == BLANK:
            down, across = range(len(rows)), range(self.width)
        for row, start, stop in spans:
            start, stop = max(start, across.start), min(stop, across.stop)
            if row in down and start < stop:
                rows[row] = rows[row][:start] + character * (stop - start) + rows[row][stop:]
        return replace(self, rows=tuple(rows))

    def map(self) -> list[str]:
        """The rows for the file: as wide as they were, unless the tiles or the field forbid it."""
        rows = list(self.rows)
        while rows and not rows[-1].strip(BLANK):
            rows.pop()
        # As many columns go from each side, to keep the map centred.
        needed = (max(len(row.lstrip(BLANK)), len(row.rstrip(BLANK))) for row in rows)
        blank_columns = self.width - max(needed, default=0)
        cut = min(blank_columns, max(self.margin, self.open_columns.start))
        return [row[cut : self.width - cut] for row in rows]
