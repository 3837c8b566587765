"""The keys of the level being edited, and every earlier state of them."""

from typing import Any

from pydantic import ValidationError

from game.editing.board import Board
from game.level import Level, LevelError
from game.level.model import MOST_CELLS
from game.level.problems import describe_all

# The keys that the author wrote. Undo keeps the old ones, so they are copied and never changed.
Data = dict[str, Any]


class Document:
    """Each value is always in range, but the level may be unplayable: a bear may be in a tile."""

    def __init__(self, data: Data) -> None:
        self._past: list[Data] = []
        self._future: list[Data] = []
        self._gesture: object = None
        self._earlier_maps: dict[object, list[str]] = {}  # as they were written, by their tiles
        self._set_data(data)

    def change(self, data: Data, gesture: object = None) -> None:
        """Changes in a row by the same `gesture`, such as a stroke, are one step to undo."""
        before = self.data
        if data == before:
            return
        tiles_before = self._tiles_of(self.board)
        self._set_data(data)
        if gesture is None or gesture != self._gesture:
            self._past.append(before)
            self._earlier_maps[tiles_before] = before.get("map", [])
        self._future.clear()
        self._gesture = gesture
        if self._past[-1] == data:  # the gesture has come back to where it began
            self._past.pop()
            self._gesture = None

    def map_for(self, board: Board) -> list[str]:
        """The rows to write. If the level had just these tiles before, they are as they were then.

        So painting a cell and erasing it again leaves the file as its author wrote it.
        """
        return self._earlier_maps.get(self._tiles_of(board)) or board.map()

    def _tiles_of(self, board: Board) -> object:
        return board.rows, tuple(self.level.legend)

    def end_gesture(self) -> None:
        self._gesture = None

    def undo(self) -> None:
        self._restore(self._past, self._future)

    def redo(self) -> None:
        self._restore(self._future, self._past)

    def _restore(self, stack: list[Data], other: list[Data]) -> None:
        """Take the latest state off `stack`, and put the present one on the `other`."""
        self.end_gesture()
        if stack:
            other.append(self.data)
            self._set_data(stack.pop())

    def _set_data(self, data: Data) -> None:
        self.level = checked(data)
        self.data = data
        self.board = Board.of(self.level)


def checked(data: Data) -> Level:
    """Check each value by itself, which is quick enough to do on every move of the mouse."""
    try:
        level = Level.model_validate(data)
    except ValidationError as error:
        raise LevelError("level", describe_all(error.errors())) from None
    if any(len(row) > MOST_CELLS for row in level.map):
        raise LevelError("level", [f"map: a row of over {MOST_CELLS} is wider than any field"])
    return level
