"""Playing from one decision to the next, as a quick and careful person could."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, copysign
from typing import NamedTuple

from game.physics.cap import CATCH_LINE
from game.rules import TICK_RATE, Command, World
from game.rules.events import Caught, Event
from game.rules.tuning import DROP_RADIUS, PICKUP_FALL, TICK
from game.solver.budget import Budget

TOP_SPEED = 10.0  # px a tick: 1,200 px/s
AIM_MARGIN = 0.05  # of the cap's width: how far inside its quarter each catch must be
MOST_AIMED_BEARS = 5  # with more, some land on the cap unplanned, wherever they happen to
BRINK = CATCH_LINE + 0.25  # px: just above where a falling box meets the cap
LONGEST_STRIDE = 40  # ticks played without looking for the next arrival
SNAPSHOT_EVERY = 40  # ticks
LONGEST_WATCH = 30 * TICK_RATE  # ticks


class Run(NamedTuple):
    """A world, and the commands that led to it. Runs that branch share their past."""

    world: World
    commands: list[Command]
    past: "Trail"


Trail = tuple["Trail", list[Command]] | None


def commands_of(run: Run) -> list[Command]:
    pieces, trail = [run.commands], run.past
    while trail:
        trail, piece = trail
        pieces.append(piece)
    return [command for piece in reversed(pieces) for command in piece]


@dataclass
class Decision:
    """A run that has kept the mushroom still until a bear or a pickup is about to arrive."""

    run: Run
    snapshots: list[tuple[World, int]]  # along the way, each with its count of commands
    landing: float | None = None  # the x where it arrives
    is_pickup: bool = False


class Autopilot:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget

    def choices(self, decision: Decision, serves: int) -> Iterator[Decision]:
        """Try each thing that a player could do, up to the next decision."""
        world = decision.run.world
        runs = (
            self._serves(decision.run, serves)
            if world.mushroom.waiting
            else self._catches(decision)
        )
        for run in runs:
            if run and (outcome := self.watch(run)):
                yield outcome

    def watch(self, run: Run) -> Decision | None:
        """Play on with the mushroom still. None if the run goes wrong."""
        world, still = run.world, Command(run.world.mushroom.x)
        decision = Decision(run, [])
        for_now, snapshot_due = world.tick + LONGEST_WATCH, 0
        while world.status == "playing" and not world.mushroom.waiting and world.tick < for_now:
            if world.tick >= snapshot_due:
                decision.snapshots.append((self.budget.copy(world), len(run.commands)))
                snapshot_due = world.tick + SNAPSHOT_EVERY
            stride = _look_out(world, decision)
            if not stride:
                break
            if not self._play(run, [still] * stride):
                return None
        return decision

    def _serves(self, run: Run, places: int) -> Iterator[Run | None]:
        arena = run.world.arena
        for place in range(places):
            x = arena.cap.width / 2 + (arena.width - arena.cap.width) * (place + 0.5) / places
            for side in (1,) if run.world.mushroom.waiting[0].stuck else (1, -1):
                commands = [*_glide(arena.cap.x, x), Command(x, serve=True, side=side)]
                yield self._branch(run.world, (run.past, run.commands), commands)

    def _catches(self, decision: Decision) -> Iterator[Run | None]:
        run, world = decision.run, decision.run.world
        for x in _aims(decision):
            # Go back just far enough to glide there in time.
            moves = _glide(world.mushroom.x, x)
            for snapshot, done in reversed(decision.snapshots):
                if (spare := world.tick - snapshot.tick - len(moves)) >= 0:
                    past = (run.past, run.commands[:done])
                    yield self._branch(snapshot, past, moves + [Command(x)] * (spare + 3))
                    break
        can_let_go = len(world.bears) > 1 or world.arena.solid_floor or world.arena.net
        if can_let_go or decision.is_pickup or decision.landing is None:
            yield self._branch(world, (run.past, run.commands), [Command(world.mushroom.x)] * 2)

    def _branch(self, world: World, past: Trail, commands: list[Command]) -> Run | None:
        run = Run(self.budget.copy(world), [], past)
        return run if self._play(run, commands) else None

    def _play(self, run: Run, commands: list[Command]) -> bool:
        """False if a life is lost, or a catch is too close to call."""
        world = run.world
        start = world.tick
        careful = all(_is_clean(world, event) for event in self.budget.play(world, commands))
        run.commands.extend(commands[: world.tick - start])
        return careful and not world.lives_lost


def _look_out(world: World, decision: Decision) -> int:
    """How many ticks can pass before anything arrives. At 0, the arrival is put in `decision`."""
    stride = LONGEST_STRIDE
    if not world.level.mushroom:
        return stride
    for bear in world.bears:
        height = bear.y - bear.radius - BRINK
        if 0 <= height < -bear.vy * TICK:
            decision.landing = bear.x + bear.vx * height / -bear.vy
            return 0
        if height >= 0 or bear.vy > 0:
            fastest = max(abs(bear.vy), world.level.speed) + bear.gravity * LONGEST_STRIDE * TICK
            stride = min(stride, max(1, int(abs(height) / (fastest * TICK))))
    for drop in world.drops:
        ticks = (drop.y - DROP_RADIUS - BRINK) / (PICKUP_FALL * world.arena.height * TICK)
        if 0 <= ticks < 1:
            decision.landing, decision.is_pickup = drop.x, True
            return 0
        if ticks >= 1:
            stride = min(stride, int(ticks))
    return stride


def _aims(decision: Decision) -> Iterator[float]:
    """Where to put the mushroom: under a pickup, or each quarter under a bear."""
    if decision.landing is None:
        return
    world = decision.run.world
    arena, half = world.arena, world.mushroom.width / 2
    time_to_move = (world.tick - decision.snapshots[0][0].tick) * TOP_SPEED
    leftmost = max(half, arena.cap.x - time_to_move)
    rightmost = min(arena.width - half, arena.cap.x + time_to_move)
    for t in (0.5,) if decision.is_pickup else (0.125, 0.375, 0.625, 0.875):
        wanted = decision.landing + (0.5 - t) * arena.cap.width
        x = min(max(wanted, leftmost), rightmost)
        if abs(x - wanted) <= (0.5 if decision.is_pickup else 0.125) * arena.cap.width:
            yield x


def _glide(start: float, end: float) -> list[Command]:
    ticks, step = ceil(abs(end - start) / TOP_SPEED), copysign(TOP_SPEED, end - start)
    return [Command(start + step * tick) for tick in range(1, ticks)] + [Command(end)] * (ticks > 0)


def _is_clean(world: World, event: Event) -> bool:
    if not isinstance(event, Caught) or len(world.bears) > MOST_AIMED_BEARS:
        return True
    t = (event.x - world.cap.left) / world.cap.width
    return 0 <= t <= 1 and all(abs(t - line) >= AIM_MARGIN for line in (0.25, 0.5, 0.75))
