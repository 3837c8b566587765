"""One tick of motion: fly each body, and settle its contacts in the order that they happen."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count
from math import hypot
from typing import Any, Protocol, TypeVar

from game.physics.arena import Arena, direction
from game.physics.body import NOWHERE, Body
from game.physics.broad_phase import BroadPhase, Pairs
from game.physics.cap import CATCH_LINE
from game.physics.contacts import Contact, Surface
from game.physics.edges import bounce_off_edge
from game.physics.grid import Cell
from game.physics.impulses import bounce, collide, is_gentle, lean, reflect
from game.physics.piles import ease_apart, wake_the_unsupported
from game.physics.sweeps import EPSILON, time_of_impact

CROWD = 24  # from this many bodies, numpy finds their neighbours sooner
SQUEEZED = 4  # contacts between two bodies in one tick
MOST_CONTACTS = 8  # for one body in one tick; then it is jammed, and waits for the next

B = TypeVar("B", bound=Body, contravariant=True)


class Referee(Protocol[B]):
    """Whoever decides what contacts mean. `speed` is the speed into the surface."""

    def on_scenery(self, body: B, surface: Surface, speed: float, /) -> None: ...

    def on_tile(self, body: B, cell: Cell, speed: float, /) -> bool:
        """Return True for a bounce. To let the body through, remove the tile."""

    def on_bump(self, a: B, b: B, speed: float, /) -> None: ...


def advance(bodies: Sequence[B], arena: Arena, time: float, referee: Referee[B]) -> bool:
    """Move every body on by `time`. It returns False if there was certainly no contact."""
    # Most bodies are in free space, and simply fly. The others stay where they are for now.
    unflown: list[Body] = []
    for body in bodies:
        if body.resting:
            if arena.cap.meets(body.x, body.y, body.radius):
                body.let_go()
            unflown.append(body)
        elif not (body.fly(time, body.free_space) or body.fly(time, arena.find_free_space(body))):
            unflown.append(body)
        elif body.y - body.radius < CATCH_LINE and body.vy <= 0 and arena.cap.is_near(body, time):
            body.fly(-time)
            unflown.append(body)

    if len(bodies) > 1 and arena.bodies_collide:
        return _advance_together(bodies, unflown, arena, time, referee)
    if unflown:
        _Tick(arena, time, referee, None).run(unflown, [])
        return True
    return False


def broad_phase_for(count: int) -> type[BroadPhase]:
    if count < CROWD:
        return BroadPhase
    from game.physics.crowd import Crowd

    return Crowd


def _advance_together(
    bodies: Sequence[B], unflown: list[Body], arena: Arena, time: float, referee: Referee[B]
) -> bool:
    if len(unflown) == len(bodies) and all(body.resting for body in bodies):
        return False
    broad_phase = broad_phase_for(len(bodies))(bodies, unflown, time)
    pairs = broad_phase.pairs and _worth_forecasting(broad_phase.pairs, set(unflown), time)
    if not (unflown or pairs or broad_phase.heap):
        return False
    _Tick(arena, time, referee, broad_phase).run(unflown, pairs)
    wake_the_unsupported(pairs)
    ease_apart(pairs + broad_phase.heap, arena)
    return True


def _worth_forecasting(pairs: Pairs, unflown: set[Body], time: float) -> Pairs:
    return [
        (a, b)
        for a, b in pairs
        if not (a.resting and b.resting)
        and (a in unflown or b in unflown or _have_touched(a, b, time))
    ]


def _have_touched(a: Body, b: Body, time: float) -> bool:
    """Did two bodies touch in the `time` for which they have just flown freely?"""
    x, y, distance = a.x - b.x, a.y - b.y, a.radius + b.radius + EPSILON
    back_x, back_y = (b.vx - a.vx) * time, (b.vy - a.vy) * time
    return hypot(x, y) < distance or time_of_impact(x, y, back_x, back_y, distance) <= 1


class _Tick:
    """The contacts of one tick, in the order of their times of impact.

    Each body has its own clock, and is flown to the present only when it is looked at. A body
    with no clock has flown the whole tick already; it flies back if a neighbour turns out to
    meet it.
    """

    def __init__(
        self, arena: Arena, end: float, referee: Referee[Any], broad_phase: BroadPhase | None
    ) -> None:
        self.arena = arena
        self.end = end
        self.referee = referee
        self.broad_phase = broad_phase  # None if bodies can't meet each other
        self.now = 0.0
        self.clocks: dict[Body, float] = {}
        self.contacts: dict[Body, int] = {}  # so far. A new one cancels those that are queued
        self.jammed: dict[Body, tuple[float, float]] = {}  # with the velocity that each had
        self.gone: set[Body] = set()
        self.queue: list[tuple[float, int, Body, int, Body | Contact, int]] = []
        self.tickets = count()  # equal times go in the order that they were forecast

    def run(self, unflown: list[Body], pairs: Pairs) -> None:
        for body in unflown:
            if not body.resting:
                self.clocks[body] = 0.0
                self._forecast_scenery(body)
        for a, b in pairs:
            self._forecast_meeting(self._present(a), self._present(b))

        contacts = self.contacts
        while self.queue:
            time, _, body, body_contacts, other, other_contacts = heappop(self.queue)
            if body_contacts != contacts.get(body, 0):
                continue
            self.now = min(time, self.end)
            if isinstance(other, Contact):
                self._hit_scenery(self._present(body), other)
                self._change_course(body)
            elif other_contacts == contacts.get(other, 0) and self.gone.isdisjoint((body, other)):
                self._meet(self._present(body), self._present(other))
        self._finish()

    def _finish(self) -> None:
        for body, clock in self.clocks.items():
            if not body.fly(self.end - clock, body.free_space):
                body.free_space = NOWHERE
                body.fly(self.end - clock)
            if body in self.jammed:
                # Under gravity, a jammed body loses speed as it would in a collision.
                keep = self.arena.restitution if body.gravity else 1.0
                body.launch(keep * self.jammed[body][0], keep * self.jammed[body][1])
            elif not body.resting:
                body.let_go()

    def _present(self, body: Body) -> Body:
        clock = self.clocks.get(body, self.end)
        if clock != self.now:
            body.fly(self.now - clock)
            self.clocks[body] = self.now
        return body

    def _change_course(self, body: Body, partner: Body | None = None) -> None:
        """Queue the next contacts of a body that has just bounced, except with its `partner`."""
        contacts = self.contacts[body] = self.contacts.get(body, 0) + 1
        self.clocks[body] = self.now
        if contacts >= MOST_CONTACTS and not body.resting:
            self.jammed[body] = body.vx, body.vy
            body.halt()
        elif not body.resting:
            self._forecast_scenery(body)
        if self.broad_phase:
            for other in self.broad_phase.around(body, self.end - self.now):
                if other is not partner and not (body.resting and other.resting):
                    self._forecast_meeting(body, self._present(other))

    def _expect(self, time: float, body: Body, other: Body | Contact, others: int = 0) -> None:
        """Queue a contact, with the number that each body has had by now."""
        own = self.contacts.get(body, 0)
        heappush(self.queue, (self.now + time, next(self.tickets), body, own, other, others))

    def _forecast_scenery(self, body: Body) -> None:
        contact = self.arena.next_contact(body, self.end - self.now)
        if contact:
            self._expect(contact.time, body, contact)

    def _forecast_meeting(self, a: Body, b: Body) -> None:
        # Two bodies in free fall close in a straight line. If one is supported it is a slight
        # curve, and the chord stands in for it.
        self.arena.effort += 1
        time = self.end - self.now
        move_x = (a.vx - b.vx + (a.ax - b.ax) * 0.5 * time) * time
        move_y = (a.vy - b.vy + (a.ay - b.ay) * 0.5 * time) * time
        share = time_of_impact(a.x - b.x, a.y - b.y, move_x, move_y, a.radius + b.radius)
        if share <= 1:
            self._expect(share * time, a, b, self.contacts.get(b, 0))

    def _hit_scenery(self, body: Body, contact: Contact) -> None:
        arena, surface = self.arena, contact.surface
        nx, ny = arena.normal(body, contact)
        speed = -(body.vx * nx + body.vy * ny)
        if surface is Surface.TILE:
            cells = [cell for cell in contact.cells if cell in arena.grid]
            bounces = [self.referee.on_tile(body, cell, speed) for cell in cells]
            if any(bounces):
                lands = body.gravity and ny > 0
                bounce(body, nx, ny, arena.damping if lands else 1.0, self.end)
            return

        if surface is Surface.CAP:
            body.launch(*arena.cap.rebound(body.x))
        elif surface is Surface.OWL:
            reflect(body, nx, ny, 1.0)
        elif surface is Surface.GONE:
            self.gone.add(body)
            body.halt()
            body.resting = True
        else:
            bounce_off_edge(body, contact, arena, self.end)
        self.referee.on_scenery(body, surface, speed)

    def _meet(self, a: Body, b: Body) -> None:
        nx, ny = direction(a.x - b.x, a.y - b.y)
        jam = a in self.jammed or b in self.jammed
        for body in (a, b) if jam else ():
            body.launch(*self.jammed.get(body, (body.vx, body.vy)))
            self.contacts[body] = max(self.contacts.get(body, 0), MOST_CONTACTS)

        speed = (b.vx - a.vx) * nx + (b.vy - a.vy) * ny
        # If one body presses gently on a supported one, it rolls on it and doesn't bounce.
        if is_gentle(speed, (b.ax - a.ax) * nx + (b.ay - a.ay) * ny):
            if lean(a, nx, ny, self.end):
                self._change_course(a)
            if lean(b, -nx, -ny, self.end):
                self._change_course(b)
        elif speed > 0 or jam:
            # Inelastic bodies that are packed tight would collide without end. So after a few
            # contacts in one tick, their collisions are elastic.
            squeezed = self.contacts.get(a, 0) + self.contacts.get(b, 0) >= SQUEEZED
            collide(a, b, nx, ny, 1.0 if squeezed else self.arena.restitution)
            self.referee.on_bump(a, b, speed)
            self._change_course(a, b)
            self._change_course(b)
