"""Model players, for balancing: `play(level, Person(best_shot, MOUSE, seed=3))`.

A player is a mind and a hand. The mind sees only what the screen shows, when it shows it: the
bears, the things that fall, and the forecast of the next shot. The hand acts on that late and a
little off, and takes time to get there. A `Person` is a `world -> Command` function like any bot,
and is good for one game.
"""

from collections import deque
from collections.abc import Callable
from math import inf
from random import Random
from typing import NamedTuple

from game.level import Level
from game.physics.cap import CATCH_LINE
from game.rules import TICK_RATE, Command, Drop, World
from game.rules.tuning import DROP_RADIUS, FRUIT_FALL, PICKUP_FALL, TICK
from game.solver.forecast import Forecast, Shot
from game.ui.play.steering import Steering

GLANCE = 6  # ticks between looks at the screen
LOOK_AGAIN = 12  # ticks between forecasts while none is shown, as in the game
POINTER_SPEED = 1500.0  # px/s at most
POINTER_EASING = 0.08  # s: near its goal, the pointer covers the rest at this rate
KEY_SLIP = 0.1  # of the distance: the standard deviation of where a held key is let go
NEAR_ENOUGH = 1 / 8  # of the cap's width: no key is pressed for less
TRAVEL_SPEED = 700.0  # px/s that a player reckons on, to judge whether there is time for a drop
SPARE_TIME = 0.25  # s that they want in hand as well
SERVE_MOVE = 0.6  # s to move to a place to serve from, and stop there
SERVES_COMPARED = 4  # then the next that is as good is taken; a stuck bear goes back to the best
MOST_SERVES_SEEN = 10
LONGEST_GAME = 900 * TICK_RATE  # ticks


class Hand(NamedTuple):
    delay: float  # s from seeing to acting
    error: float  # px: the standard deviation of where it puts the mushroom
    keys: bool = False  # through the game's own key steering, rather than with a pointer


MOUSE = Hand(0.225, 14)
NOVICE = Hand(0.35, 35)
KEYS = MOUSE._replace(keys=True)
KEYBOARD_NOVICE = NOVICE._replace(keys=True)

# A mind is how much a player likes a shot. With none, the middle of the cap goes under the bear.
Mind = Callable[[Shot], float] | None
never_aims: Mind = None


def best_shot(shot: Shot) -> float:
    """The highest count. Between equal counts, the one that cracks more."""
    return len(shot.taken) + len(shot.cracked) / 1000


def avoids_prizes(shot: Shot) -> float:
    return -best_shot(shot)


def any_shot(shot: Shot) -> float:
    """Another way never to aim: a zone at random."""
    return 0


def never_moves(x: float | None = None, side: int = 1) -> Callable[[World], Command]:
    """Serves at once from `x`, or from where the mushroom starts, and stays there."""
    command = Command(x, serve=True, side=side)
    return lambda world: command


def play(level: Level, player: Callable[[World], Command]) -> World:
    """The world at the end of a game."""
    world = World(level)
    while world.status == "playing" and world.tick < LONGEST_GAME:
        world.step(player(world))
    return world


class Person:
    def __init__(self, mind: Mind, hand: Hand = MOUSE, seed: int | str = 0) -> None:
        self.mind, self.hand, self.random = mind, hand, Random(seed)
        self._delay = round(hand.delay * TICK_RATE)
        self._move = Keyboard(self._delay, self.random).move if hand.keys else move_pointer
        self._intents: deque[tuple[int, float, bool]] = deque()  # when, where, and to serve
        self._goal: float | None = None
        self._error = 0.0  # px, drawn afresh for each landing
        self._place: float | None = None  # for the mushroom, at the landing that is shown
        self._lands_at = 0  # tick
        self._look_at = 0  # the tick of the next forecast
        self._situation: object = None
        self._serves: list[tuple[float, float]] = []  # how good each one seen was, and where
        self._has_chosen = False
        self._serve_from: float | None = None
        self._serve_at = 0  # the tick when the mushroom will have got there

    def __call__(self, world: World) -> Command:
        if world.tick % GLANCE == 0:
            self._intents.append((world.tick + self._delay, *self._decide(world)))
        serve = False
        if self._intents and self._intents[0][0] <= world.tick:
            _, self._goal, serve = self._intents.popleft()
        if self._goal is None:
            return Command()
        return Command(self._move(world, self._goal), serve)

    def _decide(self, world: World) -> tuple[float, bool]:
        """Where the mushroom should go, and whether to serve."""
        mushroom = world.mushroom
        flying = [bear for bear in world.bears if bear.perch is None and bear.twin_of is None]
        self._watch_for_landing(world, any(bear.vy < 0 for bear in flying))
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

    def _watch_for_landing(self, world: World, falling: bool) -> None:
        """The game shows a landing once a bear is falling. The choice is made once, there."""
        situation = world.catches, world.lives_lost, world.mushroom.width, len(world.bears)
        landed = self._place is not None and world.tick >= self._lands_at
        if landed or situation != self._situation:
            self._situation, self._place, self._look_at = situation, None, world.tick
        if self._place is not None or not falling or world.tick < self._look_at:
            return
        self._look_at = world.tick + LOOK_AGAIN
        forecast = Forecast(world)
        if forecast.bear and forecast.places:
            self._error = self.random.gauss(0, self.hand.error)
            self._place, self._lands_at = forecast.bear.x + self._error, forecast.tick
            if (mind := self.mind) and (shots := list(forecast.shots().values())):
                self.random.shuffle(shots)
                self._place = forecast.places[max(shots, key=mind).zone] + self._error

    def _choose_serve(self, world: World) -> tuple[float, bool]:
        """Only the serve from where the mushroom stands is shown, so it has to go and look."""
        stuck, seen = world.mushroom.waiting[0].stuck, self._serves
        if self._serve_from is None:
            first = world.mushroom.x if stuck else self.random.uniform(0, world.arena.width)
            return self._go_and_look(world, first)
        if world.tick < self._serve_at:
            return self._serve_from, False
        shot = Forecast(world).shot_at(world.mushroom.x)
        if not (self.mind and shot) or self._has_chosen:
            return self._serve_from, True

        seen.append((self.mind(shot), world.mushroom.x))
        best, best_x = max(seen)
        if len(seen) > SERVES_COMPARED:
            self._has_chosen = stuck or seen[-1][0] == best or len(seen) >= MOST_SERVES_SEEN
            if stuck:  # it flies the same way whichever side the mushroom comes back from
                return self._go_and_look(world, best_x + self.random.gauss(0, self.hand.error))
            if self._has_chosen:
                return self._serve_from, True
        return self._go_and_look(world, self.random.uniform(0, world.arena.width))

    def _go_and_look(self, world: World, x: float) -> tuple[float, bool]:
        self._serve_from = x
        self._serve_at = world.tick + self._delay + round(SERVE_MOVE * TICK_RATE)
        return x, False

    def _drop_in_reach(self, world: World) -> Drop | None:
        """The next fruit or good pickup that leaves time to get back under the bear."""
        best, soonest = None, inf
        for drop in world.drops:
            lands_in = _time_to_fall(world, drop)
            gap = max(abs(drop.x - world.mushroom.x) - world.mushroom.width / 2, 0)
            if _is_bad(drop) or not max(gap / POINTER_SPEED, self.hand.delay) < lands_in < soonest:
                continue
            if self._place is not None:
                way_back = abs(self._place - drop.x) / TRAVEL_SPEED + SPARE_TIME
                if lands_in + way_back > (self._lands_at - world.tick) * TICK:
                    continue
            best, soonest = drop, lands_in
        return best


def _time_to_fall(world: World, drop: Drop) -> float:
    speed = (PICKUP_FALL if drop.pickup else FRUIT_FALL) * world.arena.height
    return (drop.y - DROP_RADIUS - CATCH_LINE) / speed


def _is_bad(drop: Drop) -> bool:
    return drop.pickup is not None and drop.pickup.cap_scale < 1


def _clear_of_bad_pickups(world: World, x: float) -> float:
    room = world.mushroom.width / 2 + 2 * DROP_RADIUS
    for drop in world.drops:
        if _is_bad(drop) and abs(x - drop.x) < room and _time_to_fall(world, drop) < 1:
            return drop.x + (room if world.mushroom.x > drop.x else -room)
    return x


def move_pointer(world: World, goal: float) -> float:
    """Quick over a distance and slow at the end, as Fitts's law has it."""
    speed = (goal - world.mushroom.x) / POINTER_EASING
    return world.mushroom.x + min(max(speed, -POINTER_SPEED), POINTER_SPEED) * TICK


class Keyboard:
    """It holds a key for about as long as is needed, and sees only later how that came out."""

    def __init__(self, delay: int, random: Random) -> None:
        self._delay, self._random = delay, random
        self._steering = Steering()
        self._held = 0  # the direction
        self._slip = 0.0  # px past the goal where the key is let go
        self._last_goal = inf  # of the latest press
        self._sees_at = 0  # the tick when the end of that press is seen

    def move(self, world: World, goal: float) -> float | None:
        mushroom = world.mushroom
        gap, near = goal - mushroom.x, NEAR_ENOUGH * mushroom.width
        can_judge = world.tick >= self._sees_at or abs(goal - self._last_goal) > near
        if self._held:
            if (mushroom.kept_inside(goal + self._slip) - mushroom.x) * self._held <= 0:
                self._steering.release("right" if self._held > 0 else "left")
                self._held, self._last_goal, self._sees_at = 0, goal, world.tick + self._delay
        elif abs(gap) > near and can_judge:
            self._held, self._slip = 1 if gap > 0 else -1, self._random.gauss(0, KEY_SLIP * gap)
            self._steering.press("right" if self._held > 0 else "left", world)
        return self._steering.command(world, TICK).x
