"""The widgets of a screen, and which of them has the focus."""

from collections.abc import Callable
from typing import TypeVar

from arcade.types import XYWH
from pyglet.window import key

from game.ui import style
from game.ui.input.keys import DIRECTIONS
from game.ui.widgets.basic import Widget
from game.ui.widgets.field import TextField
from game.ui.widgets.painter import Painter

W = TypeVar("W", bound=Widget)

# While typing, only these keys still act.
TYPING_ACTIONS = (key.ENTER, key.NUM_ENTER, key.ESCAPE, key.TAB, key.UP, key.DOWN, key.F11)


class Menu:
    """The pointer and the arrows move one and the same focus, so they can be mixed freely."""

    def __init__(self, play_sound: Callable[[str], object]) -> None:
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self._dragging: Widget | None = None
        self._play_sound = play_sound
        self._tooltip = Painter()

    def add(self, widget: W) -> W:
        """The first widget that is added gets the focus."""
        self.widgets.append(widget)
        self.focus = self.focus or widget
        return widget

    def clear(self) -> None:
        self.widgets, self.focus, self._dragging = [], None, None

    @property
    def typing(self) -> TextField | None:
        focus = self.focus
        return focus if isinstance(focus, TextField) and focus.typed is not None else None

    def at(self, x: float, y: float) -> Widget | None:
        return next((w for w in reversed(self.widgets) if w.rect.point_in_rect((x, y))), None)

    def move_focus(self, widget: Widget | None) -> None:
        before, self.focus = self.focus, widget
        if before and before is not widget:
            before.blur()

    def paint(self, painter: Painter) -> None:
        for widget in self.widgets:
            widget.paint(painter, widget is self.focus)

    def draw_tooltip(self) -> None:
        with self._tooltip as painter:
            if self.focus and self.focus.tooltip and not self._dragging:
                rect, text = self.focus.rect, self.focus.tooltip
                gap = rect.height / 2 + painter.measure(text, style.SMALL, 360, 5)[1] / 2 + 16
                y = rect.y - gap if rect.y > 2 * gap else rect.y + gap
                painter.bubble(text, XYWH(rect.x, y, 360, 0))

    # Input. `act`, `point` and `click` return whether a widget used the input.

    def act(self, action: str) -> bool:
        if self.focus and self.focus.act(action):
            self._play_sound("click")
        elif self.widgets and (action in DIRECTIONS or action == "tab"):
            self.move_focus(self._neighbour(action))
            self._play_sound("move")
        else:
            return False
        return True

    def point(self, x: float, y: float) -> bool:
        if self._dragging:
            self._dragging.drag(x)
        elif (widget := self.at(x, y)) and not self.typing:
            self.move_focus(widget)
        return bool(self._dragging or self.at(x, y))

    def click(self, x: float, y: float) -> bool:
        widget = self._dragging = self.at(x, y)
        if widget:
            self.move_focus(widget)
            self._play_sound("click")
            widget.click(x, y)
        elif self.typing:
            self.typing.blur()
        return bool(widget)

    def is_typed(self, symbol: int) -> bool:
        """Whether a key belongs to the text that is being typed, and so is not an action."""
        return bool(self.typing) and symbol not in TYPING_ACTIONS

    def unclick(self) -> None:
        self._dragging = None

    def text(self, text: str) -> None:
        if self.typing:
            self.typing.insert(text)

    def motion(self, motion: int) -> None:
        if self.typing:
            self.typing.move(motion)

    def _neighbour(self, action: str) -> Widget:
        """The nearest widget in that direction, or else the next one, so all can be reached."""
        if self.focus not in self.widgets:
            return self.widgets[0]
        here, (dx, dy) = self.focus.rect, DIRECTIONS.get(action, (0, 0))
        ahead = []
        for widget in self.widgets:
            rect = widget.rect
            gap_x = abs(rect.x - here.x) - (rect.width + here.width) / 2
            gap_y = abs(rect.y - here.y) - (rect.height + here.height) / 2
            along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if (rect.x - here.x) * dx + (rect.y - here.y) * dy > 0 and along > -1:
                offset = abs((rect.y - here.y) if dx else (rect.x - here.x))
                ahead.append((along + 4 * max(aside, 0) + offset / 100, widget))
        if ahead:
            return min(ahead, key=lambda pair: pair[0])[1]
        step = -1 if action in ("left", "up") else 1
        return self.widgets[(self.widgets.index(self.focus) + step) % len(self.widgets)]
