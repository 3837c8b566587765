"""The scenery: edges, tiles, the cap and the owl. It answers "what does this body meet next?"."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot

from game.physics.body import NOWHERE, Body, Limits
from game.physics.cap import CAP_OVERLAP, CAP_TOP, CATCH_LINE, Cap
from game.physics.contacts import Contact, Surface
from game.physics.edges import Edges, edge_contacts
from game.physics.grid import Cell, Grid
from game.physics.sweeps import EPSILON, time_of_impact, time_to_cover

OWL_RADIUS = 28.0
MOST_BULGE = 0.1  # px: within one tick, a parabola rises less than this above its two ends
INSTANT = 1e-12  # s: contacts that are closer together than this count as happening together


@dataclass(slots=True, kw_only=True)
class Arena(Edges):
    grid: Grid
    cap: Cap
    restitution: float = 1.0
    bodies_collide: bool = True
    owl: tuple[float, float] | None = None
    effort: int = 0  # the work done so far, which the solver's budget counts. An empty tick is 1

    def has_room(self, x: float, y: float, radius: float) -> bool:
        """Is a body here inside the field, and outside every tile?"""
        inside = (
            radius <= x <= self.width - radius and radius - EPSILON <= y <= self.height - radius
        )
        return inside and self.grid.blocker(x, y, radius) is None

    def find_free_space(self, body: Body) -> Limits:
        """Give the body new limits, within which it can meet nothing but the cap."""
        radius = body.radius
        left, bottom, right, top = self.grid.free_space(body)
        bottom, top = max(bottom, radius), min(top, self.height - radius)
        if self.owl and body.y > self.owl[1]:
            bottom = max(bottom, self.owl[1] + OWL_RADIUS + radius)
        elif self.owl:
            top = min(top, self.owl[1] - OWL_RADIUS - radius)
        limits = max(left, radius), bottom, min(right, self.width - radius), top - MOST_BULGE
        body.free_space = limits if bottom < body.y < top - MOST_BULGE else NOWHERE
        return body.free_space

    def next_contact(self, body: Body, time: float) -> Contact | None:
        """The first thing that the body meets within `time`. Tiles met at once are one contact."""
        extent = body.extent(time) + EPSILON
        if body.y - extent >= CATCH_LINE and body.has_free_space(extent):
            return None
        first = None
        for contact in self._contacts(body, time, extent):
            if contact.time > time + INSTANT:
                continue
            if first is None or contact.time < first.time - INSTANT:
                first = contact
            elif contact.time < first.time + INSTANT and contact.cells:
                if first.cells and first.nx * contact.nx + first.ny * contact.ny == 1:
                    first = first._replace(cells=first.cells + contact.cells)
                elif first.cells and contact.ny:
                    first = contact  # exactly on a corner, it bounces off the top or bottom
        return first

    def _contacts(self, body: Body, time: float, extent: float) -> Iterator[Contact]:
        x, y, radius = body.x, body.y, body.radius
        is_falling = body.vy <= 0 or body.vy + body.ay * time <= 0
        if is_falling and y - extent < CATCH_LINE and self.cap.is_near(body, time):
            yield from self._cap_contact(body, time)
        if body.has_free_space(extent):
            return
        yield from edge_contacts(body, extent, self)
        if self.owl and abs(y - self.owl[1]) < extent + OWL_RADIUS:
            # Only the body's own velocity counts, so the owl can neither carry nor crush it.
            offset = x - self.owl[0], y - self.owl[1]
            share = time_of_impact(*offset, body.vx * time, body.vy * time, radius + OWL_RADIUS)
            if share <= 1:
                yield Contact(share * time, Surface.OWL)
        self.effort += 6 + int(extent / self.grid.size)
        for cell in self.grid.near(x, y, extent):
            self.effort += 2
            if cell in self.grid.round_cells:
                yield from self._round_contact(body, cell, time)
            else:
                yield from self._square_contacts(body, cell, time)

    def _cap_contact(self, body: Body, time: float) -> Iterator[Contact]:
        """The body may overlap the cap now, or just past its top, or just past its side."""
        margin = body.radius - 2 * CAP_OVERLAP - EPSILON
        side = 1 if body.x < self.cap.x else -1
        gap_x = abs(body.x - self.cap.x) - self.cap.width / 2 - margin
        for moment in (
            0.0,
            time_to_cover(body.y - CAP_TOP - margin, -body.vy, -body.ay),
            time_to_cover(gap_x, side * body.vx, side * body.ax),
        ):
            if moment <= time:
                then = body.ahead(moment)
                if then.vy <= 0 and self.cap.meets(then.x, then.y, body.radius):
                    yield Contact(moment, Surface.CAP, 0, 1)

    def _round_contact(self, body: Body, cell: Cell, time: float) -> Iterator[Contact]:
        centre_x, centre_y = self.grid.centre(cell)
        end = body.ahead(time)
        distance = body.radius + self.grid.size / 2
        share = time_of_impact(
            body.x - centre_x, body.y - centre_y, end.x - body.x, end.y - body.y, distance
        )
        if share <= 1:
            yield Contact(share * time, Surface.TILE, cells=(cell,))

    def _square_contacts(self, body: Body, cell: Cell, time: float) -> Iterator[Contact]:
        """Against squares a body is its box, so every bounce is along x or y."""
        centre_x, centre_y = self.grid.centre(cell)
        half = body.radius + self.grid.size / 2
        dx, dy = body.x - centre_x, body.y - centre_y
        for nx, ny in ((0, 1 if dy > 0 else -1), (1 if dx > 0 else -1, 0)):
            gap = dx * nx + dy * ny - half
            if gap < -EPSILON:
                continue
            moment = time_to_cover(gap, -body.vx * nx - body.vy * ny, -body.ax * nx - body.ay * ny)
            # Where two squares touch, the faces between them can't be hit.
            if moment > time + INSTANT or self.grid.has_square((cell[0] - ny, cell[1] + nx)):
                continue
            then = body.ahead(moment)
            along = then.x - centre_x if ny else then.y - centre_y
            drift = (then.vx or then.ax) if ny else (then.vy or then.ay)
            if abs(along) < half - EPSILON or (abs(along) < half + EPSILON and along * drift < 0):
                yield Contact(moment, Surface.TILE, nx, ny, (cell,))

    def normal(self, body: Body, contact: Contact) -> tuple[float, float]:
        """The normal of a contact that the body has now reached."""
        if contact.nx or contact.ny:
            return contact.nx, contact.ny
        x, y = self.grid.centre(contact.cells[0]) if contact.cells else self.owl or (0, 0)
        return direction(body.x - x, body.y - y)


def direction(x: float, y: float) -> tuple[float, float]:
    length = hypot(x, y)
    return (x / length, y / length) if length else (1.0, 0.0)
