"""A row of buttons that fills a width, and the pager that turns the pages of a list."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from arcade.types import LBWH, Rect

from game.ui.widgets import fonts
from game.ui.widgets.basic import STEPS, Widget
from game.ui.widgets.painter import Painter

GAP = 7  # px between buttons


def spread(labels: Collection[str], area: Rect, size: int) -> Iterator[tuple[str, Rect]]:
    """Places for buttons that fill the area, each with the same room round its words."""
    widths = {label: fonts.width_of(label, size) for label in labels}
    left, spare = area.left, area.width + GAP - sum(widths.values())
    for label, width in widths.items():
        pitch = width + spare / len(labels)
        yield label, LBWH(left, area.bottom, pitch - GAP, area.height)
        left += pitch


@dataclass(eq=False)
class Pager(Widget):
    """A label between two arrows. It calls `turn` with -1 to go back, and 1 to go on."""

    turn: Callable[[int], object]

    @classmethod
    def numbered(cls, rect: Rect, page: int, pages: int, show: Callable[[int], object]) -> "Pager":
        """It reads "2 of 5", and calls `show` with a page's index. The first follows the last."""
        return cls(rect, f"{page + 1} of {pages}", lambda step: show((page + step) % pages))

    def paint(self, painter: Painter, focused: bool) -> None:
        rect = self.rect
        self.paint_base(painter, focused)
        painter.text("<", rect.left + 18, rect.y)
        painter.text(self.caption, rect.x, rect.y, self.size, width=rect.width - 56)
        painter.text(">", rect.right - 18, rect.y)

    def act(self, action: str) -> bool:
        if step := {**STEPS, "confirm": 1}.get(action):
            self.turn(step)
        return bool(step)

    def click(self, x: float, y: float) -> None:
        self.turn(-1 if x < self.rect.x else 1)
