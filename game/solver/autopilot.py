"""Playing from one decision to the next, as a quick and careful person could."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import ceil, copysign, inf
from typing import NamedTuple

from game.physics import time_to_land
from game.physics.cap import CATCH_LINE
from game.rules import TICK_RATE, Command, World
from game.rules.events import Caught, Event
from game.rules.tuning import DROP_RADIUS, PICKUP_FALL, TICK
from game.solver.budget import Budget

TOP_SPEED = 10.0  # px a tick: 1,200 px/s
AIM_MARGIN = 0.2  # of a zone's width: how far from the next zone each catch must be
MOST_AIMED_BEARS = 5  # with more, some land on the cap unplanned, wherever they happen to
SERVES = 4  # tried each time that a serve is chosen
GOLDEN_RATIO = 0.618034  # its multiples spread evenly between 0 and 1, however many are taken
LONGEST_STRIDE = 40  # ticks played without looking for the next arrival
SNAPSHOT_EVERY = 40  # ticks
LONGEST_WATCH = 30 * TICK_RATE  # ticks

History = tuple["History", list[Command]] | None


class Run(NamedTuple):
    """A world, and the commands that led to it. Runs that branch share their history."""

    world: World
    commands: list[Command]  # since it branched
    history: History

    def all_commands(self) -> list[Command]:
        pieces, history = [self.commands], self.history
        while history:
            history, piece = history
            pieces.append(piece)
        return [command for piece in reversed(pieces) for command in piece]


@dataclass
class Decision:
    """A run that has kept the mushroom still until a bear or a pickup is about to arrive."""

    run: Run
    snapshots: deque[tuple[World, int]]  # along the way, each with its count of commands
    landing: float | None = None  # the x where it arrives
    is_pickup: bool = False


class Autopilot:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.most_catches = inf  # a run that takes more is dropped
        self._serve_numbers = count()

    def choices(self, decision: Decision) -> Iterator[Decision]:
        """Try each thing that a player could do, up to the next decision."""
        waiting = decision.run.world.mushroom.waiting
        for run in self._serves(decision.run) if waiting else self._catches(decision):
            if run and (outcome := self.watch(run)):
                yield outcome

    def watch(self, run: Run) -> Decision | None:
        """Play on with the mushroom still. None if the run goes wrong."""
        world, still = run.world, Command(run.world.mushroom.x)
        enough_to_cross_the_field = ceil(world.arena.width / TOP_SPEED / SNAPSHOT_EVERY) + 1
        decision = Decision(run, deque(maxlen=enough_to_cross_the_field))
        end, snapshot_due = world.tick + LONGEST_WATCH, 0
        while world.status == "playing" and not world.mushroom.waiting and world.tick < end:
            if world.tick >= snapshot_due and (not snapshot_due or _is_anything_falling(world)):
                decision.snapshots.append((self.budget.copy(world), len(run.commands)))
                snapshot_due = world.tick + SNAPSHOT_EVERY
            stride = _ticks_to_arrival(world, decision)
            if not stride:
                break
            if not self._play(run, [still] * stride):
                return None
        return decision

    def _serves(self, run: Run) -> Iterator[Run | None]:
        """Serve every waiting bear. A serve can be from anywhere, so each try is a new place."""
        mushroom = run.world.mushroom
        room = run.world.arena.width - mushroom.width
        queue = sum(not bear.stuck for bear in mushroom.waiting)
        for _ in range(SERVES):
            x, commands = mushroom.x, []
            for served in range(max(queue, 1)):
                if not served or queue <= MOST_AIMED_BEARS:  # for a long queue, hold serve down
                    number = next(self._serve_numbers)
                    place = mushroom.width / 2 + room * ((0.5 + number * GOLDEN_RATIO) % 1)
                    commands += _glide(x, place)
                    x, side = place, -1 if number % 2 else 1
                commands.append(Command(x, serve=True, side=side))
            yield self._branch(run.world, (run.history, run.commands), commands)

    def _catches(self, decision: Decision) -> Iterator[Run | None]:
        run, world = decision.run, decision.run.world
        for x in _aims(decision):
            # Go back just far enough to glide there in time, and stay until it has arrived.
            moves = _glide(world.mushroom.x, x)
            for snapshot, done in reversed(decision.snapshots):
                if (spare := world.tick - snapshot.tick - len(moves)) >= 0:
                    history = (run.history, run.commands[:done])
                    yield self._branch(snapshot, history, moves + [Command(x)] * (spare + 3))
                    break
        can_let_go = _bears_to_catch(world) > 1 or world.arena.solid_floor or world.arena.net
        if can_let_go or decision.is_pickup or decision.landing is None:
            yield self._branch(world, (run.history, run.commands), [Command(world.mushroom.x)] * 3)

    def _branch(self, world: World, history: History, commands: list[Command]) -> Run | None:
        run = Run(self.budget.copy(world), [], history)
        return run if self._play(run, commands) else None

    def _play(self, run: Run, commands: list[Command]) -> bool:
        """False if a life is lost, a catch is too close to call, or there are too many catches."""
        world = run.world
        start = world.tick
        for event in self.budget.play(world, commands):
            if _is_too_close(world, event):
                return False
        run.commands.extend(commands[: world.tick - start])
        return not world.lives_lost and world.catches <= self.most_catches


def _bears_to_catch(world: World) -> int:
    """Twins leave before they reach the cap."""
    return sum(bear.twin_of is None for bear in world.bears)


def _is_anything_falling(world: World) -> bool:
    return bool(world.drops) or any(bear.vy < 0 for bear in world.bears)


def _ticks_to_arrival(world: World, decision: Decision) -> int:
    """How many ticks can pass before anything arrives. At 0, the arrival is put in `decision`."""
    stride = LONGEST_STRIDE
    if not world.level.mushroom:
        return stride
    for bear in world.bears:
        height = bear.y - bear.radius - CATCH_LINE
        if height < 0 and bear.vy <= 0:
            continue  # it has gone by
        # A bounce may turn the bear round at any moment, so only its speed is relied on.
        fastest = max(abs(bear.vy), world.level.speed) + bear.gravity * LONGEST_STRIDE * TICK
        ticks = int(abs(height) / (fastest * TICK))
        if ticks <= 1 and height >= 0 and (time := time_to_land(bear)) < 1.5 * TICK:
            decision.landing = bear.x + bear.vx * time
            return 0
        stride = min(stride, max(ticks - 1, 1))
    for drop in world.drops:
        height = drop.y - DROP_RADIUS - CATCH_LINE
        ticks = int(height / (PICKUP_FALL * world.arena.height * TICK))
        if height >= 0:
            if not ticks:
                decision.landing, decision.is_pickup = drop.x, True
            stride = min(stride, ticks)
    return stride


def _aims(decision: Decision) -> Iterator[float]:
    """Where to put the mushroom: under a pickup, or each zone under a bear."""
    if decision.landing is None:
        return
    world, mushroom = decision.run.world, decision.run.world.mushroom
    if decision.is_pickup:
        places, leeway = [mushroom.kept_inside(decision.landing)], mushroom.width / 2
    else:
        places = list(mushroom.places_under(decision.landing).values())
        leeway = mushroom.zone_width / 2
    furthest = (world.tick - decision.snapshots[0][0].tick) * TOP_SPEED
    for place in places:
        x = min(max(place, mushroom.x - furthest), mushroom.x + furthest)
        if abs(x - place) <= leeway:
            yield x


def _glide(start: float, end: float) -> list[Command]:
    ticks, step = ceil(abs(end - start) / TOP_SPEED), copysign(TOP_SPEED, end - start)
    return [Command(start + step * tick) for tick in range(1, ticks)] + [Command(end)] * (ticks > 0)


def _is_too_close(world: World, event: Event) -> bool:
    """Is this a catch that a slightly different hand would miss, or put on another zone?"""
    if not isinstance(event, Caught) or _bears_to_catch(world) > MOST_AIMED_BEARS:
        return False
    mushroom = world.mushroom
    margin = AIM_MARGIN * mushroom.zone_width
    overhangs = abs(event.x - mushroom.x) > mushroom.width / 2
    return overhangs or mushroom.zone_at(event.x - margin) != mushroom.zone_at(event.x + margin)
