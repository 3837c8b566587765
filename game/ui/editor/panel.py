"""The level's other keys, on five pages down the right of the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from arcade.types import LBWH, XYWH, Rect

from game.editing.bears import add_bear, remove_bear
from game.editing.keys import Key, add_own_tile, keys_in, remove_own_tile
from game.editing.toolbox import Toolbox
from game.ui import style
from game.ui.editor.palette import TOOLS
from game.ui.editor.rows import row
from game.ui.widgets import Button, Choice, Painter, Widget

CARD = LBWH(968, 8, 304, 648)
ROW = 45  # px from one row to the next
PAGES = {
    "Level": "icons/pencil",
    "Physics": "icons/gear",
    "Field": "owl/up",
    "Bears": "icons/paw",
    "Own tile": "tiles/gift",
}
PLAIN_PAGES = {
    "Level": ("name", "author", "hint", "theme", "lives", "par", "seed"),
    "Physics": ("speed", "gravity", "floor", "damping", "restitution", "bears_collide"),
}
BEAR_TIP = "Drag a bear to move it, its square to size it and its diamond to aim it."


class Panel:
    def __init__(self, toolbox: Toolbox, tell: Callable[[str], object]) -> None:
        self.page = "Level"
        self._toolbox, self._document, self._tell = toolbox, toolbox.document, tell
        self._help: dict[Rect, str] = {}

    def shown_keys(self) -> list[Key]:
        level, toolbox = self._document.level, self._toolbox
        if self.page == "Bears":
            return keys_in("bears", toolbox.bear) if level.bears else []
        if self.page == "Own tile":
            return keys_in("legend", toolbox.brush) if toolbox.brush in level.legend else []
        if self.page == "Field":
            keys = [*keys_in("field"), Key(("cell",))]
            for part in ("mushroom", "owl"):
                keys += [Key((part,)), *(keys_in(part) if getattr(level, part) else [])]
            return keys
        return [Key((name,)) for name in PLAIN_PAGES[self.page]]

    def widgets(self) -> Iterator[Widget]:
        toolbox, document, keys = self._toolbox, self._document, self.shown_keys()
        self._help = {}
        for index, (page, picture) in enumerate(PAGES.items()):
            rect = XYWH(CARD.x + (index - 2) * 56, CARD.top - 38, 50, 50)
            turn, is_open = partial(setattr, self, "page", page), partial(self._is_open, page)
            yield Button(rect, "", turn, picture=picture, selected=is_open, tooltip=page)
        first = int(self.page == "Bears")
        if first:
            count = len(document.level.bears)
            names = {index: f"{index + 1} of {count}" for index in range(count)}
            yield Choice(
                _row(0), "Bear", names, lambda: toolbox.bear, toolbox.choose_bear, size=style.SMALL
            )
        for index, key in enumerate(keys, first):
            widget = row(_row(index), key, document, self._tell)
            self._help[widget.rect] = key.help
            yield widget
        if self.page in ("Bears", "Own tile"):
            add, remove = self.add_tile, partial(remove_own_tile, document, toolbox.brush)
            if first:
                add, remove = self._add_bear, partial(remove_bear, document, toolbox.bear)
            line = _row(first + len(keys)).resize(width=132)
            yield Button(line.move(-72), "Add", add, size=style.SMALL)
            if keys:
                yield Button(line.move(72), "Remove", remove, size=style.SMALL)

    def paint(self, painter: Painter, focus: Widget | None) -> None:
        painter.panel(CARD, style.CARD)
        painter.text(self.page, CARD.x, CARD.top - 84)
        tip = TOOLS[self._toolbox.tool][2]
        if self.page == "Own tile" and not self.shown_keys():
            tip = "Add makes your own version of the tile that is on the brush."
        elif self._toolbox.tool == "bear":
            tip = BEAR_TIP
        words, width = self._help.get(focus.rect, tip) if focus else tip, CARD.width - 28
        painter.text(
            words, CARD.x, CARD.bottom + 50, style.SMALL, style.SOFT_INK, width=width, lines=4
        )

    def add_tile(self) -> None:
        if character := add_own_tile(self._document, self._toolbox.brush):
            self._toolbox.choose_tile(character)
            self.page = "Own tile"
        else:
            self._tell("Every letter and figure is taken.")

    def _add_bear(self) -> None:
        self._toolbox.choose_bear(add_bear(self._document, {}))

    def _is_open(self, page: str) -> bool:
        return self.page == page


def _row(index: int) -> Rect:
    return XYWH(CARD.x, CARD.top - 124 - index * ROW, CARD.width - 28, ROW - 7)
