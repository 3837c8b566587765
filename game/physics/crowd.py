"""The broad phase for many bodies. It is its own file so that a few bears never load numpy."""

from bisect import bisect
from collections.abc import Sequence
from math import hypot, inf

import numpy as np
from numpy.typing import NDArray

from game.physics.body import Body
from game.physics.broad_phase import BroadPhase, Pairs
from game.physics.piles import DEEPEST_OVERLAP
from game.physics.sweeps import EPSILON

GIANTS = 8  # at most
MOST_OVERLAPS = 1000  # pairs. With more, bodies that are inside others don't collide

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]


class Crowd(BroadPhase):
    """Each body has a bounding circle, which holds everywhere that it can be during the tick."""

    def __init__(self, bodies: Sequence[Body], tick: float) -> None:
        super().__init__(bodies, tick)
        count = len(bodies)
        x = np.fromiter([body.x for body in bodies], float, count)
        y = np.fromiter([body.y for body in bodies], float, count)
        radius = np.fromiter([body.radius for body in bodies], float, count)
        move_x = np.fromiter([body.vx for body in bodies], float, count) * tick
        move_y = np.fromiter([body.vy for body in bodies], float, count) * tick
        extent = radius + np.sqrt(move_x**2 + move_y**2) + bodies[0].gravity * tick * tick

        # From here on the bodies are in the order of their circles' left edges.
        order = (x - extent).argsort(kind="stable")
        self._columns = np.array([x, y, radius, move_x, move_y, extent])[:, order]
        x, y, *_, extent = self._columns
        self.bodies = [bodies[index] for index in order.tolist()]
        self._index = dict(zip(self.bodies, range(count), strict=True))
        self._lefts, self._xs, self._ys = (x - extent).tolist(), x.tolist(), y.tolist()
        self._extents = extent.tolist()

        # A few giants are always looked at, so that they don't widen every search.
        giant = extent > 2 * np.partition(extent, -GIANTS - 1)[-GIANTS - 1]
        self._giants: list[int] = giant.nonzero()[0].tolist()
        self._widest = float(extent[~giant].max())
        self._grown = 0.0  # the most that any circle has grown since

    def pairs(self, unflown: set[Body]) -> Pairs:
        x, y, radius, move_x, move_y, extent = self._columns
        a, b = _overlapping_boxes(x, y, extent)
        dx, dy, touching = x[a] - x[b], y[a] - y[b], radius[a] + radius[b]
        distance = np.sqrt(dx * dx + dy * dy)
        close = distance < extent[a] + extent[b]

        # Two that have flown freely can have met only if they were close halfway through the tick.
        mx, my = move_x[a] - move_x[b], move_y[a] - move_y[b]
        half_move = np.sqrt(mx * mx + my * my) / 2
        halfway = np.sqrt((dx - mx / 2) ** 2 + (dy - my / 2) ** 2)
        held = np.zeros(len(x), bool)
        held[[self._index[body] for body in unflown]] = True
        close &= held[a] | held[b] | (halfway < touching + half_move + EPSILON)

        inside = (distance < touching - 2 * half_move - DEEPEST_OVERLAP).nonzero()[0]
        if len(inside) > MOST_OVERLAPS:
            crushed = self._crush(a[inside], b[inside])
            close &= ~(crushed[a] | crushed[b])
        return self._bodies_at(a[close], b[close])

    def around(self, body: Body, time: float) -> list[Body]:
        x, y, extent, index = body.x, body.y, body.extent(time), self._index[body]
        xs, ys, extents = self._xs, self._ys, self._extents
        if extents[index] == -inf:
            return []
        # Its circle keeps its centre, and so its place in the order, but grows to hold the course.
        needed = hypot(x - xs[index], y - ys[index]) + extent
        if needed > extents[index]:
            self._grown = max(self._grown, needed - (xs[index] - self._lefts[index]))
            extents[index] = needed
        far = extent + self._grown
        first, last = bisect(self._lefts, x - far - 2 * self._widest), bisect(self._lefts, x + far)
        low, high = y - far - self._widest, y + far + self._widest
        near = [i for i in range(first, last) if low < ys[i] < high]
        if self._giants:
            near += [i for i in self._giants if i not in near]
        return [self.bodies[i] for i in near if hypot(xs[i] - x, ys[i] - y) < extents[i] + extent]

    def _crush(self, a: Indexes, b: Indexes) -> NDArray[np.bool_]:
        """Settling a heap of bodies that are inside each other would take the square of its size.

        So they have no circle until they have thinned out, and a sample of them is eased apart.
        """
        crushed = np.zeros(len(self.bodies), bool)
        crushed[a] = crushed[b] = True
        self._extents = np.where(crushed, -inf, self._extents).tolist()
        step = len(a) // MOST_OVERLAPS
        self.crushed = self._bodies_at(a[::step], b[::step])
        return crushed

    def _bodies_at(self, a: Indexes, b: Indexes) -> Pairs:
        body = self.bodies.__getitem__
        return list(zip(map(body, a.tolist()), map(body, b.tolist()), strict=True))


def _overlapping_boxes(x: Floats, y: Floats, extent: Floats) -> tuple[Indexes, Indexes]:
    """Sweep and prune: a box can only overlap the run of later boxes that start inside it."""
    nexts = np.arange(1, len(x) + 1)
    runs = (x - extent).searchsorted(x + extent) - nexts
    a = (nexts - 1).repeat(runs)
    b = np.arange(len(a)) + (nexts + runs - runs.cumsum()).repeat(runs)
    level = (abs(y.repeat(runs) - y[b]) < extent.repeat(runs) + extent[b]).nonzero()
    return a[level], b[level]
