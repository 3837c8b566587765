"""For the screens between an expedition's levels: its mushroom, the best runs and the offers."""

from dataclasses import dataclass

from arcade import Texture
from arcade.types import LBWH, Rect

from game.level import POWERS
from game.modes.expedition import level_with
from game.rules.mushroom import Mushroom
from game.storage.expeditions import POWERS_A_QUARTER, Run
from game.ui import style
from game.ui.sprites.mushroom import cap_texture
from game.ui.widgets import Button, Painter

ROW = 44  # for a power under the large cap
# The headings over the best runs, and the middle of each column, from a row's left.
COLUMNS = {"": 28, "Score": 104, "Depth": 190, "Mushroom": 440, "Seed": 684}


def quarters(rect: Rect) -> list[Rect]:
    width = rect.width / 4
    return [LBWH(rect.left + width * i, rect.bottom, width, rect.height) for i in range(4)]


def paint_large_cap(painter: Painter, run: Run, rect: Rect) -> None:
    """The cap at the top of `rect`, with each quarter's powers named under it."""
    height, slopes = rect.width / 4, _mushroom(run).slopes
    painter.picture(cap_texture(slopes, scale=8), rect.x, rect.top - height / 2, rect.width)
    for part, powers in zip(quarters(rect), run.powers, strict=True):
        for slot in range(POWERS_A_QUARTER):
            row = LBWH(
                part.left + 8, rect.top - height - ROW * (slot + 1), part.width - 16, ROW - 4
            )
            painter.panel(row, style.CARD, outline=0, radius=ROW / 2)
            for name in powers[slot : slot + 1]:
                painter.picture(f"powers/{name}", row.left + 20, row.y, ROW - 4)
                painter.text(name.capitalize(), row.left + 46, row.y, style.SMALL, align="left")


def small_cap(run: Run, width: float) -> Texture:
    """The run's cap as it looks in play, if it were this wide."""
    mushroom = _mushroom(run)
    return cap_texture(mushroom.slopes, mushroom.powers, width)


def _mushroom(run: Run) -> Mushroom:
    return Mushroom.of(level_with(run, {}))


@dataclass(eq=False)
class RunRow(Button):
    """One of the best runs. Its label is its place, and an owl marks a run that beat the owl."""

    run: Run | None = None

    def paint(self, painter: Painter, focused: bool) -> None:
        assert self.run
        run, y = self.run, self.rect.y
        place, score, depth, mushroom, seed = (self.rect.left + x for x in COLUMNS.values())
        painter.panel(self.rect, style.HONEY if focused else style.CARD, outline=2.5 * focused)
        painter.text(self.caption, place, y, colour=style.SOFT_INK)
        painter.text(f"{run.score:,}", score, y)
        painter.text(str(run.depth), depth, y)
        if run.beat_owl_at:
            painter.picture("owl/up", depth + 54, y, 52)
        painter.picture(small_cap(run, 300), mushroom, y + 4, 270)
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
