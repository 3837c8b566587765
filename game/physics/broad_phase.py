"""The broad phase: which bodies are close enough to be worth an exact test.

It runs once most bodies have flown the whole tick. The `unflown` ones are still at its start.
"""

from collections.abc import Sequence
from math import hypot
from operator import attrgetter

from game.physics.body import Body

Pairs = list[tuple[Body, Body]]

_X = attrgetter("x")


class BroadPhase:
    """For a few bodies. `Crowd` gives the same answers sooner for many."""

    def __init__(self, bodies: Sequence[Body], tick: float) -> None:
        self.bodies = bodies
        self.tick = tick
        self.crushed: Pairs = []  # are inside each other, but are not to collide

    def pairs(self, unflown: set[Body]) -> Pairs:
        """Those that might meet on their present courses. It sweeps from left to right."""
        tick = self.tick
        far = 2 * max([body.extent(tick) for body in self.bodies])
        pairs: Pairs = []
        behind: list[Body] = []
        last_x = -far
        for body in sorted(self.bodies, key=_X):
            if body.x - last_x < far:
                for other in behind:
                    if hypot(body.x - other.x, body.y - other.y) < far:
                        pairs.append((other, body))
                behind.append(body)
            else:
                behind = [body]
            last_x = body.x
        return pairs

    def around(self, body: Body, time: float) -> list[Body]:
        """Those that a body might meet within `time` on a new course, and itself."""
        x, y, extent = body.x, body.y, body.extent(time)
        return [
            other
            for other in self.bodies
            if hypot(other.x - x, other.y - y) < extent + other.extent(self.tick)
        ]
