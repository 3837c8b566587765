"""Most ticks meet nothing. Looking ahead is quicker if it passes over several of them at once."""

from collections.abc import Sequence
from itertools import combinations
from math import hypot

from game.physics.body import Body
from game.physics.sweeps import time_to_cover

MOST_BODIES = 6  # more than this are hardly ever all in the open at once


def coast(bodies: Sequence[Body], tick: float, most: int, lowest: float) -> int:
    """Fly the bodies for as many ticks, up to `most`, as surely meet nothing. Returns how many.

    No body's bottom gets down to `lowest`. Each tick is flown just as `advance` would fly it, so
    the outcome is the same to the last digit.
    """
    if len(bodies) > MOST_BODIES:
        return 0
    time = (most + 1) * tick
    for body in bodies:
        left, bottom, right, top = body.free_space
        bottom = max(bottom, lowest + body.radius)
        if body.resting or not (left < body.x < right and bottom < body.y < top):
            return 0
        time = min(
            time,
            time_to_cover(right - body.x if body.vx > 0 else body.x - left, abs(body.vx), 0),
            time_to_cover(top - body.y, body.vy, body.ay),
            time_to_cover(body.y - bottom, -body.vy, -body.ay),
        )
    for a, b in combinations(bodies, 2):
        # Gravity pulls both alike, so the speed between them stays the same.
        gap = hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius
        time = min(time, time_to_cover(gap, hypot(a.vx - b.vx, a.vy - b.vy), 0) if gap > 0 else 0)

    ticks = int(time / tick - 0.5)  # half a tick is left over, for rounding errors
    for body in bodies:
        for _ in range(ticks):
            body.fly(tick)
    return ticks
