"""A level in a list: its picture and name, and its stars or what is wrong with it."""

from dataclasses import dataclass, field

from arcade.types import XYWH, Rect

from game.editing.pack_verdicts import FAULTS
from game.storage.progress import Record
from game.ui import style
from game.ui.levels.thumbnail import Thumbnail
from game.ui.widgets import Button, Painter

MARGIN, PICTURE_HEIGHT = 12, 136


@dataclass(eq=False)
class Card(Button):
    record: Record | None = None
    preview: Thumbnail | None = None  # the list draws it, over the card
    problem: str = ""
    is_puzzle: bool = False
    verdict: str = ""  # in place of the stars
    note: str = ""  # in place of the best score
    buttons: dict[str, Button] = field(default_factory=dict)  # the small ones under it

    @property
    def inset(self) -> Rect:
        y = self.rect.top - MARGIN - PICTURE_HEIGHT / 2
        return XYWH(self.rect.x, y, self.rect.width - 2 * MARGIN, PICTURE_HEIGHT)

    def paint(self, painter: Painter, focused: bool) -> None:
        rect, inset = self.rect, self.inset
        self.paint_base(painter, focused)
        painter.panel(inset, style.CARD, outline=0, radius=10)
        room = inset.width - 8
        left, y = inset.left + 4, rect.bottom + 54
        if self.is_puzzle:
            painter.picture("icons/puzzle", inset.right - 14, y, 28)
        painter.text(self.caption, left, y, align="left", width=room - 30 * self.is_puzzle)
        colour = style.BERRY if self.verdict in FAULTS.values() else style.SOFT_INK
        painter.text(self.verdict, left, rect.bottom + 22, style.SMALL, colour, "left")
        if self.problem:
            painter.picture("icons/warning", inset.left + 26, inset.y, 36)
            x, width = inset.left + 52, inset.width - 60
            painter.text(self.problem, x, inset.y, style.SMALL, style.BERRY, "left", width, lines=6)
        for index, earned in enumerate(self.record.stars if self.record else ()):
            star = "icons/star" if earned else "icons/star-empty"
            painter.picture(star, inset.left + 18 + 30 * index, rect.bottom + 23, 28)
        note = f"Best {self.record.score:,}" if self.record and self.record.won else self.note
        x, y = inset.right - 4, rect.bottom + 22
        painter.text(note, x, y, style.SMALL, style.SOFT_INK, "right", room)


@dataclass(eq=False)
class PuzzleCard(Button):
    """A smaller card, for the built-in puzzles. Its label is its number."""

    about: str = ""
    stars: tuple[bool, ...] = ()

    def paint(self, painter: Painter, focused: bool) -> None:
        rect = self.rect
        self.paint_base(painter, focused)
        painter.text(self.caption, rect.left + 22, rect.bottom + 21)
        for index, earned in enumerate(self.stars):
            star = "icons/star" if earned else "icons/star-empty"
            painter.picture(star, rect.right - 68 + 24 * index, rect.bottom + 21, 24)
