"""Playing from one decision to the next, as a quick and careful person could."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from math import ceil, copysign, inf
from typing import NamedTuple

from game.physics import time_to_land
from game.physics.cap import CATCH_LINE
from game.physics.sweeps import EPSILON
from game.rules import STILL, TICK_RATE, Command, World
from game.rules.events import Caught, Event
from game.rules.flights import is_free
from game.rules.tuning import DROP_RADIUS, PICKUP_FALL, TICK
from game.solver.budget import LEAP, Budget, staying_still, tick_cost

TOP_SPEED = 10.0  # px a tick: 1,200 px/s
AIM_MARGIN = 0.2  # of a zone's width: how far from the next zone each catch must be
MOST_AIMED_BEARS = 5  # with more, some land on the cap unplanned, wherever they happen to
SERVES = 4  # tried each time that a serve is chosen
GOLDEN_RATIO = 0.618034  # its multiples spread evenly between 0 and 1, however many are taken
EARLY = 20  # ticks before a bear that the mushroom gets to its place, if there is time
GLIDE_COST = 1.5  # of the budget for each tick of a glide, with the contacts during it
LONGEST_WATCH = 30 * TICK_RATE  # ticks


class Move(NamedTuple):
    """The mushroom glides from one place to another, and then may serve."""

    tick: int  # when it sets off
    start: float
    end: float
    side: int = 0  # of the serve, or 0 for none

    @property
    def ticks(self) -> int:
        return ceil(abs(self.end - self.start) / TOP_SPEED)

    def commands(self) -> list[Command]:
        step = copysign(TOP_SPEED, self.end - self.start)
        glide = [Command(self.start + step * tick) for tick in range(1, self.ticks)]
        arrival = [Command(self.end)] * (self.ticks > 0)
        return glide + arrival + [Command(self.end, True, self.side)] * bool(self.side)


class Run(NamedTuple):
    """A world, and the moves that led to it. Between moves, the mushroom is still."""

    world: World
    moves: tuple[Move, ...] = ()

    def all_commands(self) -> list[Command]:
        commands = [STILL] * self.world.tick
        for move in self.moves:
            glide = move.commands()
            commands[move.tick : move.tick + len(glide)] = glide
        return commands[: self.world.tick]


@dataclass
class Decision:
    """A run that has kept the mushroom still until a bear or a pickup is about to arrive."""

    run: Run
    still_since: int  # tick
    world_then: World | None  # it is kept only if something was level with the cap at that tick
    low_until: int = 0  # the last tick when something was, which a gliding mushroom could meet
    landing: float | None = None  # the x where it arrives
    is_pickup: bool = False


class Autopilot:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.most_catches = inf  # a run that takes more is dropped
        self._serve_numbers = count()

    def outcomes(self, decision: Decision) -> Iterator[Decision]:
        """Try each thing that a player could do, up to the next decision."""
        waiting = decision.run.world.mushroom.waiting
        for run in self._serves(decision.run) if waiting else self._catches(decision):
            if run and (outcome := self.watch(run)):
                yield outcome

    def watch(self, run: Run) -> Decision | None:
        """Play on with the mushroom still. None if the run goes wrong."""
        world = run.world
        decision = Decision(run, world.tick, world.copy() if _is_anything_low(world) else None)
        return decision if self._play(world, _until_an_arrival(world, decision)) else None

    def _serves(self, run: Run) -> Iterator[Run | None]:
        """Serve every waiting bear. A serve can be from anywhere, so each try is a new place."""
        mushroom = run.world.mushroom
        room = run.world.arena.width - mushroom.width
        queue = sum(not bear.stuck for bear in mushroom.waiting)
        for _ in range(SERVES):
            tick, x, moves = run.world.tick, mushroom.x, []
            for served in range(max(queue, 1)):
                if not served or queue <= MOST_AIMED_BEARS:  # for a long queue, hold serve down
                    number = next(self._serve_numbers)
                    place = mushroom.width / 2 + room * ((0.5 + number * GOLDEN_RATIO) % 1)
                moves.append(Move(tick, x, place, -1 if number % 2 else 1))
                tick, x = tick + moves[-1].ticks + 1, place
            commands = [command for move in moves for command in move.commands()]
            yield self._branch(run.world, (*run.moves, *moves), commands)

    def _catches(self, decision: Decision) -> Iterator[Run | None]:
        run, world = decision.run, decision.run.world
        is_counted = not (decision.is_pickup or any(map(is_free, world.bears)))
        is_one_too_many = is_counted and world.catches >= self.most_catches
        for x in _aims(decision):
            move = Move(world.tick, world.mushroom.x, x)
            move = move._replace(tick=max(world.tick - move.ticks - EARLY, decision.still_since))
            start, commands = world, [Command(x)] * 3
            if decision.world_then and move.tick <= decision.low_until:
                start = decision.world_then
                wait, spare = move.tick - start.tick, world.tick - move.tick - move.ticks
                commands[:0] = [STILL] * wait + move.commands() + [Command(x)] * spare
            else:
                # No flight depends on the mushroom, so the glide is paid for but needn't be played.
                self.budget.left -= round(GLIDE_COST * tick_cost(world) * (move.ticks + EARLY))
            if not is_one_too_many:
                yield self._branch(start, (*run.moves, move), commands)
        can_let_it_fall = _bears_to_catch(world) > 1 or world.arena.solid_floor or world.arena.net
        if can_let_it_fall or decision.is_pickup or decision.landing is None:
            yield self._branch(world, run.moves, [STILL] * 3)

    def _branch(self, world: World, moves: tuple[Move, ...], commands: list[Command]) -> Run | None:
        run = Run(self.budget.copy(world), moves)
        return run if self._play(run.world, commands) else None

    def _play(self, world: World, commands: Iterable[Command]) -> bool:
        """False if a life is lost, a catch is too close to call, or there are too many catches."""
        for event in self.budget.play(world, commands):
            if world.lives_lost or world.catches > self.most_catches or _is_too_close(world, event):
                return False
        return world.catches <= self.most_catches


def _bears_to_catch(world: World) -> int:
    """Twins leave before they reach the cap."""
    return sum(bear.twin_of is None for bear in world.bears)


def _is_anything_low(world: World) -> bool:
    """Is a bear or a pickup level with the cap, or below it?"""
    low_bear = any(bear.y - bear.radius < CATCH_LINE - EPSILON for bear in world.bears)
    return low_bear or any(drop.y - DROP_RADIUS < CATCH_LINE for drop in world.drops)


def _until_an_arrival(world: World, decision: Decision) -> Iterator[Command]:
    """Keep still until something is about to reach the cap, and put that in `decision`."""
    for command in staying_still(world, world.tick + LONGEST_WATCH, LEAP):
        if decision.world_then and _is_anything_low(world):
            decision.low_until = world.tick
        if world.mushroom.waiting or (world.level.mushroom and _is_arriving(world, decision)):
            return
        yield command


def _is_arriving(world: World, decision: Decision) -> bool:
    for bear in world.bears:
        height = bear.y - bear.radius - CATCH_LINE
        is_near = 0 <= height < (bear.gravity * TICK - bear.vy) * 2 * TICK
        if is_near and (time := time_to_land(bear)) < 1.5 * TICK:
            decision.landing = bear.x + bear.vx * time
            return True
    for drop in world.drops:
        if 0 <= drop.y - DROP_RADIUS - CATCH_LINE < PICKUP_FALL * world.arena.height * TICK:
            decision.landing, decision.is_pickup = drop.x, True
            return True
    return False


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
    furthest = (world.tick - decision.still_since) * TOP_SPEED
    for place in places:
        x = min(max(place, mushroom.x - furthest), mushroom.x + furthest)
        if abs(x - place) <= leeway:
            yield x


def _is_too_close(world: World, event: Event) -> bool:
    """Is this a catch that a slightly different hand would miss, or put on another zone?"""
    if not isinstance(event, Caught) or _bears_to_catch(world) > MOST_AIMED_BEARS:
        return False
    mushroom = world.mushroom
    margin = AIM_MARGIN * mushroom.zone_width
    overhangs = abs(event.x - mushroom.x) > mushroom.width / 2
    return overhangs or mushroom.zone_at(event.x - margin) != mushroom.zone_at(event.x + margin)
