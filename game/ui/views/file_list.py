"""The editor's list of levels to open, a page at a time: the player's, or the game's own."""

from collections.abc import Callable
from functools import partial

from arcade.types import XYWH

from game.level import Entry
from game.storage import library
from game.ui import style
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

CARD = XYWH(style.WIDTH / 2, style.HEIGHT / 2, 980, 580)
ROWS, COLUMNS = 7, 3
BUILT_IN = "Built-in levels"


class FileListView(Screen):
    back: Screen

    def __init__(self, back: Screen, choose: Callable[[Entry], object]) -> None:
        super().__init__(back)
        self.theme = back.theme
        self._choose = choose
        self._list(built_in=False)

    def on_draw(self) -> None:
        self.back.on_draw()
        self.draw_menu()

    def paint(self, painter: Painter) -> None:
        painter.panel(style.CANVAS, style.DUSK, outline=0, radius=0)
        painter.card(CARD, style.CARD)
        painter.text(
            BUILT_IN if self._built_in else library.MY_LEVELS, CARD.x, CARD.top - 44, style.LARGE
        )
        if not self._files:
            painter.text("Levels that you save will be here.", *CARD.center)

    def _list(self, built_in: bool) -> None:
        own = [*library.chapters(), library.puzzles(), library.toys()]
        packs = own if built_in else library.mine()
        self._built_in, self._files = built_in, [entry for pack in packs for entry in pack.entries]
        self._show(0)

    def _show(self, start: int) -> None:
        stop = start + ROWS * COLUMNS
        self.menu.clear()
        for index, entry in enumerate(self._files[start:stop]):
            row, column = divmod(index, COLUMNS)
            rect = XYWH(CARD.x + (column - 1) * 308, CARD.top - 108 - row * 58, 296, 48)
            self.menu.add(Button(rect, entry.path.stem, partial(self._open, entry)))
        middle = XYWH(CARD.x, CARD.bottom + 52, 200, 52)
        self.menu.add(Button(middle, "Cancel", self.go_back))
        other = library.MY_LEVELS if self._built_in else BUILT_IN
        self.menu.add(Button(middle.move(-308), other, partial(self._list, not self._built_in)))
        if len(self._files) > ROWS * COLUMNS:
            turn = partial(self._turn, stop if stop < len(self._files) else 0)
            self.menu.add(Button(middle.move(308), "More", turn))

    def _turn(self, start: int) -> None:
        self._show(start)
        self.menu.focus = self.menu.widgets[-1]

    def _open(self, entry: Entry) -> None:
        self.go_back()
        self._choose(entry)
