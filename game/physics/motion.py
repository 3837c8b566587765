"""One tick of motion: fly each body, and settle its contacts in the order that they happen."""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import Any, Protocol, TypeVar

from game.physics.arena import Arena, Contact, Surface, direction
from game.physics.body import NOWHERE, Body
from game.physics.cap import CATCH_LINE
from game.physics.grid import Cell
from game.physics.impulses import collide, is_gentle, lean, reflect
from game.physics.neighbours import Pairs, close_pairs, close_to
from game.physics.piles import ease_apart, wake_the_unsupported
from game.physics.sweeps import time_of_impact

CROWD = 24  # from this many bodies, numpy finds their neighbours sooner
SQUEEZED = 4  # contacts between two bodies in one tick
MOST_CONTACTS = 8  # for one body in one tick; then it is jammed, and waits for the next

B = TypeVar("B", bound=Body, contravariant=True)
Around = Callable[[Body, float], Sequence[Body]]  # those that a body might meet within a time


class Referee(Protocol[B]):
    """Whoever decides what contacts mean. `speed` is the speed into the surface."""

    def on_scenery(self, body: B, surface: Surface, speed: float, /) -> None: ...

    def on_tile(self, body: B, cell: Cell, speed: float, /) -> bool:
        """Return True for a bounce. To let the body through, remove the tile."""

    def on_bump(self, a: B, b: B, speed: float, /) -> None: ...


def advance(bodies: Sequence[B], arena: Arena, time: float, referee: Referee[B]) -> bool:
    """Move every body on by `time`. Returns False if it is sure that there were no contacts."""
    # Most bodies on most ticks are in a clearing, and simply fly.
    busy: list[Body] = []
    asleep: list[Body] = []
    for body in bodies:
        if body.resting:
            if arena.cap.meets(body.x, body.y, body.radius):
                body.let_go()
            (asleep if body.resting else busy).append(body)
        elif not (body.fly(time, body.clearing) or body.fly(time, arena.survey(body))):
            busy.append(body)
        elif body.y - body.radius < CATCH_LINE and body.vy <= 0 and arena.cap.is_near(body, time):
            body.fly(-time)
            busy.append(body)

    pairs: Pairs = []
    around: Around = _nobody
    if len(bodies) > 1 and arena.bodies_collide and len(asleep) < len(bodies):
        if len(bodies) < CROWD:
            pairs, around = (
                close_pairs(bodies, busy + asleep, time),
                partial(close_to, bodies, time),
            )
        else:
            from game.physics.crowd import Crowd

            crowd = Crowd(bodies, busy + asleep, time)
            pairs, around = crowd.pairs, crowd.around
    if busy or pairs:
        _Tick(arena, time, referee, around).run(busy, pairs)
        return True
    return False


def _nobody(body: Body, time: float) -> Sequence[Body]:
    return ()


class _Tick:
    """The contacts of one tick, earliest first.

    Each body has its own clock, and is flown to the present only when it is looked at. A body
    with no clock has flown the whole tick already; it flies back if a neighbour turns out to
    meet it.
    """

    def __init__(self, arena: Arena, end: float, referee: Referee[Any], around: Around) -> None:
        self.arena = arena
        self.end = end
        self.referee = referee
        self.around = around
        self.now = 0.0
        self.clocks: dict[Body, float] = {}
        self.turns: dict[Body, int] = {}  # a forecast is stale once either body has turned again
        self.jammed: dict[Body, tuple[float, float]] = {}  # with the velocity to give back
        self.gone: set[Body] = set()
        self.queue: list[tuple[float, int, Body, int, Body | Contact, int]] = []
        self.tickets = count()  # equal times go in the order that they were forecast

    def run(self, busy: list[Body], pairs: Pairs) -> None:
        for body in busy:
            self.clocks[body] = 0.0
            self._forecast_scenery(body)
        pairs = [(a, b) for a, b in pairs if not (a.resting and b.resting)]
        for a, b in pairs:
            self._forecast_meeting(self._present(a), self._present(b))

        turns = self.turns
        while self.queue:
            time, _, body, turn, other, other_turn = heappop(self.queue)
            if turn != turns.get(body, 0):
                continue
            self.now = min(time, self.end)
            if isinstance(other, Contact):
                self._hit_scenery(self._present(body), other)
                self._turn(body)
            elif other_turn == turns.get(other, 0) and self.gone.isdisjoint((body, other)):
                self._meet(self._present(body), self._present(other))

        for body, clock in self.clocks.items():
            if not body.fly(self.end - clock, body.clearing):
                body.clearing = NOWHERE
                body.fly(self.end - clock)
            if body in self.jammed:
                # In a pile, the crush that jams a body takes its speed as a collision would.
                keep = self.arena.restitution if body.gravity else 1.0
                body.launch(keep * self.jammed[body][0], keep * self.jammed[body][1])
            elif not body.resting:
                body.let_go()
        if pairs:
            wake_the_unsupported(pairs)
            ease_apart(pairs, self.arena)

    def _present(self, body: Body) -> Body:
        clock = self.clocks.get(body, self.end)
        if clock != self.now:
            body.fly(self.now - clock)
            self.clocks[body] = self.now
        return body

    def _turn(self, body: Body, turns_next: Body | None = None) -> None:
        """The body has a new course: forecast it, but not against one that is about to turn."""
        turns = self.turns[body] = self.turns.get(body, 0) + 1
        self.clocks[body] = self.now
        if turns >= MOST_CONTACTS and not body.resting:
            self.jammed[body] = body.vx, body.vy
            body.halt()
        elif not body.resting:
            self._forecast_scenery(body)
        for other in self.around(body, self.end - self.now):
            if (
                other is not body
                and other is not turns_next
                and not (body.resting and other.resting)
            ):
                self._forecast_meeting(body, self._present(other))

    def _expect(self, time: float, body: Body, other: Body | Contact, other_turn: int = 0) -> None:
        turn = self.turns.get(body, 0)
        heappush(self.queue, (self.now + time, next(self.tickets), body, turn, other, other_turn))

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
            self._expect(share * time, a, b, self.turns.get(b, 0))

    def _hit_scenery(self, body: Body, contact: Contact) -> None:
        arena, surface = self.arena, contact.surface
        nx, ny = arena.normal(body, contact)
        speed = -(body.vx * nx + body.vy * ny)
        if surface is Surface.TILE:
            cells = [cell for cell in contact.cells if cell in arena.grid]
            bounces = [self.referee.on_tile(body, cell, speed) for cell in cells]
            if any(bounces):
                lands = body.gravity and ny > 0
                self._bounce(body, nx, ny, speed, arena.damping if lands else 1.0)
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
            damps = surface is Surface.CEILING or (surface is Surface.FLOOR and arena.solid_floor)
            self._bounce(body, nx, ny, speed, arena.damping if damps else 1.0)
            arena.keep_inside(body, surface)
        self.referee.on_scenery(body, surface, speed)

    def _bounce(self, body: Body, nx: float, ny: float, speed: float, keep: float) -> None:
        if is_gentle(speed * keep, -(body.ax * nx + body.ay * ny)):
            lean(body, nx, ny, self.end)
        else:
            reflect(body, nx, ny, keep)

    def _meet(self, a: Body, b: Body) -> None:
        nx, ny = direction(a.x - b.x, a.y - b.y)
        jam = a in self.jammed or b in self.jammed
        for body in (a, b) if jam else ():
            body.launch(*self.jammed.get(body, (body.vx, body.vy)))
            self.turns[body] = max(self.turns.get(body, 0), MOST_CONTACTS)

        speed = (b.vx - a.vx) * nx + (b.vy - a.vy) * ny
        # Only a body with the ground under it can be pressed on, and the ground takes the load.
        if is_gentle(speed, (b.ax - a.ax) * nx + (b.ay - a.ay) * ny):
            if lean(a, nx, ny, self.end):
                self._turn(a)
            if lean(b, -nx, -ny, self.end):
                self._turn(b)
        elif speed > 0 or jam:
            # Soft bodies packed tight would trade ever smaller blows without end, so one that is
            # already squeezed in this tick passes the blow on whole.
            squeezed = self.turns.get(a, 0) + self.turns.get(b, 0) >= SQUEEZED
            collide(a, b, nx, ny, 1.0 if squeezed else self.arena.restitution)
            self.referee.on_bump(a, b, speed)
            self._turn(a, b)
            self._turn(b)
