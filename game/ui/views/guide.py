"""The picture guide: how to play, and every tile and pickup."""

from collections.abc import Iterable
from functools import partial

from arcade.types import LBWH, LRBT, XYWH

from game.level import PICKUPS, TILES
from game.physics.zones import SLOPES
from game.ui import style
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

PAGES = ("The four shots", "Tiles", "Pickups")
CAP_X, CAP_Y, CAP_WIDTH = 400, 170, 320
ADVICE = (
    ("icons/paw", "Slide the mushroom under the bear, with the mouse, the arrows or a gamepad."),
    ("icons/play", "The quarter that the bear lands on picks its next shot."),
    ("tiles/flower", "Take every prize to win. Several in one flight make a combo."),
    ("effects/gust", "No prize for a while? They ripen and drop: catch them!"),
    ("icons/star", "Three stars: win, lose no life, and use no more catches than par."),
)


class GuideView(Screen):
    def __init__(self, back: Screen | None = None) -> None:
        super().__init__(back)
        self.page = PAGES[0]
        for index, page in enumerate(PAGES):
            rect, show = LBWH(420 + 260 * index, 610, 244, 52), partial(setattr, self, "page", page)
            self.menu.add(Button(rect, page, show, selected=partial(self._is_on, page)))
        self.menu.add(Button(XYWH(170, 636, 140, 52), "Back", self.go_back, fill=style.WOOD))

    def _is_on(self, page: str) -> bool:
        return self.page == page

    def paint(self, painter: Painter) -> None:
        painter.card(LRBT(60, 1220, 30, 690), style.CARD)
        if self.page == "Tiles":
            tiles = [(f"tiles/{tile.name}", tile.name, tile.about) for tile in TILES.values()]
            _entries(painter, [*tiles, ("owl/up", "owl", "Knocks the bear off course.")])
        elif self.page == "Pickups":
            _entries(
                painter,
                (
                    (
                        f"pickups/{p.name}",
                        p.name,
                        p.about + f" Lasts\xa0{p.seconds}\xa0s." * bool(p.seconds),
                    )
                    for p in PICKUPS.values()
                ),
            )
        else:
            _shots(painter)


def _entries(painter: Painter, entries: Iterable[tuple[str, str, str]]) -> None:
    for index, (picture, name, about) in enumerate(entries):
        row, column = divmod(index, 3)
        rect = LBWH(100 + 366 * column, 464 - 134 * row, 350, 118)
        x = rect.left + 112
        painter.panel(rect, edge=style.WOOD, outline=2)
        painter.picture(picture, rect.left + 58, rect.y, 80)
        painter.text(name.capitalize(), x, rect.top - 30, style.LARGE, align="left")
        painter.text(
            about, x, rect.y - 4, style.SMALL, style.SOFT_INK, "left", 226, 3, from_top=True
        )


def _shots(painter: Painter) -> None:
    painter.panel(LRBT(100, 700, 62, 582), edge=style.WOOD, outline=2)
    painter.picture("mushroom/stem", CAP_X, CAP_Y - 64, 112)
    painter.picture("mushroom/cap", CAP_X, CAP_Y, CAP_WIDTH)
    for zone, slope in enumerate(SLOPES):
        x, y = CAP_X + (zone - 1.5) * CAP_WIDTH / 4, CAP_Y + 36
        rise = 120 if abs(slope) == 1 else 270
        for step in range(14, rise - 30, 20):
            painter.panel(XYWH(x + slope * step, y + step, 10, 10), style.HONEY, outline=2)
        painter.bear("wow" if abs(slope) == 1 else "cheer", x + slope * rise, y + rise, 96)
    for row, (picture, words) in enumerate(ADVICE):
        painter.picture(picture, 756, 530 - 104 * row, 56)
        painter.text(words, 800, 530 - 104 * row, align="left", width=390, lines=3)
