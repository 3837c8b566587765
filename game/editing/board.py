"""The map as a board of cells that covers the field.

A map is centred, so it always grows or shrinks by as much on the left as on the right. If the map
has an odd number of columns and the field has room for an even number, or the other way round,
half a cell is left over at each edge.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.level import Level
from game.level.layout import map_capacity
from game.physics import Cell, Grid, Point

BLANK = "."


class Span(NamedTuple):
    """Neighbouring cells of one row. Painting them in one go keeps a fill quick on a large map."""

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
    is_padded: bool  # the map was written with blank columns on both sides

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
        columns = range(overhang, overhang + room)
        is_padded = _blank_margin(level.map, drawn) > 0
        return cls(rows, width, grid, range(height), columns, margin, is_padded)

    def __getitem__(self, cell: Cell) -> str | None:
        row, column = cell
        on_board = 0 <= row < len(self.rows) and 0 <= column < self.width
        return self.rows[row][column] if on_board else None

    def centre_of_map_cell(self, cell: Cell) -> Point:
        """The solver counts cells in the file's map, which may begin inside the board."""
        return self.grid.centre((cell[0], cell[1] + self.margin))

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

    def moved(self, spans: list[Span], down: int, right: int) -> "Board":
        """The tiles of `spans` go as far as they can that way, and cover any that are there."""
        rows = range(min(span.row for span in spans), max(span.row for span in spans) + 1)
        columns = range(min(span.start for span in spans), max(span.stop for span in spans))
        down = _step_within(down, rows, self.open_rows)
        right = _step_within(right, columns, self.open_columns)
        texts = list(self.painted(spans, BLANK).rows)
        for row, start, stop in spans:
            text, tiles = texts[row + down], self.rows[row][start:stop]
            texts[row + down] = text[: start + right] + tiles + text[stop + right :]
        return replace(self, rows=tuple(texts))

    def map(self) -> list[str]:
        """The rows for the file, as narrow as they can be. A map with blank margins keeps them."""
        rows = list(self.rows)
        while rows and not rows[-1].strip(BLANK):
            rows.pop()
        cut = _blank_margin(rows, self.width)
        if self.is_padded:
            cut = min(cut, max(self.margin, self.open_columns.start))
        return [row[cut : self.width - cut] for row in rows]


def _step_within(step: int, cells: range, room: range) -> int:
    """As much of the step as takes none of the cells further out of the room."""
    return min(max(step, min(room.start - cells.start, 0)), max(room.stop - cells.stop, 0))


def _blank_margin(rows: Iterable[str], width: int) -> int:
    """How many columns are blank on both sides. A map is centred, so both must be cut alike."""
    needed = (max(len(row.lstrip(BLANK)), len(row.rstrip(BLANK))) for row in rows)
    return width - max(needed, default=0)
