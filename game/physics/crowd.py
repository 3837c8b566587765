"""Neighbours for many bodies. It is its own file so that a small game never loads numpy."""

from collections.abc import Iterable, Sequence

import numpy as np

from game.physics.body import Body
from game.physics.neighbours import Few


class Crowd(Few):
    def __init__(self, bodies: Sequence[Body], time: float) -> None:
        super().__init__(bodies, time)
        self.x = np.array([body.x for body in bodies], float)
        self.y = np.array([body.y for body in bodies], float)
        self.reach = np.array([body.reach(time) for body in bodies], float)
        self.index = dict(zip(bodies, range(len(bodies)), strict=True))

    def pairs(self) -> list[tuple[Body, Body]]:
        # Sorted by left edge, a patch can only overlap the run of patches that start inside it.
        order = np.argsort(self.x - self.reach, kind="stable")
        x, y, reach = self.x[order], self.y[order], self.reach[order]
        starts = np.arange(1, len(x) + 1)
        runs = np.searchsorted(x - reach, x + reach) - starts
        a = np.repeat(starts - 1, runs)
        b = np.arange(len(a)) + np.repeat(starts + runs - np.cumsum(runs), runs)
        close = (x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 < (reach[a] + reach[b]) ** 2
        body = self.bodies.__getitem__
        firsts, seconds = order[a[close]].tolist(), order[b[close]].tolist()
        return list(zip(map(body, firsts), map(body, seconds), strict=True))

    def around(self, body: Body, time: float) -> Iterable[Body]:
        index, reach = self.index[body], body.reach(time)
        self.x[index], self.y[index], self.reach[index] = body.x, body.y, reach
        close = (self.x - body.x) ** 2 + (self.y - body.y) ** 2 < (self.reach + reach) ** 2
        return map(self.bodies.__getitem__, close.nonzero()[0].tolist())
