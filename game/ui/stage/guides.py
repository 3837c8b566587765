"""The aim line and the lesson on the four zones, as dots."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist, hypot

from game.physics import rebound
from game.physics.cap import CAP_TOP
from game.rules import World
from game.ui.stage.aim import Aim, Point
from game.ui.stage.bears import PICTURE_PER_RADIUS
from game.ui.stage.stamps import Colour, stamp
from game.ui.style import INK

SPACING = 22.0  # screen px between dots
GOLD, CREAM = (255, 214, 74), (255, 250, 235)
FAN_DOTS = 7


def aim_line(aim: Aim, unit: float) -> Iterator[bytes]:
    if bear := aim.landing:
        # A faint bear shows where the real one will come down.
        size = bear.radius * PICTURE_PER_RADIUS
        look = "bear/fur", bear.x, bear.y, size, size, 0, bear.colour
        yield stamp(*look, alpha=0.2 if aim.shot else 0.4, overlay="bear/face-wow")
    if not aim.shot:
        return
    dots = list(_evenly(aim.shot.path, SPACING * unit))
    for index, (x, y) in enumerate(dots):
        fade = 1 if aim.shot.target else (len(dots) - index) / 5
        yield from _dot(x, y, 10 * unit, GOLD, fade)


def fan(world: World, lit: int | None, slide: float, unit: float) -> Iterator[bytes]:
    """The four shots, each from the middle of its quarter. The lit one has the aim line."""
    cap = world.cap
    for zone in {0, 1, 2, 3} - {lit}:
        x = cap.left + cap.width * (zone + 0.5) / 4
        vx, vy = rebound(x, cap, 1)
        step = SPACING * unit / hypot(vx, vy)
        for index in range(1, FAN_DOTS + 1):
            at = x + slide + vx * step * index, CAP_TOP + vy * step * index
            if 0 < at[0] < world.arena.width:
                yield from _dot(*at, (13 - index) * unit, CREAM, 1)


def _dot(x: float, y: float, size: float, tint: Colour, alpha: float) -> Iterator[bytes]:
    """Dark round light, so that it shows on any backdrop."""
    yield stamp("effects/dot", x, y, size * 1.45, tint=INK, alpha=alpha * 0.85)
    yield stamp("effects/dot", x, y, size, tint=tint, alpha=alpha)


def _evenly(path: list[Point], spacing: float) -> Iterator[Point]:
    along = 0.0  # from the start of a step to the next dot
    for start, end in pairwise(path):
        length = dist(start, end)
        while along < length:
            share = along / length
            yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            along += spacing
        along -= length
