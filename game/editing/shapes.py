"""The cells that each tool covers."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from game.editing.board import BLANK, Board, Span
from game.physics import Cell


def line(start: Cell, end: Cell) -> Iterator[Span]:
    """Each cell touches the last, however far apart the ends are."""
    down, across = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(across), 1)
    for step in range(steps + 1):
        column = start[1] + round(across * step / steps)
        yield Span(start[0] + round(down * step / steps), column, column + 1)


def rectangle(corner: Cell, opposite: Cell) -> Iterator[Span]:
    top, bottom = sorted((corner[0], opposite[0]))
    left, right = sorted((corner[1], opposite[1]))
    return (Span(row, left, right + 1) for row in range(top, bottom + 1))


def flood(board: Board, cell: Cell) -> list[Span]:
    """The cell, and all of its kind that are joined to it side by side."""
    character = board[cell]
    return _joined(board, cell, f"{re.escape(character)}+", corners=False) if character else []


def figure(board: Board, cell: Cell) -> list[Span]:
    """The tile in this cell, and all the tiles that are joined to it, even by a corner."""
    is_empty = board[cell] in (None, BLANK)
    return [] if is_empty else _joined(board, cell, f"[^{BLANK}]+", corners=True)


def _joined(board: Board, cell: Cell, pattern: str, corners: bool) -> list[Span]:
    """The spans that match `pattern`, and that touch the cell's span or each other."""
    run = re.compile(pattern)

    @cache
    def runs_at(row: int) -> dict[int, Span]:
        runs: dict[int, Span] = {}
        for match in run.finditer(board.rows[row] if 0 <= row < len(board.rows) else ""):
            runs |= dict.fromkeys(range(*match.span()), Span(row, *match.span()))
        return runs

    spans = [runs_at(cell[0])[cell[1]]]
    seen = set(spans)
    for row, start, stop in spans:
        for beside in (row - 1, row + 1):
            for span in (
                set(map(runs_at(beside).get, range(start - corners, stop + corners))) - seen
            ):
                if span:
                    seen.add(span)
                    spans.append(span)
    return spans


def mirrored(spans: Iterable[Span], width: int) -> Iterator[Span]:
    """Each span, and its twin across the middle of the field."""
    for span in spans:
        yield span
        yield Span(span.row, width - span.stop, width - span.start)
