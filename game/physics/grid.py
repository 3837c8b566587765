"""Which cells of the map are filled, and where they are."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import floor, hypot, inf

from game.physics.body import NOWHERE, Body, Limits
from game.physics.sweeps import EPSILON

Cell = tuple[int, int]  # row from the top and column from the left, both from 0

LOOK_AHEAD = 6  # columns of free space to look for, the way the body is going


@dataclass(slots=True)
class Grid:
    left: float
    top: float
    size: float
    rows: list[int]  # bit c of rows[r] is set if cell (r, c) is filled, so a row is quick to search
    round_cells: frozenset[Cell] = frozenset()

    def fill(self, cells: Iterable[Cell]) -> None:
        for row, column in cells:
            self.rows[row] |= 1 << column

    def remove(self, cell: Cell) -> None:
        self.rows[cell[0]] &= ~(1 << cell[1])

    def copy(self) -> "Grid":
        return Grid(self.left, self.top, self.size, self.rows.copy(), self.round_cells)

    def __contains__(self, cell: Cell) -> bool:
        row, column = cell
        return 0 <= row < len(self.rows) and column >= 0 and bool(self.rows[row] >> column & 1)

    def has_square(self, cell: Cell) -> bool:
        return cell in self and cell not in self.round_cells

    def centre(self, cell: Cell) -> tuple[float, float]:
        return self.left + (cell[1] + 0.5) * self.size, self.top - (cell[0] + 0.5) * self.size

    def cell_at(self, x: float, y: float) -> Cell:
        return floor((self.top - y) / self.size), floor((x - self.left) / self.size)

    def near(self, x: float, y: float, extent: float) -> Iterator[Cell]:
        """The filled cells that come within `extent` of a point, along x and y."""
        if y + extent < self.top - len(self.rows) * self.size:
            return
        first_row, first = self.cell_at(x - extent, y + extent)
        last_row, last = self.cell_at(x + extent, y - extent)
        columns = _span(first, last)
        for row in range(max(first_row, 0), min(last_row + 1, len(self.rows))):
            found = self.rows[row] & columns
            while found:
                column = found.bit_length() - 1
                found ^= 1 << column
                yield row, column

    def blocker(self, x: float, y: float, radius: float) -> Cell | None:
        """A tile that a body would be inside if it were here."""
        for cell in self.near(x, y, radius - EPSILON):
            centre_x, centre_y = self.centre(cell)
            distance = hypot(x - centre_x, y - centre_y)
            if cell not in self.round_cells or distance < radius + self.size / 2 - EPSILON:
                return cell
        return None

    def free_space(self, body: Body) -> Limits:
        """Limits within which the body touches no tile, stretched the way it is going."""
        rows, size, radius = self.rows, self.size, body.radius
        first_row, first = self.cell_at(body.x - radius, body.y + radius)
        last_row, last = self.cell_at(body.x + radius, body.y - radius)
        if first_row >= len(rows):
            first, last = -1, 1 << 9  # below the map, every column is free
        else:
            beside = 0
            for filled in rows[max(first_row, 0) : last_row + 1]:
                beside |= filled
            if beside & _span(first, last):
                return NOWHERE
            for _ in range(LOOK_AHEAD):
                wider = (first - 1, last) if body.vx < 0 else (first, last + 1)
                if beside & _span(*wider):
                    break
                first, last = wider

        columns = _span(first, last)
        first_row = min(first_row, len(rows))
        while first_row > 0 and not rows[first_row - 1] & columns:
            first_row -= 1
        while last_row + 1 < len(rows) and not rows[last_row + 1] & columns:
            last_row += 1
        return (
            self.left + first * size + radius if first > 0 else -inf,
            self.top - (last_row + 1) * size + radius if last_row + 1 < len(rows) else -inf,
            self.left + (last + 1) * size - radius,
            self.top - first_row * size - radius,
        )


def _span(first: int, last: int) -> int:
    """The bits of the columns from `first` to `last`."""
    if last < 0:
        return 0
    return (2 << last) - (1 << first if first > 0 else 1)
