"""An expedition's mushroom, as the screens between levels show it."""

from collections.abc import Sequence
from math import atan, degrees

from arcade.types import LBWH, Rect

from game.modes.expedition import level_with
from game.rules.mushroom import Mushroom
from game.storage.expeditions import POWERS_A_QUARTER, Run
from game.ui import style
from game.ui.widgets import Painter

ROW = 44  # for a power under the large cap


def quarters(rect: Rect, count: int = 4) -> list[Rect]:
    width = rect.width / count
    return [LBWH(rect.left + width * i, rect.bottom, width, rect.height) for i in range(count)]


def paint_large(painter: Painter, run: Run, rect: Rect) -> None:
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


def paint_small(painter: Painter, powers: Sequence[Sequence[str]], rect: Rect) -> None:
    """Four red quarters in a row, each with its powers' pictures."""
    for part, names in zip(quarters(rect), powers, strict=True):
        painter.panel(part.resize(part.width - 3, part.height), style.BERRY, outline=0, radius=10)
        side = (part.width - 7) / POWERS_A_QUARTER
        for index, name in enumerate(names):
            painter.picture(
                f"powers/{name}", part.x + (index - (len(names) - 1) / 2) * side, part.y, side
            )
