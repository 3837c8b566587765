"""The field as a widget, with a cursor that the pointer or the arrows move from cell to cell."""

import arcade

from game.physics import Point
from game.ui.editor.canvas import Canvas
from game.ui.input.keys import DIRECTIONS
from game.ui.widgets import Painter, Widget

GRAB_DISTANCE = 13  # screen px within which a press takes a bear's handle


class Cursor(Widget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.area, "")
        self.canvas, self.toolbox = canvas, canvas.toolbox
        board = self.toolbox.document.board
        self.at: Point = board.grid.centre((min(2, len(board.rows) // 2), board.width // 2))
        self._panned_from: Point | None = None  # on the screen, while the view is dragged

    @property
    def is_in_field(self) -> bool:
        return self._is_inside(*self.at)

    def paint(self, painter: Painter, focused: bool) -> None:
        """The canvas draws the cursor, so there is nothing to paint here."""

    def act(self, action: str) -> bool:
        """An arrow that would leave the field is not used here, so the menu moves the focus."""
        if action == "confirm":
            self.press()
            return True
        return action in DIRECTIONS and (self.step(action) or bool(self.toolbox.gesture))

    def click(self, x: float, y: float) -> None:
        """The view calls `press_at` instead, which is also told which button was pressed."""

    def step(self, direction: str) -> bool:
        document, (right, up) = self.toolbox.document, DIRECTIONS[direction]
        grid, field = document.board.grid, document.level.field
        x, y = min(max(self.at[0], 1), field.width - 1), min(max(self.at[1], 1), field.height - 1)
        row, column = grid.cell_at(x, y)
        target = grid.centre((row - up, column + right))
        if self._is_inside(*target):
            self.move_to(target)
            self.canvas.scroll_to(target)
        return self.at == target

    def move_to(self, point: Point) -> None:
        self.at = point
        self.toolbox.drag(*point)

    def press(self, erase: bool = False) -> None:
        self.toolbox.press(*self.at, erase, GRAB_DISTANCE / self.canvas.scale)

    def release(self) -> None:
        self.toolbox.release()
        self._panned_from = None

    # The mouse. Positions are on the screen.

    def press_at(self, x: float, y: float, button: int) -> None:
        self.move_to(self.canvas.to_field(x, y))
        if button == arcade.MOUSE_BUTTON_MIDDLE:
            self._panned_from = x, y
        elif self.is_in_field or self.toolbox.tool != "bear":
            self.press(erase=button == arcade.MOUSE_BUTTON_RIGHT)

    def point_at(self, x: float, y: float) -> None:
        """A stroke that leaves the view carries on along its edge."""
        area = self.rect
        if self._panned_from:
            self.canvas.pan(x - self._panned_from[0], y - self._panned_from[1])
            self._panned_from = x, y
        if self.toolbox.gesture or area.point_in_rect((x, y)):
            inside = min(max(x, area.left), area.right), min(max(y, area.bottom), area.top)
            self.move_to(self.canvas.to_field(*inside))

    def _is_inside(self, x: float, y: float) -> bool:
        field = self.toolbox.document.level.field
        return 0 <= x <= field.width and 0 <= y <= field.height
