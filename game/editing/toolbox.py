"""The chosen tool. Mouse, keyboard and gamepad all press, drag and release it."""

from collections.abc import Callable
from typing import Literal

from game.editing.bears import BearDrag, bear_at, remove_bear
from game.editing.board import BLANK
from game.editing.document import Document
from game.editing.flights import Flights, MushroomDrag
from game.editing.strokes import Shape, Stroke
from game.level import TILES
from game.level.layout import characters

Tool = Shape | Literal["eraser", "pick", "bear"]
FIRST_BRUSH = TILES["flower"].character


class Toolbox:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.tool: Tool = "brush"
        self.mirror = False
        self.gesture: Stroke | BearDrag | MushroomDrag | None = None
        self.flights = Flights(document)
        self.on_zone_picked: Callable[[], object] = lambda: None  # by a click on the cap
        self._brush = FIRST_BRUSH
        self._bear = 0

    @property
    def brush(self) -> str:
        """The character to paint. If an undo removes its legend entry, it is a flower again."""
        return self._brush if self._brush in characters(self.document.level) else FIRST_BRUSH

    @property
    def bear(self) -> int:
        return max(min(self._bear, len(self.document.level.bears) - 1), 0)

    def choose_tile(self, character: str) -> None:
        self._brush = character
        if self.tool in ("eraser", "pick", "move", "bear"):
            self.tool = "brush"

    def choose_bear(self, index: int) -> None:
        self._bear = index % max(len(self.document.level.bears), 1)

    def press(self, x: float, y: float, erase: bool = False, grab_distance: float = 12) -> None:
        """`grab_distance` is how near to a bear's handle a press must be, in the field's pixels."""
        document = self.document
        if not erase and (zone := self.flights.zone_at(x, y)) is not None:
            self.gesture = MushroomDrag(self.flights, x, zone, grab_distance)
        elif self.tool == "bear" and erase:
            if (index := bear_at(document.level, x, y)) is not None:
                remove_bear(document, index)
        elif self.tool == "bear":
            self.gesture = BearDrag(document, x, y, self.bear, grab_distance)
            self._bear = self.gesture.index
        elif self.tool == "pick" and not erase:
            self.pick(x, y)
        elif self.tool == "move" and not erase:
            self.gesture = Stroke(document, x, y, self.brush, "move")
        else:
            character = BLANK if erase or self.tool == "eraser" else self.brush
            shape: Shape = self.tool if self.tool in ("rectangle", "fill") else "brush"
            self.gesture = Stroke(document, x, y, character, shape, self.mirror)

    def drag(self, x: float, y: float) -> None:
        if self.gesture:
            self.gesture.drag(x, y)

    def release(self) -> None:
        if isinstance(self.gesture, MushroomDrag) and not self.gesture.has_moved:
            self.flights.zone = self.gesture.zone
            self.on_zone_picked()
        self.gesture = None

    def pick(self, x: float, y: float) -> None:
        board = self.document.board
        character = board[board.grid.cell_at(x, y)]
        if character and character in characters(self.document.level):
            self.choose_tile(character)
