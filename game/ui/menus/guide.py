"""The picture guide: how to play, and every tile, pickup and power."""

from functools import partial
from math import ceil

from arcade.types import LBWH, LRBT, XYWH

from game.ui import style
from game.ui.menus.guide_pages import COLUMNS, ROWS, SHOTS, paint_items, paint_shots, topics
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter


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
            rect = LBWH(270 + 185 * index, 610, 170, 52)
            words, show = partial(self._tab_words, topic), partial(self._show, topic)
            self.menu.add(Button(rect, words, show, selected=partial(self._is_on, topic)))
        self.menu.add(Button(XYWH(170, 636, 140, 52), "Back", self.go_back, fill=style.WOOD))

    def paint(self, painter: Painter) -> None:
        painter.card(LRBT(60, 1220, 30, 690), style.CARD)
        if self._is_on(SHOTS):
            paint_shots(painter)
        else:
            paint_items(painter, self.pages[self.page][1])

    def on_action(self, action: str) -> None:
        if step := {"previous": -1, "next": 1}.get(action):
            self.page = (self.page + step) % len(self.pages)
        else:
            super().on_action(action)

    def on_scroll(self, x: float, y: float, step: int) -> None:
        self.page = min(max(self.page - step, 0), len(self.pages) - 1)

    def _is_on(self, topic: str) -> bool:
        return self.pages[self.page][0] == topic

    def _pages_of(self, topic: str) -> list[int]:
        return [number for number, page in enumerate(self.pages) if page[0] == topic]

    def _show(self, topic: str) -> None:
        """Pressing a tab again turns to its next page."""
        pages = self._pages_of(topic)
        self.page = self.page + 1 if self.page in pages[:-1] else pages[0]

    def _tab_words(self, topic: str) -> str:
        pages = self._pages_of(topic)
        if len(pages) > 1 and self.page in pages:
            return f"{topic} {pages.index(self.page) + 1}/{len(pages)} >"
        return topic
