"""Which bodies are close enough to be worth an exact test, when there are only a few."""

from collections.abc import Sequence
from math import hypot
from operator import attrgetter

from game.physics.body import Body
from game.physics.sweeps import EPSILON, time_of_impact

Pairs = list[tuple[Body, Body]]

_X = attrgetter("x")


def close_pairs(bodies: Sequence[Body], unflown: list[Body], time: float) -> Pairs:
    """Sweep from left to right, looking back only as far as two bodies could reach.

    All but the `unflown` bodies are where a tick of free flight has taken them.
    """
    far = 2 * max([body.reach(time) for body in bodies])
    pairs: Pairs = []
    behind: list[Body] = []
    last_x = -far
    for body in sorted(bodies, key=_X):
        if body.x - last_x < far:
            for other in behind:
                if hypot(body.x - other.x, body.y - other.y) < far and (
                    body in unflown or other in unflown or _have_touched(body, other, time)
                ):
                    pairs.append((other, body))
            behind.append(body)
        else:
            behind = [body]
        last_x = body.x
    return pairs


def _have_touched(a: Body, b: Body, time: float) -> bool:
    x, y, distance = a.x - b.x, a.y - b.y, a.radius + b.radius + EPSILON
    back_x, back_y = (b.vx - a.vx) * time, (b.vy - a.vy) * time
    return hypot(x, y) < distance or time_of_impact(x, y, back_x, back_y, distance) <= 1


def close_to(bodies: Sequence[Body], tick: float, body: Body, time: float) -> list[Body]:
    """The bodies that one might meet within `time`, wherever in the tick they are; and itself."""
    x, y, reach = body.x, body.y, body.reach(time)
    return [
        other for other in bodies if hypot(other.x - x, other.y - y) < reach + other.reach(tick)
    ]
