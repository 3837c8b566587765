"""A line of text to type in."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from arcade.types import LRBT, XYWH
from pyglet.window import key

from game.ui import style
from game.ui.widgets.basic import Widget
from game.ui.widgets.painter import Painter

LONGEST = 1000  # letters


@dataclass(eq=False)
class TextField(Widget):
    """Confirm or a click starts the typing. Enter or leaving it calls `set`; Esc gives up."""

    get: Callable[[], str]
    set: Callable[[str], object]
    _: KW_ONLY
    share: float = 0.6  # of the width that the text takes; the label has the rest
    typed: str | None = field(default=None, init=False)  # None unless it is being typed in
    _caret: int = field(default=0, init=False)
    _fresh: bool = field(default=False, init=False)  # all is selected, so typing replaces it

    def paint(self, painter: Painter, focused: bool) -> None:
        rect, size = self.rect, self.size
        left = rect.right - rect.width * self.share if self.caption else rect.left + 6
        well = LRBT(left, rect.right - 6, rect.bottom + 5, rect.top - 5)
        self.paint_base(painter, focused)
        self.paint_caption(painter, well.left)
        painter.panel(well, style.WHITE, style.WOOD, 2, 8)
        text, x, room = self.get(), well.left + 8, well.width - 16
        if self.typed is not None:
            start = max(0, self._caret - 80)
            while painter.measure(self.typed[start : self._caret], size)[0] > room - size:
                start += 1
            text, before = (
                self.typed[start:],
                painter.measure(self.typed[start : self._caret], size)[0],
            )
            if self._fresh:
                painter.panel(
                    XYWH(x + before / 2, well.y, before, size * 1.2),
                    style.LEAF,
                    outline=0,
                    radius=3,
                )
            painter.panel(XYWH(x + before, well.y, 2, size * 1.2), style.INK, outline=0, radius=0)
        painter.text(text, x, well.y, size, align="left", width=room)

    def act(self, action: str) -> bool:
        if self.typed is None and action == "confirm":
            self.typed = self.get()
            self._caret, self._fresh = len(self.typed), True
        elif self.typed is not None and action in ("confirm", "back"):
            self.typed = self.typed if action == "confirm" else None
            self.blur()
        else:
            return False
        return True

    def click(self, x: float, y: float) -> None:
        if self.typed is None:
            self.act("confirm")
        else:
            self._fresh = False

    def blur(self) -> None:
        typed, self.typed = self.typed, None
        if typed is not None and typed != self.get():
            self.set(typed)

    def insert(self, text: str) -> None:
        text = "".join(filter(str.isprintable, text))
        # The Space that started the typing arrives as text too.
        if self.typed is not None and text and not (self._fresh and text == " "):
            self._splice(self._caret, self._caret, text)

    def move(self, motion: int) -> None:
        if self.typed is None:
            return
        caret, end = self._caret, len(self.typed)
        places = {
            key.MOTION_LEFT: max(caret - 1, 0),
            key.MOTION_RIGHT: min(caret + 1, end),
            key.MOTION_BEGINNING_OF_LINE: 0,
            key.MOTION_END_OF_LINE: end,
        }
        if motion in places:
            self._caret, self._fresh = places[motion], False
        elif motion == key.MOTION_BACKSPACE:
            self._splice(max(caret - 1, 0), caret, "")
        elif motion == key.MOTION_DELETE:
            self._splice(caret, caret + 1, "")

    def _splice(self, start: int, end: int, text: str) -> None:
        old = "" if self._fresh else self.typed or ""
        self.typed = (old[:start] + text + old[end:])[:LONGEST]
        self._caret, self._fresh = min(len(old[:start] + text), LONGEST), False
