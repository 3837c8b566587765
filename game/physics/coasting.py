"""Most ticks meet nothing. Looking ahead is quicker if it passes over several of them at once."""

from collections.abc import Sequence
from itertools import combinations
from math import hypot, inf

from game.physics.body import Body
from game.physics.sweeps import time_to_cover

MOST_COASTING = 6  # more than this are hardly ever all in the open at once


def time_in_the_open(bodies: Sequence[Body], lowest: float) -> float:
    """For this long, no body can meet anything, and none gets its bottom down to `lowest`."""
    time = inf if len(bodies) <= MOST_COASTING else 0.0
    for body in bodies:
        left, bottom, right, top = body.free_space
        x, y, low = body.x, body.y, lowest + body.radius
        if not (time and left < x < right and bottom < y < top and y > low) or body.resting:
            return 0.0
        across = time_to_cover(right - x if body.vx > 0 else x - left, abs(body.vx), 0)
        up = time_to_cover(top - y, body.vy, body.ay) if body.vy > 0 else inf
        down = time_to_cover(y - (low if low > bottom else bottom), -body.vy, -body.ay)
        time = min(time, across, up, down)
    for a, b in combinations(bodies, 2):
        # Gravity pulls both alike, so the speed between them stays the same.
        gap = hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius
        time = min(time, time_to_cover(gap, hypot(a.vx - b.vx, a.vy - b.vy), 0) if gap > 0 else 0)
    return time


def coast(body: Body, tick: float, ticks: int) -> None:
    """Fly tick by tick, since one long jump would round differently from the real game."""
    if body.ay:
        for _ in range(ticks):
            body.fly(tick)
        return
    # With no gravity, every tick adds the same amounts.
    x, y, angle = body.x, body.y, body.angle
    across, up, turn = body.vx * tick, body.vy * tick, body.spin * tick
    for _ in range(ticks):
        x, y, angle = x + across, y + up, angle + turn
    body.x, body.y, body.angle = x, y, angle
