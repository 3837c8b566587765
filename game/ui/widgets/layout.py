"""Rows of buttons: one that fills a width, and the two arrows that turn pages."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from arcade.types import LBWH, XYWH, Rect

from game.ui.widgets import fonts
from game.ui.widgets.basic import Button

GAP = 7  # px between buttons


def spread(labels: Collection[str], area: Rect, size: int) -> Iterator[tuple[str, Rect]]:
    """Places for buttons that fill the area, each with the same room round its words."""
    widths = {label: fonts.width_of(label, size) for label in labels}
    left, spare = area.left, area.width + GAP - sum(widths.values())
    for label, width in widths.items():
        pitch = width + spare / len(labels)
        yield label, LBWH(left, area.bottom, pitch - GAP, area.height)
        left += pitch


def page_arrows(between: Rect, turn: Callable[[int], object]) -> Iterator[Button]:
    """One on each side of `between`. They call `turn` with -1 and 1."""
    for label, step in ("<", -1), (">", 1):
        rect = XYWH(between.x + step * (between.width / 2 + 28), between.y, 48, between.height)
        yield Button(rect, label, partial(turn, step))
