"""A line of text to type in."""

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from arcade.types import LRBT, XYWH
from pyglet.window import key

from game.ui import style
from game.ui.widgets.basic import Widget
from game.ui.widgets.painter import Painter

LONGEST = 1000  # letters
MOST_SHOWN = 80  # letters before the caret
WORD = re.compile(r"[^\s,.-]+")


@dataclass(eq=False)
class TextField(Widget):
    """Confirm or a click starts the typing. Enter or moving away calls `set`; Esc cancels."""

    get: Callable[[], str]
    set: Callable[[str], object]
    _: KW_ONLY
    text_width: float = 0.6  # the fraction of the width that the text takes; the label has the rest
    typed: str | None = field(default=None, init=False)  # None unless it is being typed in
    _caret: int = field(default=0, init=False)
    _all_selected: bool = field(default=False, init=False)  # if True, typing replaces the text

    def paint(self, painter: Painter, focused: bool) -> None:
        rect = self.rect
        left = rect.right - rect.width * self.text_width if self.caption else rect.left + 6
        inset = LRBT(left, rect.right - 6, rect.bottom + 5, rect.top - 5)
        self.paint_base(painter, focused)
        self.paint_caption(painter, inset.left)
        painter.panel(inset, style.WHITE, style.WOOD, 2, 8)
        x, room = inset.left + 8, inset.width - 16
        if self.typed is None:
            painter.text(self.get(), x, inset.y, self.size, align="left", width=room)
        else:
            self._paint_typing(painter, self.typed, x, room)

    def _paint_typing(self, painter: Painter, typed: str, x: float, room: float) -> None:
        """Long text is scrolled, so that the caret is in view."""
        y, size, height = self.rect.y, self.size, self.size * 1.2
        start = max(0, self._caret - MOST_SHOWN)
        while (before := painter.measure(typed[start : self._caret], size)[0]) > room - size:
            start += 1
        if self._all_selected:
            painter.panel(XYWH(x + before / 2, y, before, height), style.LEAF, outline=0, radius=3)
        painter.panel(XYWH(x + before, y, 2, height), style.INK, outline=0, radius=0)
        painter.text(typed[start:], x, y, size, align="left", width=room)

    def act(self, action: str) -> bool:
        if self.typed is None and action == "confirm":
            self.typed = self.get()
            self._select_all()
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
            self._all_selected = False

    def blur(self) -> None:
        typed, self.typed = self.typed, None
        if typed is not None and typed != self.get():
            self.set(typed)

    def insert(self, text: str) -> None:
        text = "".join(filter(str.isprintable, text))
        # The Space that started the typing arrives as text too.
        if self.typed is not None and text and not (self._all_selected and text == " "):
            self._splice(self._caret, self._caret, text)

    def move(self, motion: int) -> None:
        if self.typed is None:
            return
        caret, end = self._caret, len(self.typed)
        places = {
            key.MOTION_LEFT: max(caret - 1, 0),
            key.MOTION_RIGHT: min(caret + 1, end),
            key.MOTION_PREVIOUS_WORD: self._word_start(),
            key.MOTION_NEXT_WORD: self._word_end(),
            key.MOTION_BEGINNING_OF_LINE: 0,
            key.MOTION_END_OF_LINE: end,
        }
        if motion in places:
            self._caret, self._all_selected = places[motion], False
        elif motion == key.MOTION_BACKSPACE:
            self._splice(max(caret - 1, 0), caret, "")
        elif motion == key.MOTION_DELETE:
            self._splice(caret, caret + 1, "")

    def shortcut(self, symbol: int, copy: Callable[[str], bool]) -> None:
        """A key was pressed with Ctrl or Cmd while typing. `copy` returns whether it worked."""
        if symbol == key.A:
            self._select_all()
        elif symbol in (key.C, key.X) and self.typed and self._all_selected:
            if copy(self.typed) and symbol == key.X:
                self._splice(0, len(self.typed), "")
        elif symbol == key.BACKSPACE:
            self._splice(self._word_start(), self._caret, "")
        elif symbol == key.DELETE:
            self._splice(self._caret, self._word_end(), "")

    def _select_all(self) -> None:
        self._caret, self._all_selected = len(self.typed or ""), True

    def _word_start(self) -> int:
        starts = (word.start() for word in WORD.finditer(self.typed or "", 0, self._caret))
        return max(starts, default=0)

    def _word_end(self) -> int:
        word = WORD.search(self.typed or "", self._caret)
        return word.end() if word else len(self.typed or "")

    def _splice(self, start: int, end: int, text: str) -> None:
        old = "" if self._all_selected else self.typed or ""
        self.typed = (old[:start] + text + old[end:])[:LONGEST]
        self._caret, self._all_selected = min(len(old[:start] + text), LONGEST), False
