"""The picture guide: how to play, and every tile, pickup and power."""

from functools import partial
from math import ceil
from typing import NamedTuple

from arcade.types import LBWH, LRBT, XYWH

from game.level import PICKUPS, POWERS, TILES
from game.physics import zones
from game.ui import style
from game.ui.screen import Screen
from game.ui.sprites.aim_line import CREAM, GREEN, GREY
from game.ui.sprites.mushroom import cap_texture
from game.ui.widgets import Button, Painter

SHOTS = "Shots"
COLUMNS, ROWS = 3, 4
CAP_X, CAP_Y, CAP_WIDTH = 400, 160, 320
WIDEST_FLIGHT, HIGHEST_FLIGHT = 240, 300  # from the middle of the cap
EXAMPLE_COUNTS = 1, 0, 3, 2, 0, 1, 2, 1  # of prizes, for each zone
ADVICE = (
    ("icons/paw", "Slide the mushroom under the bear, with the mouse, the arrows or a gamepad."),
    ("bear/outline", "The faint bear shows where the bear will land."),
    ("mushroom/arrow", "The part of the cap that it lands on picks its next shot."),
    ("effects/badge", "Each number is how many prizes that shot will take. Green is the most."),
    ("effects/ring", "The dots show the shot you have lined up, and rings mark its prizes."),
)


class Item(NamedTuple):
    picture: str
    name: str
    about: str


WINNING = [
    Item("tiles/flower", "Prizes", "Take every one to win."),
    Item("icons/flame", "Combos", "Several prizes in one flight score more."),
    Item("icons/heart", "Lives", "Dropping the last bear costs one."),
    Item("icons/trophy", "Par", "The number of catches to match or beat."),
    Item("icons/star", "Stars", "One for a win, one for losing no life, one for par."),
    Item("tiles/acorn", "Ripe prizes", "Only once par is lost, prizes ripen and drop. Catch them!"),
    Item("effects/gust", "Gusts", "The wind brings back a bear that is away too long."),
    Item("icons/puzzle", "Puzzles", "The bear waits. Take every prize with the shots you have."),
    Item("icons/map", "Powers", "A power on a part of the cap goes with its every shot."),
]


def topics() -> dict[str, list[Item]]:
    tiles = [Item(f"tiles/{name}", name, tile.about) for name, tile in TILES.items()]
    pickups = [
        Item(f"pickups/{name}", name, kind.about + _lasts(kind.seconds))
        for name, kind in PICKUPS.items()
    ]
    return {
        SHOTS: [],
        "Winning": WINNING,
        "Tiles": [*tiles, Item("owl/up", "owl", "Knocks the bear off course.")],
        "Pickups": pickups,
        "Powers": [Item(f"powers/{name}", name, power.about) for name, power in POWERS.items()],
    }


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
            _paint_shots(painter)
        else:
            _paint_items(painter, self.pages[self.page][1])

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


def _lasts(seconds: float) -> str:
    return f" Lasts\xa0{seconds}\xa0s." if seconds else ""


def _paint_items(painter: Painter, items: list[Item]) -> None:
    for index, (picture, name, about) in enumerate(items):
        row, column = divmod(index, COLUMNS)
        rect = LBWH(100 + 366 * column, 464 - 134 * row, 350, 118)
        x = rect.left + 112
        painter.panel(rect, edge=style.WOOD, outline=2)
        painter.picture(picture, rect.left + 58, rect.y, 80)
        painter.text(name.capitalize(), x, rect.top - 28, style.LARGE, align="left", width=226)
        painter.text(about, x, rect.y, style.SMALL, style.SOFT_INK, "left", 226, 3, from_top=True)


def _paint_shots(painter: Painter) -> None:
    slopes = tuple(zones.SLOPES)
    counts, part = EXAMPLE_COUNTS[: len(slopes)], CAP_WIDTH / len(slopes)
    painter.panel(LRBT(100, 700, 62, 582), edge=style.WOOD, outline=2)
    painter.picture("mushroom/stem", CAP_X, CAP_Y - 60, 112)
    painter.picture(cap_texture(slopes), CAP_X, CAP_Y, CAP_WIDTH)
    for zone, (slope, count) in enumerate(zip(slopes, counts, strict=True)):
        x, y = CAP_X + (zone + 0.5) * part - CAP_WIDTH / 2, CAP_Y + 36
        room = WIDEST_FLIGHT - (x - CAP_X) * (1 if slope > 0 else -1)
        rise = min(room / abs(slope), HIGHEST_FLIGHT) if slope else HIGHEST_FLIGHT
        for step in range(64, round(rise) - 30, 20):
            painter.panel(XYWH(x + slope * step, y + step, 10, 10), style.HONEY, outline=2)
        painter.bear("wow" if abs(slope) >= 1 else "cheer", x + slope * rise, y + rise, 96)
        tint = GREEN if count == max(counts) else CREAM if count else GREY
        painter.picture("effects/badge", x + slope * 26, y + 26, min(part, 48), tint=tint)
        painter.text(str(count), x + slope * 26, y + 26, style.LARGE)
    for row, (picture, words) in enumerate(ADVICE):
        y = 530 - 104 * row
        tints = {"effects/badge": GREEN, "effects/ring": style.HONEY}
        painter.picture(picture, 756, y, 56, tint=tints.get(picture, style.WHITE))
        if picture == "effects/badge":
            painter.text(str(max(counts)), 756, y, style.LARGE)
        painter.text(words, 800, y, align="left", width=390, lines=3)
