"""Which bodies are close enough to be worth an exact test.

Each body has a patch: a circle that holds everywhere it can be during the tick.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from game.physics.body import Body

CROWD = 24  # from this many bodies, sorting them with numpy beats trying every pair


class Few:
    """Every body is a neighbour of every other."""

    def __init__(self, bodies: Sequence[Body], time: float) -> None:
        self.bodies = bodies
        self.time = time

    def pairs(self) -> list[tuple[Body, Body]]:
        patches = [(body.x, body.y, body.reach(self.time), body) for body in self.bodies]
        return [
            (a, b)
            for (ax, ay, a_reach, a), (bx, by, b_reach, b) in combinations(patches, 2)
            if abs(ax - bx) < a_reach + b_reach > abs(ay - by)
        ]

    def around(self, body: Body, time: float) -> Iterable[Body]:
        """The bodies that this one might meet on its new course, and itself."""
        return self.bodies
