"""What each shot would take, found by playing its whole flight on a copy of the world."""

from copy import copy
from dataclasses import dataclass, field, replace

from game.physics import Cell, Point, time_to_land
from game.physics.cap import CAP_BOTTOM
from game.rules import STILL, TICK_RATE, Bear, Command, World, puzzle
from game.rules.events import (
    BlownHome,
    Caught,
    Event,
    Landed,
    OwlHurt,
    Served,
    TileBroken,
    TileCracked,
)

LONGEST_FALL = 2 * TICK_RATE  # ticks: a bear further than this from the cap has no forecast yet
TIME_TO_SERVE = TICK_RATE  # ticks: a bear that lands sooner comes before a serve
LONGEST_FLIGHT = 60 * TICK_RATE  # ticks
MOST_BEARS = 4  # among more, one is followed as if it were alone


@dataclass
class Shot:
    zone: int
    sure: bool  # False if it depends on what the player does with another bear meanwhile
    paths: dict[int, list[Point]]  # the bear's centre each tick, then its twins', by their numbers
    taken: list[Cell] = field(default_factory=list)  # prizes, in order
    cracked: list[Cell] = field(default_factory=list)  # tiles that are hit, but don't break
    points: int = 0
    owl_hits: list[Point] = field(default_factory=list)  # where the owl is as it takes each

    @property
    def count(self) -> int:
        """The number that the player is shown: prizes taken, plus hits on the owl."""
        return len(self.taken) + len(self.owl_hits)

    @property
    def path(self) -> list[Point]:
        return next(iter(self.paths.values()))


class Forecast:
    """The next shot: a puzzle's, a falling bear's or a serve. The world itself is left alone.

    bear     the bear as it will be when the shot is taken, or None if none is due
    places   each zone that can be brought under it, and where the mushroom goes to do that
    tick     when a falling bear lands
    """

    def __init__(self, world: World) -> None:
        self.bear: Bear | None = None
        self.places: dict[int, float] = {}
        self.tick = world.tick
        self._flights: dict[tuple[int, int], Shot] = {}
        self._crowded = sum(bear.twin_of is None for bear in world.bears) > MOST_BEARS
        self._world = _one_bear(world) if self._crowded else world.copy()
        self._world.drops = [drop for drop in world.drops if not drop.pickup]
        if world.status != "playing" or not world.level.mushroom:
            return

        waiting = self._world.mushroom.waiting
        if world.choices:
            self.bear, self.places = waiting[0], puzzle.choices(world)
        elif not world.is_puzzle:
            self._look_for_landing(TIME_TO_SERVE if waiting else LONGEST_FALL)
            self.bear = self.bear or next(iter(waiting), None)

    def shot(self, zone: int) -> Shot | None:
        """The flight from one of `places`."""
        return self._fly(Command(self.places[zone], zone=zone))

    def shots(self) -> dict[int, Shot]:
        return {zone: shot for zone in self.places if (shot := self.shot(zone))}

    def shot_at(self, x: float) -> Shot | None:
        """The flight if the mushroom is at `x`, or None if the bear would miss it."""
        return self._fly(Command(x, serve=not self.places))

    def _look_for_landing(self, ticks: int) -> None:
        if len(self._world.bears) == len(self._world.mushroom.waiting):
            return
        ahead = self._world.copy()
        ahead.catch_everywhere()
        for _ in range(ticks):
            for event in ahead.step(STILL):
                if isinstance(event, Caught):
                    while self._world.tick < ahead.tick - 1:
                        self._world.step(STILL)
                    self.bear = _numbered(self._world, event.bear).copy()
                    self.bear.place(event.x, event.y)
                    self.places, self.tick = ahead.mushroom.places_under(event.x), ahead.tick
                    return

    def _fly(self, command: Command) -> Shot | None:
        if not self.bear:
            return None
        world = self._world.copy()
        bear = _numbered(world, self.bear.number)
        for _ in range(TICK_RATE):
            events = world.step(command)
            for index, event in enumerate(events):
                if isinstance(event, Caught | Served) and event.bear == bear.number:
                    if (key := (event.zone, world.tick)) not in self._flights or command.serve:
                        shot = Shot(event.zone, not self._crowded, {bear.number: []})
                        self._flights[key] = _follow(world, bear, shot, events[index + 1 :])
                    return self._flights[key]
            if bear.y < CAP_BOTTOM or bear.vy > 0:
                break
        return None


def _follow(world: World, bear: Bear, shot: Shot, events: list[Event]) -> Shot:
    """Fill in the shot from `events`, which followed its launch, until the bear is back down."""
    if world.mushroom.waiting:
        shot.sure = False  # the player chooses when to serve
    if bear.stuck:
        events = world.step(Command(serve=True))
    flying = [each for each in world.bears if bear.number in (each.number, each.twin_of)]
    shot.paths |= {each.number: [] for each in flying}
    world.catch_everywhere()
    for _ in range(LONGEST_FLIGHT):
        for each in flying:
            shot.paths[each.number].append((each.x, each.y))
        if events:
            if _add_events(shot, bear, events) or world.status != "playing":
                return shot
            flying = [each for each in flying if each in world.bears]
        events = world.step(STILL)
    return replace(shot, sure=False)


def _add_events(shot: Shot, bear: Bear, events: list[Event]) -> bool:
    """Add what the flight takes in a tick to the shot. Returns whether the flight is over."""
    for event in events:
        if isinstance(event, Caught | Landed | BlownHome):
            if event.bear == bear.number:
                shot.path[-1] = event.x, event.y
                return True
            shot.sure = False
        elif isinstance(event, TileBroken) and event.bear in shot.paths:
            shot.points += event.points
            if event.tile.prize:
                shot.taken.append(event.cell)
        elif isinstance(event, TileCracked) and event.bear in shot.paths:
            shot.cracked.append(event.cell)
        elif isinstance(event, OwlHurt) and event.bear in shot.paths:
            shot.points += event.points
            shot.owl_hits.append((event.x, event.y))
    return False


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
