"""What each shot would take, found by playing its whole flight on a copy of the world."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache, partial
from math import inf

from game.physics import Cell, Point, time_to_land
from game.physics.cap import CAP_BOTTOM, CATCH_LINE
from game.physics.sweeps import EPSILON
from game.rules import TICK_RATE, Bear, Command, World, drops, events, puzzle
from game.solver.budget import LEAP, staying_still

LOOK_AHEAD = 3 * TICK_RATE  # ticks: a bear that lands later than this has no forecast yet
TIME_TO_SERVE = TICK_RATE  # ticks: a bear that lands sooner comes before a serve
LAST_MOMENT = TICK_RATE // 10  # ticks: this much may happen between one frame and the next
LONGEST_FLIGHT = 60 * TICK_RATE  # ticks
LONGEST_CHAIN = 1000  # events in one tick: the rest of a longer chain of hives is not counted
MOST_BEARS_FORECAST = 4  # among more, one is followed as if it were alone


@dataclass
class Shot:
    zone: int
    sure: bool  # False if the count also depends on something that the player has yet to do
    paths: dict[int, list[Point]]  # points along the bear's flight, then its twins', by number
    taken: list[Cell] = field(default_factory=list)  # prizes, in order
    cracked: list[Cell] = field(default_factory=list)  # tiles that are hit, but don't break
    points: int = 0
    owl_hits: list[Point] = field(default_factory=list)  # where the owl is as it takes each
    ticks: int = 0  # that the flight lasts
    # This makes the forecast of the shot after, if the bear surely comes down and the game goes on.
    then: "Callable[[], Forecast] | None" = field(default=None, compare=False, repr=False)

    @property
    def count(self) -> int:
        """The number that the player is shown: prizes taken, plus hits on the owl."""
        return len(self.taken) + len(self.owl_hits)

    @property
    def path(self) -> list[Point]:
        return next(iter(self.paths.values()))


class Forecast:
    """The next shot: a puzzle's, a falling bear's or a serve. The world itself is left alone.

    world    a copy of the world, as it will be just before the shot
    bear     the bear as it will be when the shot is taken, or None if none is due
    places   each zone that can be brought under it, and where the mushroom goes to do that
    tick     when a falling bear lands

    Each flight is played when it is first asked for, and then kept.
    """

    def __init__(self, world: World, within: int = LOOK_AHEAD, pickup_at: float = inf) -> None:
        self.bear: Bear | None = None
        self.places: dict[int, float] = {}
        self.tick = world.tick
        self._flights: dict[tuple[int, float, float], Shot] = {}
        self._crowded = sum(bear.twin_of is None for bear in world.bears) > MOST_BEARS_FORECAST
        self.world = _one_bear(world) if self._crowded else world.copy()
        self.world.most_events = LONGEST_CHAIN
        # This is the first tick when a pickup could be collected that changes the shot.
        self._pickup_at = min(pickup_at, _remove_pickups(self.world))
        if world.status != "playing" or not world.level.mushroom:
            return

        waiting = self.world.mushroom.waiting
        if world.choices:
            self.bear, self.places = waiting[0], puzzle.places(world)
        elif not world.is_puzzle:
            self._look_for_landing(TIME_TO_SERVE if waiting else within)
            self.bear = self.bear or next(iter(waiting), None)

    def shot(self, zone: int) -> Shot | None:
        """The flight from one of `places`."""
        return self._fly(Command(self.places[zone], zone=zone))

    def shots(self) -> dict[int, Shot]:
        return {zone: shot for zone in self.places if (shot := self.shot(zone))}

    def shot_at(self, x: float) -> Shot | None:
        """The flight if the mushroom is at `x`, or None if the bear would miss it."""
        return self._fly(Command(x, serve=not self.places))

    def best_shots(self) -> list[Shot]:
        """The shots that tie for the highest count."""
        shots = self.shots().values()
        highest = max((shot.count for shot in shots), default=0)
        return [shot for shot in shots if shot.count == highest]

    def set_ups(self) -> list[Shot]:
        """Of the shots that tie for best, those that lead to the best next shot.

        It is empty if there is no tie, or if looking one shot further doesn't tell them apart.
        """
        tied = self.best_shots()
        if len(tied) < 2 or not all(shot.then for shot in tied):
            return []
        worths = [_worth_as_set_up(shot) for shot in tied]
        best = [shot for shot, worth in zip(tied, worths, strict=True) if worth == max(worths)]
        return best if len(best) < len(tied) else []

    def _look_for_landing(self, ticks: int) -> None:
        if len(self.world.bears) == len(self.world.mushroom.waiting):
            return
        ahead = self.world.copy()
        ahead.catch_everywhere()
        for command in staying_still(ahead, ahead.tick + ticks, LEAP):
            for event in ahead.step(command):
                if isinstance(event, events.Caught):
                    self._go_to_landing(event, ahead.tick)
                    return
            if ahead.drops:
                _remove_pickups(ahead)

    def _go_to_landing(self, catch: events.Caught, tick: int) -> None:
        for command in staying_still(self.world, tick - 1, LEAP):
            if self.world.step(command):
                self._pickup_at = min(self._pickup_at, _remove_pickups(self.world))
        self.bear = _numbered(self.world, catch.bear).copy()
        self.bear.place(catch.x, catch.y)
        self.places, self.tick = self.world.mushroom.places_under(catch.x), tick

    def _fly(self, command: Command) -> Shot | None:
        if not self.bear:
            return None
        world = self.world.copy()
        bear = _numbered(world, self.bear.number)
        for _ in range(TICK_RATE):
            happened = world.step(command)
            for index, event in enumerate(happened):
                if isinstance(event, events.Caught | events.Served) and event.bear == bear.number:
                    key = event.zone, round(event.x, 6), round(event.y, 6)
                    if key not in self._flights:
                        shot = Shot(event.zone, self._is_sure(event, bear), {bear.number: []})
                        self._flights[key] = self._play_out(
                            world, bear, shot, happened[index + 1 :]
                        )
                    return self._flights[key]
            if bear.y < CAP_BOTTOM or bear.vy > 0:
                break
        return None

    def _is_sure(self, launch: events.Event, bear: Bear) -> bool:
        # A bear that clips the side of the cap flies from wherever the mushroom meets it.
        is_clipped = launch.y - bear.radius < CATCH_LINE - 2 * EPSILON
        is_sure = not self._crowded and self._pickup_at > self.tick + LAST_MOMENT
        return is_sure and not (is_clipped and isinstance(launch, events.Caught))

    def _play_out(self, world: World, bear: Bear, shot: Shot, happened: list[events.Event]) -> Shot:
        """Fill in the shot from what has `happened` since its launch, and play it to its end."""
        if world.mushroom.waiting:
            shot.sure = False  # the player chooses when to serve
        if bear.stuck:
            happened = world.step(Command(serve=True))
        launched = world.copy()
        flying = [each for each in world.bears if bear.number in (each.number, each.twin_of)]
        shot.paths |= {each.number: [] for each in flying}
        world.catch_everywhere()
        commands = staying_still(world, world.tick + LONGEST_FLIGHT)
        while True:
            for each in flying:
                shot.paths[each.number].append((each.x, each.y))
            if happened:
                if _add_events(shot, bear, happened) or world.status != "playing":
                    break
                flying = [each for each in flying if each in world.bears]
                _remove_pickups(world)
            if len(happened) >= LONGEST_CHAIN or not (command := next(commands, None)):
                shot.sure = False
                break
            happened = world.step(command)

        shot.ticks = world.tick - launched.tick
        if shot.sure and world.status == "playing":
            start = world if world.mushroom.waiting else launched
            shot.then = cache(partial(Forecast, start, shot.ticks, self._pickup_at))
        return shot


def _worth_as_set_up(shot: Shot) -> tuple[int, int]:
    """The best count after it. Between equal counts, cracking more tiles is better."""
    after = shot.then().shots().values() if shot.then else ()
    count, cracks = max(((each.count, len(each.cracked)) for each in after), default=(0, 0))
    return count, cracks + len(shot.cracked)


def _add_events(shot: Shot, bear: Bear, happened: list[events.Event]) -> bool:
    """Add what the flight takes in a tick to the shot. Returns whether the flight is over."""
    for event in happened:
        if isinstance(event, events.Caught | events.Landed | events.BlownHome):
            if event.bear == bear.number:
                shot.path[-1] = event.x, event.y
                return True
            shot.sure = False
        elif isinstance(event, events.TileBroken) and event.bear in shot.paths:
            shot.points += event.points
            if event.tile.prize:
                shot.taken.append(event.cell)
        elif isinstance(event, events.TileCracked) and event.bear in shot.paths:
            shot.cracked.append(event.cell)
        elif isinstance(event, events.OwlHurt) and event.bear in shot.paths:
            shot.points += event.points
            shot.owl_hits.append((event.x, event.y))
    return False


def _remove_pickups(world: World) -> float:
    """Whether a falling pickup is collected is up to the player, so a forecast leaves them out.

    Returns the first tick when one that changes the next shot could be collected.
    """
    arrivals = [
        world.tick + drops.ticks_above_cap(world, drop)
        for drop in world.drops
        if drop.pickup and (drop.pickup.next_shot or drop.pickup.sticky) and drop.y > 0
    ]
    world.drops = [drop for drop in world.drops if not drop.pickup]
    return min(arrivals, default=inf)


def _one_bear(world: World) -> World:
    """A copy with only the next bear to be served, or else the next to land."""
    waiting = world.mushroom.waiting[:1]
    above = (bear for bear in world.bears if bear.y > CAP_BOTTOM and bear.twin_of is None)
    alone = copy(world)
    alone.bears = waiting or [min(above, key=time_to_land, default=world.bears[0])]
    alone.mushroom = replace(world.mushroom, waiting=waiting)
    alone.arena = replace(world.arena, cap=alone.mushroom)
    return alone.copy()


def _numbered(world: World, number: int) -> Bear:
    return next(bear for bear in world.bears if bear.number == number)
