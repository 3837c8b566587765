"""Where the next shot will go, found by playing a copy of the world."""

from copy import copy
from math import dist
from typing import NamedTuple

from game.physics.cap import CAP_BOTTOM, CAP_TOP
from game.rules import TICK_RATE, Bear, Command, World
from game.rules.events import Caught, Event, Served, TileBroken, TileCracked
from game.rules.tuning import TICK

LONGEST_FALL = 2 * TICK_RATE  # ticks: a bear further than this from the cap has no line yet
LONGEST_SHOT = 4 * TICK_RATE  # ticks
TIME_TO_SERVE = 1.0  # s
MOST_COMPANY = 3  # bears: among more, the line follows its own bear as if it were alone

Point = tuple[float, float]


class Shot(NamedTuple):
    zone: int
    tick: int  # when the bear is at the first point
    path: list[Point]  # the bear's centre, one point a tick
    target: Point | None  # the prize where it ends


class Aim:
    """The fall and its shots are kept between frames, so sliding the cap costs a few ticks."""

    def __init__(self) -> None:
        self.landing: Bear | None = None  # the falling bear, as it comes down to the cap
        self.shot: Shot | None = None
        self._number: int | None = None  # of the bear that is being followed
        self._brink: World | None = None  # the world just before that bear can meet the cap
        self._shots: dict[object, Shot | None] = {}

    def forget(self) -> None:
        """Something has happened that the copy may not have foreseen."""
        self._brink, self._shots = None, {}

    def update(self, world: World, reach: float) -> None:
        """Show `reach` field heights of the next flight."""
        bear = _next_bear(world) if reach and world.status == "playing" else None
        if not bear or bear.number != self._number:
            self._number = bear.number if bear else None
            self.forget()
        self.landing = self.shot = None
        if bear and bear.perch is not None:
            self.shot = self._serve(world, bear, reach)
        elif bear:
            self.shot = self._catch(world, bear, reach)

    def _serve(self, world: World, bear: Bear, reach: float) -> Shot | None:
        key = bear.x, bear.perch, world.arena.owl, reach
        if key not in self._shots:
            twin, double = _rehearsal(world, bear)
            zone = _zone(twin.step(Command(serve=True)), double)
            self._shots = {key: None if zone is None else _follow(twin, double, zone, reach)}
        return self._shots[key]

    def _catch(self, world: World, bear: Bear, reach: float) -> Shot | None:
        if not self._brink or self._brink.tick < world.tick:
            self._brink, double = _rehearsal(world, bear)
            for _ in range(LONGEST_FALL):
                if _is_down(double):
                    break
                self._brink.step(Command())
        twin, double = _rehearsal(self._brink, bear)
        if not _is_down(double):
            # Look again when the bear has had time to come within sight of the cap.
            if self._brink.tick - world.tick < LONGEST_FALL * 3 / 4:
                self.forget()
            return None
        self.landing = double.copy()
        for _ in range(TICK_RATE):
            zone = _zone(twin.step(Command(world.arena.cap.x)), double)
            if zone is not None:
                if (key := (twin.tick, zone, reach)) not in self._shots:
                    self._shots[key] = _follow(twin, double, zone, reach)
                return self._shots[key]
            if double.y < CAP_BOTTOM:
                break
        return None


def _next_bear(world: World) -> Bear | None:
    """The falling bear that is soonest down; or if there is time, the next one to be served."""
    if not world.level.mushroom:
        return None
    falling = (bear for bear in world.bears if bear.vy < 0 and bear.y > CAP_BOTTOM)
    soonest = min(falling, key=_seconds_to_cap, default=None)
    if world.mushroom.waiting and not (soonest and _seconds_to_cap(soonest) < TIME_TO_SERVE):
        return world.mushroom.waiting[0]
    return soonest


def _seconds_to_cap(bear: Bear) -> float:
    return (CAP_TOP - bear.y) / bear.vy


def _rehearsal(world: World, bear: Bear) -> tuple[World, Bear]:
    """A copy of the world, and the bear's double in it."""
    if len(world.bears) > MOST_COMPANY:
        world = copy(world)
        world.bears, world.mushroom.waiting = [bear], [bear] if bear.perch is not None else []
    twin = world.copy()
    return twin, next((each for each in twin.bears if each.number == bear.number), bear.copy())


def _is_down(bear: Bear) -> bool:
    return bear.y - bear.extent(TICK) <= CAP_TOP


def _zone(events: list[Event], bear: Bear) -> int | None:
    shots = (event for event in events if isinstance(event, Caught | Served))
    return next((event.zone for event in shots if event.bear == bear.number), None)


def _follow(world: World, bear: Bear, zone: int, reach: float) -> Shot:
    """The line ends at the first prize that the bear strikes, or back down at the cap."""
    tick, path, left = world.tick, [(bear.x, bear.y)], reach * world.arena.height
    command, target = Command(serve=bear.stuck), None
    while left > 0 and len(path) < LONGEST_SHOT and not target and world.status == "playing":
        if events := world.step(command):
            target = _struck(events, bear, world.grid.size)
        if bear.vy <= 0 and _is_down(bear):
            break
        path.append((bear.x, bear.y))
        left -= dist(path[-2], path[-1])
    return Shot(zone, tick, path, target)


def _struck(events: list[Event], bear: Bear, cell: float) -> Point | None:
    for event in events:
        if isinstance(event, TileBroken | TileCracked) and event.tile.bounces:
            gap = max(abs(event.x - bear.x), abs(event.y - bear.y)) - cell / 2
            if gap <= bear.extent(TICK):
                return event.x, event.y
    return None
