"""Which bodies are close enough to be worth an exact test, when there are many.

It is its own file so that a game with few bears never loads numpy.
"""

from bisect import bisect
from collections.abc import Sequence
from math import hypot

import numpy as np

from game.physics.body import Body
from game.physics.neighbours import Pairs
from game.physics.sweeps import EPSILON

GIANTS = 8  # at most


class Crowd:
    """Each body has a patch: a circle that holds everywhere it can be during the tick."""

    def __init__(self, bodies: Sequence[Body], unflown: list[Body], time: float) -> None:
        """All but the `unflown` bodies are where a tick of free flight has taken them."""
        count = len(bodies)
        x = np.fromiter([body.x for body in bodies], float, count)
        y = np.fromiter([body.y for body in bodies], float, count)
        radius = np.fromiter([body.radius for body in bodies], float, count)
        move_x = np.fromiter([body.vx for body in bodies], float, count) * time
        move_y = np.fromiter([body.vy for body in bodies], float, count) * time
        reach = radius + np.sqrt(move_x**2 + move_y**2) + bodies[0].gravity * time * time

        # Sorted by left edge, a patch can only overlap the run of patches that start inside it.
        order = (x - reach).argsort(kind="stable")
        x, y, radius, move_x, move_y, reach = (
            column[order] for column in (x, y, radius, move_x, move_y, reach)
        )
        self.bodies = [bodies[index] for index in order.tolist()]
        self.index = dict(zip(self.bodies, range(count), strict=True))
        self.lefts, self.x, self.y = (x - reach).tolist(), x.tolist(), y.tolist()
        self.reach = reach.tolist()
        # A few giants are always looked at, so that they don't widen every search.
        giant = reach > 2 * np.partition(reach, -GIANTS - 1)[-GIANTS - 1]
        self.giants: list[int] = giant.nonzero()[0].tolist()
        self.widest = float(reach[~giant].max())
        self.grown = 0.0  # the most that any patch has grown since

        nexts = np.arange(1, count + 1)
        runs = (x - reach).searchsorted(x + reach) - nexts
        a = (nexts - 1).repeat(runs)
        b = np.arange(len(a)) + (nexts + runs - runs.cumsum()).repeat(runs)
        level = (abs(y.repeat(runs) - y[b]) < reach.repeat(runs) + reach[b]).nonzero()
        a, b = a[level], b[level]

        # Two that have flown freely matter only if they passed within touching distance.
        dx, dy, mx, my = x[a] - x[b], y[a] - y[b], move_x[a] - move_x[b], move_y[a] - move_y[b]
        back = ((dx * mx + dy * my) / (mx * mx + my * my + EPSILON * EPSILON)).clip(0, 1)
        passed = (dx - back * mx) ** 2 + (dy - back * my) ** 2 < (
            radius[a] + radius[b] + EPSILON
        ) ** 2
        held = np.zeros(count, bool)
        held[[self.index[body] for body in unflown]] = True
        close = (held[a] | held[b]) & (dx * dx + dy * dy < (reach[a] + reach[b]) ** 2)
        body = self.bodies.__getitem__
        firsts, seconds = a[passed | close].tolist(), b[passed | close].tolist()
        self.pairs: Pairs = list(zip(map(body, firsts), map(body, seconds), strict=True))

    def around(self, body: Body, time: float) -> list[Body]:
        """The bodies that this one might meet on a new course, and itself."""
        x, y, reach, index = body.x, body.y, body.reach(time), self.index[body]
        xs, ys, reaches = self.x, self.y, self.reach
        # Its patch keeps its centre, and so its place in the order, but grows to hold the course.
        needed = hypot(x - xs[index], y - ys[index]) + reach
        if needed > reaches[index]:
            self.grown = max(self.grown, needed - (xs[index] - self.lefts[index]))
            reaches[index] = needed
        far = reach + self.grown
        first, last = bisect(self.lefts, x - far - 2 * self.widest), bisect(self.lefts, x + far)
        low, high = y - far - self.widest, y + far + self.widest
        level = [i for i in range(first, last) if low < ys[i] < high]
        level += [i for i in self.giants if i not in level]
        return [self.bodies[i] for i in level if hypot(xs[i] - x, ys[i] - y) < reaches[i] + reach]
