"""What the guide says, and how its pages are painted."""

from typing import NamedTuple

from arcade.types import LBWH, LRBT, XYWH

from game.level import PICKUPS, POWERS, TILES
from game.physics import zones
from game.ui import style
from game.ui.sprites.aim_line import CREAM, GREEN, GREY
from game.ui.sprites.mushroom import cap_texture
from game.ui.widgets import Painter

SHOTS = "Shots"
COLUMNS, ROWS = 3, 4
CAP_X, CAP_Y, CAP_WIDTH = 400, 160, 320
WIDEST_FLIGHT, HIGHEST_FLIGHT = 240, 300  # from the middle of the cap
EXAMPLE_COUNTS = 1, 0, 3, 2, 0, 1, 2, 1  # of prizes, for each zone
ADVICE = (
    ("icons/paw", "Slide the mushroom under the bear, with the mouse, the arrows or a gamepad."),
    ("bear/outline", "The dashed bear shows where the bear will land."),
    ("mushroom/arrow", "The part of the cap that it lands on picks its next shot."),
    ("effects/badge", "Each number is how many prizes that shot will take. Green is the most."),
    ("icons/star", "When shots tie, a star marks the one that sets up the best next shot."),
    ("effects/ring", "The dots show your shot and where it comes down. Rings mark its prizes."),
)


class Item(NamedTuple):
    picture: str
    name: str
    about: str


WINNING = [
    Item("tiles/flower", "Prizes", "Take every one to win."),
    Item("icons/flame", "Combos", "Several prizes in one flight score more."),
    Item("icons/heart", "Lives", "Dropping the last bear costs one."),
    Item(
        "icons/trophy",
        "Par",
        "The catches to match or beat. One miss counts as a catch; two lose par.",
    ),
    Item("icons/star", "Stars", "One for a win, one for losing no life, one for par."),
    Item(
        "tiles/acorn",
        "Ripe prizes",
        "Once your catches pass par, prizes ripen and drop. Catch them!",
    ),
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
        "Tiles": [
            *tiles,
            Item("owl/up", "owl", "Knocks the bear off course. One with hits must be beaten."),
        ],
        "Pickups": pickups,
        "Powers": [Item(f"powers/{name}", name, power.about) for name, power in POWERS.items()],
    }


def _lasts(seconds: float) -> str:
    return f" Lasts\xa0{seconds}\xa0s." if seconds else ""


def paint_items(painter: Painter, items: list[Item]) -> None:
    for index, (picture, name, about) in enumerate(items):
        row, column = divmod(index, COLUMNS)
        rect = LBWH(100 + 366 * column, 464 - 134 * row, 350, 118)
        x = rect.left + 112
        painter.panel(rect, edge=style.WOOD, outline=2)
        painter.picture(picture, rect.left + 58, rect.y, 80)
        painter.text(name.capitalize(), x, rect.top - 28, style.LARGE, align="left", width=226)
        painter.text(about, x, rect.y, style.SMALL, style.SOFT_INK, "left", 226, 3, from_top=True)


def paint_shots(painter: Painter) -> None:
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
        y = 538 - 87 * row
        tints = {"effects/badge": GREEN, "effects/ring": style.HONEY}
        painter.picture(picture, 756, y, 56, tint=tints.get(picture, style.WHITE))
        if picture == "effects/badge":
            painter.text(str(max(counts)), 756, y, style.LARGE)
        painter.text(words, 800, y, align="left", width=390, lines=3)
