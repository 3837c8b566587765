"""For the screens between an expedition's levels: its mushroom, the ladder and the offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan, degrees

from arcade.types import LBWH, XYWH, Rect

from game.level import POWERS
from game.modes.expedition import level_with
from game.rules.mushroom import Mushroom
from game.storage.expeditions import POWERS_A_QUARTER, Run
from game.ui import style
from game.ui.widgets import Button, Painter

ROW = 44  # for a power under the large cap
# The ladder's headings, and the middle of each column, from a row's left.
COLUMNS = {"": 28, "Score": 104, "Depth": 190, "Mushroom": 420, "Seed": 684}


def quarters(rect: Rect) -> list[Rect]:
    width = rect.width / 4
    return [LBWH(rect.left + width * i, rect.bottom, width, rect.height) for i in range(4)]


def paint_large_cap(painter: Painter, run: Run, rect: Rect) -> None:
    """The cap at the top of `rect`, with each quarter's shot on it and its powers under it."""
    height = rect.width / 4
    y = rect.top - height / 2
    painter.picture("mushroom/dome-large", rect.x, y, rect.width)
    slopes = Mushroom.of(level_with(run, {})).slopes
    for index, (part, powers) in enumerate(zip(quarters(rect), run.powers, strict=True)):
        inwards = 0.06 * height * ((index == 0) - (index == 3))  # the dome is lower at its ends
        angle = degrees(atan(slopes[index]))
        painter.picture(
            "mushroom/arrow-large", part.x + inwards, y - abs(inwards), height / 2, angle=angle
        )
        for slot in range(POWERS_A_QUARTER):
            row = LBWH(
                part.left + 8, rect.top - height - ROW * (slot + 1), part.width - 16, ROW - 4
            )
            painter.panel(row, style.CARD, outline=0, radius=ROW / 2)
            for name in powers[slot : slot + 1]:
                painter.picture(f"powers/{name}", row.left + 20, row.y, ROW - 4)
                painter.text(name.capitalize(), row.left + 46, row.y, style.SMALL, align="left")


def paint_small_cap(painter: Painter, powers: Sequence[Sequence[str]], rect: Rect) -> None:
    """Four red quarters in a row, each with its powers' pictures."""
    for part, names in zip(quarters(rect), powers, strict=True):
        painter.panel(part.resize(part.width - 3, part.height), style.BERRY, outline=0, radius=10)
        side = (part.width - 7) / POWERS_A_QUARTER
        for index, name in enumerate(names):
            painter.picture(
                f"powers/{name}", part.x + (index - (len(names) - 1) / 2) * side, part.y, side
            )


@dataclass(eq=False)
class RunRow(Button):
    """Its label is its place on the ladder."""

    run: Run | None = None

    def paint(self, painter: Painter, focused: bool) -> None:
        assert self.run
        run, y = self.run, self.rect.y
        place, score, depth, mushroom, seed = (self.rect.left + x for x in COLUMNS.values())
        painter.panel(self.rect, style.HONEY if focused else style.CARD, outline=2.5 * focused)
        painter.text(self.caption, place, y, colour=style.SOFT_INK)
        painter.text(f"{run.score:,}", score, y)
        painter.text(str(run.depth), depth, y)
        paint_small_cap(painter, run.powers, XYWH(mushroom, y, 380, 36))
        painter.text(run.seed, seed, y, style.SMALL, width=130)


@dataclass(eq=False)
class Offer(Button):
    """Its label is a power's name."""

    def paint(self, painter: Painter, focused: bool) -> None:
        rect, power = self.rect, POWERS[self.caption]
        self.paint_base(painter, focused, style.LEAF if self.selected() else style.CARD)
        painter.picture(f"powers/{power.name}", rect.left + 56, rect.y, 80)
        left, room = rect.left + 110, rect.width - 122
        painter.text(power.name.capitalize(), left, rect.top - 28, style.LARGE, align="left")
        painter.text(power.about, left, rect.y - 18, style.SMALL, align="left", width=room, lines=3)


@dataclass(eq=False)
class Quarter(Button):
    def paint(self, painter: Painter, focused: bool) -> None:
        """The view paints the whole mushroom, and marks the quarter that has the focus."""
