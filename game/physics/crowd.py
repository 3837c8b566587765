"""The broad phase for many bodies. It is its own file so that a few bears never load numpy."""

from bisect import bisect
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.physics.body import Body
from game.physics.broad_phase import BroadPhase
from game.physics.piles import DEEPEST_OVERLAP
from game.physics.sweeps import EPSILON

GIANTS = 8  # at most: bodies so much larger or faster than the rest that they are kept apart
MOST_OVERLAPS = 1000  # pairs of bodies inside each other. More than this are a heap

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]


class Crowd(BroadPhase):
    def __init__(self, bodies: Sequence[Body], unflown: list[Body], tick: float) -> None:
        self.bodies, self.tick, self.heap = bodies, tick, []
        self._in_heap: set[Body] = set()

        # Where each body was at the start of the tick, and how far it can get from there.
        count = len(bodies)
        flown = ~np.fromiter(map(set(unflown).__contains__, bodies), bool, count)
        move_x = np.fromiter([body.vx for body in bodies], float, count) * tick
        move_y = np.fromiter([body.vy for body in bodies], float, count) * tick
        x = np.fromiter([body.x for body in bodies], float, count) - move_x * flown
        y = np.fromiter([body.y for body in bodies], float, count) - move_y * flown
        radius = np.fromiter([body.radius for body in bodies], float, count)
        extent = radius + _length(move_x, move_y) + 2 * bodies[0].gravity * tick * tick

        order = (x - extent).argsort(kind="stable")
        a, b = (order[each] for each in _overlapping_boxes(x[order], y[order], extent[order]))
        dx, dy, touching = x[a] - x[b], y[a] - y[b], radius[a] + radius[b]
        distance = _length(dx, dy)
        inside = distance < touching - 2 * DEEPEST_OVERLAP
        if np.count_nonzero(inside) > MOST_OVERLAPS:
            in_heap = self._set_aside(a[inside], b[inside])
            order, clear = order[~in_heap[order]], ~(in_heap[a] | in_heap[b])
            a, b, dx, dy, touching, distance = (
                column[clear] for column in (a, b, dx, dy, touching, distance)
            )

        # Two that have flown freely can have met only if they were close halfway through the tick.
        half_x, half_y = (move_x[a] - move_x[b]) / 2, (move_y[a] - move_y[b]) / 2
        halfway = _length(dx + half_x, dy + half_y) - _length(half_x, half_y) - EPSILON
        close = np.where(flown[a] & flown[b], halfway < touching, distance < extent[a] + extent[b])
        self.pairs = list(zip(self._at(a[close]), self._at(b[close]), strict=True))

        # Kept for `around`. A few giants are always looked at, so that they widen no search.
        giant = extent > 2 * np.partition(extent, -GIANTS - 1)[-GIANTS - 1]
        self._giants = self._at(order[giant[order]])
        order = order[~giant[order]]
        self._in_order = self._at(order)
        self._lefts: list[float] = (x - extent)[order].tolist()
        self._widest = float(extent[~giant].max())
        self._strayed = 0.0  # px: the furthest that any new course can take a body in this tick

    def _candidates(self, body: Body, extent: float) -> Sequence[Body]:
        if body in self._in_heap:
            return ()
        self._strayed = max(self._strayed, body.extent(self.tick) - body.radius)
        far, widest = extent + self._strayed, self._widest
        first = bisect(self._lefts, body.x - far - 2 * widest)
        last = bisect(self._lefts, body.x + far)
        low, high = body.y - far - widest, body.y + far + widest
        return [each for each in self._in_order[first:last] if low < each.y < high] + self._giants

    def _set_aside(self, a: Indexes, b: Indexes) -> NDArray[np.bool_]:
        """Settling a heap of bodies that are inside each other would cost the square of its size.

        So they don't collide until it has thinned out, and a sample of them is eased apart.
        """
        in_heap = np.zeros(len(self.bodies), bool)
        in_heap[a] = in_heap[b] = True
        self._in_heap = set(self._at(in_heap.nonzero()[0]))
        step = len(a) // MOST_OVERLAPS
        self.heap = list(zip(self._at(a[::step]), self._at(b[::step]), strict=True))
        return in_heap

    def _at(self, indexes: Indexes) -> list[Body]:
        bodies = self.bodies
        return [bodies[index] for index in indexes.tolist()]


def _overlapping_boxes(x: Floats, y: Floats, extent: Floats) -> tuple[Indexes, Indexes]:
    """Sweep and prune. In the order of left edges, a box overlaps only those that start in it."""
    nexts = np.arange(1, len(x) + 1)
    runs = (x - extent).searchsorted(x + extent) - nexts
    a = (nexts - 1).repeat(runs)
    b = np.arange(len(a)) + (nexts + runs - runs.cumsum()).repeat(runs)
    level = (abs(y.repeat(runs) - y[b]) < extent.repeat(runs) + extent[b]).nonzero()
    return a[level], b[level]


def _length(x: Floats, y: Floats) -> Floats:
    return np.sqrt(x * x + y * y)  # several times quicker than np.hypot
