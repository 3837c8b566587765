"""The picture guide: how to play, and every tile, pickup and power."""

from functools import partial
from math import ceil

from arcade.types import LBWH, LRBT, XYWH

from game.ui import style
from game.ui.menus.guide_pages import COLUMNS, ROWS, SHOTS, paint_items, paint_shots, topics
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter
from game.ui.widgets.layout import Pager


class GuideView(Screen):
    def __init__(self, back: Screen | None = None) -> None:
        super().__init__(back)
        size = COLUMNS * ROWS
        self.pages = [
            (topic, items[number * size :][:size])
            for topic, items in topics().items()
            for number in range(max(ceil(len(items) / size), 1))
        ]
        self.page = 0
        for index, topic in enumerate(topics()):
            rect, show = LBWH(256 + 152 * index, 610, 140, 52), partial(self._show, topic)
            self.menu.add(Button(rect, topic, show, selected=partial(self._is_on, topic)))
        self.menu.add(Pager(LBWH(1024, 610, 160, 52), self._page_number, self._turn))
        self.menu.add(Button(XYWH(170, 636, 140, 52), "Back", self.go_back, fill=style.WOOD))

    def paint(self, painter: Painter) -> None:
        painter.card(LRBT(60, 1220, 30, 690), style.CARD)
        if self._is_on(SHOTS):
            paint_shots(painter)
        else:
            paint_items(painter, self.pages[self.page][1])

    def on_action(self, action: str) -> None:
        if step := {"previous": -1, "next": 1}.get(action):
            self._turn(step)
        else:
            super().on_action(action)

    def on_scroll(self, x: float, y: float, step: int) -> None:
        self.page = min(max(self.page - step, 0), len(self.pages) - 1)

    def _is_on(self, topic: str) -> bool:
        return self.pages[self.page][0] == topic

    def _show(self, topic: str) -> None:
        self.page = [name for name, _ in self.pages].index(topic)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % len(self.pages)

    def _page_number(self) -> str:
        return f"{self.page + 1} of {len(self.pages)}"
