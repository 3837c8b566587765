"""A model of a person playing. It suggests a level's par, and the benchmarks balance with it.

A player is a mind and a hand. The mind sees only what the screen shows, when it shows it: the
bears, the things that fall, and the forecast of the next shot. The hand acts on that late and a
little off, and takes time to get there. A `Person` is a `world -> Command` function like any bot,
and is good for one game.
"""

from collections import deque
from collections.abc import Callable, Iterator
from math import inf
from random import Random
from typing import NamedTuple

from game.rules import TICK_RATE, Command, Drop, World
from game.rules.drops import ticks_above_cap
from game.rules.tuning import DROP_RADIUS, TICK
from game.solver.forecast import LONGEST_FLIGHT, LOOK_AHEAD, Forecast, Shot

GLANCE = 6  # ticks between looks at the screen
LOOK_AGAIN = 24  # ticks between forecasts while no landing is in sight
POINTER_SPEED = 1500.0  # px/s at most
POINTER_EASING = 0.08  # s: near its goal, the pointer covers the rest at this rate
TRAVEL_SPEED = 700.0  # px/s that a player reckons on, to judge whether there is time for a drop
SPARE_TIME = 0.25  # s that they want in hand as well
SLIDE_SPEED = 600.0  # px/s, while reading the count of a stuck bear
SERVE_MOVE = 0.6  # s to move to a place to serve from, and stop there
SERVES_COMPARED = 4  # then the next that is as good is taken
MOST_SERVES_SEEN = 10


class Hand(NamedTuple):
    delay: float  # s from seeing to acting
    error: float  # px: the standard deviation of where it puts the mushroom


MOUSE = Hand(0.225, 14)

# A mind says how much a player likes a shot. With none, the middle of the cap goes under the bear.
Mind = Callable[[Shot], float] | None


def best_shot(shot: Shot) -> float:
    return shot.count


class Person:
    """One whose mind is `best_shot` takes the starred set-up too, unless it is told not to."""

    def __init__(
        self, mind: Mind, hand: Hand = MOUSE, seed: int | str = 0, uses_set_ups: bool = True
    ) -> None:
        self.mind, self.hand, self.random = mind, hand, Random(seed)
        self._uses_set_ups = uses_set_ups and mind is best_shot
        self._delay = round(hand.delay * TICK_RATE)
        self._intents: deque[tuple[int, float, bool]] = deque()  # when, where, and to serve
        self._goal: float | None = None
        self._error = 0.0  # px, drawn afresh for each landing
        self._place: float | None = None  # for the mushroom, at the landing that is shown
        self._lands_at = 0  # tick
        self._look_at = 0  # the tick of the next forecast
        self._not_yet_shown: Forecast | None = None  # of a landing that is still too far off
        self._situation: object = None
        self._serves: list[float] = []  # how good each one seen was
        self._has_chosen = False
        self._serve_from: float | None = None
        self._serve_at = 0  # the tick when the mushroom will have got there
        self._carrying: Iterator[Command] | None = None

    def __call__(self, world: World) -> Command:
        if world.tick % GLANCE == 0:
            self._intents.append((world.tick + self._delay, *self._decide(world)))
        serve = False
        if self._intents and self._intents[0][0] <= world.tick:
            _, self._goal, serve = self._intents.popleft()
        if self.mind and world.mushroom.waiting and all(bear.stuck for bear in world.bears):
            self._carrying = self._carrying or self._carry(world, self.mind)
            return next(self._carrying, Command(serve=True))
        self._carrying = None
        if self._goal is None:
            return Command()
        return Command(self.move(world, self._goal), serve)

    def move(self, world: World, goal: float) -> float | None:
        """A pointer is quick over a distance and slow at the end, as Fitts's law has it."""
        speed = (goal - world.mushroom.x) / POINTER_EASING
        return world.mushroom.x + min(max(speed, -POINTER_SPEED), POINTER_SPEED) * TICK

    def _decide(self, world: World) -> tuple[float, bool]:
        """Where the mushroom should go, and whether to serve."""
        mushroom = world.mushroom
        flying = [bear for bear in world.bears if bear.perch is None and bear.twin_of is None]
        self._watch_for_landing(world, bool(flying))
        if not mushroom.waiting:
            self._serves, self._serve_from, self._has_chosen = [], None, False

        serve = bool(mushroom.waiting and flying)  # there is no leisure to choose a serve
        if drop := self._drop_in_reach(world):
            x = drop.x + self._error
        elif self._place is not None:
            x = self._place
        elif flying:
            x = _clear_of_bad_pickups(world, min(flying, key=lambda bear: bear.y).x)
        else:
            x, serve = self._choose_serve(world)
        return mushroom.kept_inside(x), serve

    def _watch_for_landing(self, world: World, flying: bool) -> None:
        """The choice is made once, as soon as the game shows the landing."""
        cap = world.mushroom.width, world.mushroom.loaded
        situation = world.catches, world.lives_lost, cap, len(world.bears)
        landed = self._place is not None and world.tick >= self._lands_at
        if landed or situation != self._situation:
            self._situation, self._place, self._look_at = situation, None, world.tick
            self._not_yet_shown = None
        if self._place is not None or not flying or world.tick < self._look_at:
            return
        self._look_at = world.tick + LOOK_AGAIN
        forecast = self._not_yet_shown or Forecast(world, within=LONGEST_FLIGHT)
        self._not_yet_shown = None
        if forecast.tick - world.tick > LOOK_AHEAD:
            self._not_yet_shown, self._look_at = forecast, forecast.tick - LOOK_AHEAD
        elif forecast.bear and forecast.places:
            self._error = self.random.gauss(0, self.hand.error)
            self._place, self._lands_at = forecast.bear.x + self._error, forecast.tick
            if (mind := self.mind) and (shots := list(forecast.shots().values())):
                shots = (self._uses_set_ups and forecast.set_ups()) or shots
                self.random.shuffle(shots)
                self._place = forecast.places[max(shots, key=mind).zone] + self._error

    def _choose_serve(self, world: World) -> tuple[float, bool]:
        """Only the serve from where the mushroom stands is shown, so it has to go and look."""
        if self._serve_from is None:
            return self._go_and_look(world)
        if world.tick < self._serve_at:
            return self._serve_from, False
        shot, seen = Forecast(world).shot_at(world.mushroom.x), self._serves
        if not (self.mind and shot) or self._has_chosen:
            return self._serve_from, True

        seen.append(self.mind(shot))
        is_best_yet = len(seen) > SERVES_COMPARED and seen[-1] == max(seen)
        self._has_chosen = is_best_yet or len(seen) >= MOST_SERVES_SEEN
        return (self._serve_from, True) if self._has_chosen else self._go_and_look(world)

    def _go_and_look(self, world: World) -> tuple[float, bool]:
        is_stuck = world.mushroom.waiting[0].stuck
        x = world.mushroom.x if is_stuck else self.random.uniform(0, world.arena.width)
        self._serve_from = x
        self._serve_at = world.tick + self._delay + round(SERVE_MOVE * TICK_RATE)
        return x, False

    def _carry(self, world: World, mind: Callable[[Shot], float]) -> Iterator[Command]:
        """Carry a stuck bear across the field, reading its count, and go back to the best."""
        mushroom, counts = world.mushroom, {}
        ends = mushroom.kept_inside(0), mushroom.kept_inside(inf)
        near, far = sorted(ends, key=lambda end: abs(end - mushroom.x))
        yield from self._go(world, near)
        while mushroom.x != far:
            if world.tick % GLANCE == 0 and (shot := Forecast(world).shot_at(mushroom.x)):
                counts[mushroom.x] = mind(shot)
            step = SLIDE_SPEED * TICK
            yield Command(min(max(far, mushroom.x - step), mushroom.x + step))
        best = max(counts, key=counts.__getitem__, default=far)
        yield from self._go(world, best + self.random.gauss(0, self.hand.error))

    def _go(self, world: World, x: float) -> Iterator[Command]:
        for _ in range(round(SERVE_MOVE * TICK_RATE)):
            yield Command(self.move(world, x))

    def _drop_in_reach(self, world: World) -> Drop | None:
        """The next fruit or good pickup that leaves time to get back under the bear."""
        best, soonest = None, inf
        for drop in world.drops:
            lands_in = ticks_above_cap(world, drop) * TICK
            gap = max(abs(drop.x - world.mushroom.x) - world.mushroom.width / 2, 0)
            if _is_bad(drop) or not max(gap / POINTER_SPEED, self.hand.delay) < lands_in < soonest:
                continue
            if self._place is not None:
                way_back = abs(self._place - drop.x) / TRAVEL_SPEED + SPARE_TIME
                if lands_in + way_back > (self._lands_at - world.tick) * TICK:
                    continue
            best, soonest = drop, lands_in
        return best


def _is_bad(drop: Drop) -> bool:
    return drop.pickup is not None and drop.pickup.cap_scale < 1


def _clear_of_bad_pickups(world: World, x: float) -> float:
    room = world.mushroom.width / 2 + 2 * DROP_RADIUS
    for drop in world.drops:
        if _is_bad(drop) and abs(x - drop.x) < room and ticks_above_cap(world, drop) * TICK < 1:
            return drop.x + (room if world.mushroom.x > drop.x else -room)
    return x
