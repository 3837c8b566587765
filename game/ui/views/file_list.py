"""The editor's list of the files in My levels, a page at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade.types import XYWH

from game.storage import library
from game.ui import style
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

CARD = XYWH(style.WIDTH / 2, style.HEIGHT / 2, 980, 580)
ROWS, COLUMNS = 7, 3


class FileListView(Screen):
    back: Screen

    def __init__(self, back: Screen, choose: Callable[[Path], object]) -> None:
        super().__init__(back)
        self.theme = back.theme
        self._choose = choose
        self._files = [e.file for pack in library.mine() for e in pack.entries if e.file]
        self._show(0)

    def on_draw(self) -> None:
        self.back.on_draw()
        self.draw_menu()

    def paint(self, painter: Painter) -> None:
        painter.panel(style.CANVAS, style.DUSK, outline=0, radius=0)
        painter.card(CARD, style.CARD)
        painter.text("My levels", CARD.x, CARD.top - 44, style.LARGE)
        if not self._files:
            painter.text("Levels that you save will be here.", *CARD.center)

    def _show(self, start: int) -> None:
        card, stop = CARD, start + ROWS * COLUMNS
        self.menu.clear()
        for index, path in enumerate(self._files[start:stop]):
            row, column = divmod(index, COLUMNS)
            rect = XYWH(card.x + (column - 1) * 308, card.top - 108 - row * 58, 296, 48)
            self.menu.add(Button(rect, path.stem, partial(self._open, path)))
        corner = XYWH(card.x, card.bottom + 52, 200, 52)
        self.menu.add(Button(corner, "Cancel", self.go_back))
        if len(self._files) > ROWS * COLUMNS:
            turn = partial(self._turn, stop if stop < len(self._files) else 0)
            self.menu.add(Button(corner.move(308), "More", turn))

    def _turn(self, start: int) -> None:
        self._show(start)
        self.menu.focus = self.menu.widgets[-1]

    def _open(self, path: Path) -> None:
        self.go_back()
        self._choose(path)
