"""What a press, and the drag that follows it, does to the map."""

from collections.abc import Iterable
from typing import Literal

from game.editing import shapes
from game.editing.board import Board, Span
from game.editing.document import Document
from game.editing.keys import with_value

Shape = Literal["brush", "rectangle", "fill", "move"]


class Stroke:
    """Points are in the field's pixels. The whole stroke is one step to undo."""

    def __init__(
        self,
        document: Document,
        x: float,
        y: float,
        character: str,
        shape: Shape = "brush",
        mirror: bool = False,
    ) -> None:
        self.document, self.character, self.shape, self.mirror = document, character, shape, mirror
        # The stroke keeps the board that it began on: emptying the map could shift it half a cell.
        self._data = document.data
        self._start = self._board = document.board
        self._first = self._last = self._start.grid.cell_at(x, y)
        if shape == "move":
            self._figure = shapes.figure(self._start, self._first)
        elif shape == "fill":
            self._paint(shapes.flood(self._start, self._first))
        else:
            self._paint(shapes.line(self._first, self._first))

    def drag(self, x: float, y: float) -> None:
        last, self._last = self._last, self._start.grid.cell_at(x, y)
        if self._last == last:
            return
        if self.shape == "brush":
            self._paint(shapes.line(last, self._last))
        elif self.shape == "rectangle":
            self._board = self._start
            self._paint(shapes.rectangle(self._first, self._last))
        elif self.shape == "move" and self._figure:
            down, right = self._last[0] - self._first[0], self._last[1] - self._first[1]
            self._change_to(self._start.moved(self._figure, down, right))

    def _paint(self, spans: Iterable[Span]) -> None:
        if self.mirror:
            spans = shapes.mirrored(spans, self._start.width)
        self._change_to(self._board.painted(spans, self.character))

    def _change_to(self, board: Board) -> None:
        self._board, data = board, self._data
        if board.rows != self._start.rows:
            data = with_value(data, ("map",), self.document.map_for(board))
        self.document.change(data, gesture=self)
