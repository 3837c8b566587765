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
    """For a few bodies, by a sweep from left to right. `Crowd` is quicker for many.

    pairs    those that might meet on their present courses
    heap     those that are to be eased apart without colliding; only a Crowd has any
    """

    def __init__(self, bodies: Sequence[Body], unflown: list[Body], tick: float) -> None:
        self.bodies, self.tick = bodies, tick
        self.pairs: Pairs = []
        self.heap: Pairs = []

        far = 2 * max([body.extent(tick) for body in bodies])
        passed: list[Body] = []  # the nearest first
        for body in sorted(bodies, key=_X):
            for other in passed:
                if body.x - other.x >= far:
                    break
                if -far < body.y - other.y < far:
                    self.pairs.append((other, body))
            passed.insert(0, body)

    def around(self, body: Body, time: float) -> list[Body]:
        """The others that a body might meet within `time`, now that it has a new course."""
        x, y, extent, tick = body.x, body.y, body.extent(time), self.tick
        return [
            other
            for other in self._candidates(body, extent)
            if other is not body and hypot(other.x - x, other.y - y) < extent + other.extent(tick)
        ]

    def _candidates(self, body: Body, extent: float) -> Sequence[Body]:
        return self.bodies
