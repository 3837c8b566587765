"""More model players, for balancing: `play(level, Person(best_shot, MOUSE, seed=3))`.

The player who aims with a mouse is the game's own, in game/solver/players.py.
"""

from collections.abc import Callable
from math import inf
from random import Random

from game.level import Level
from game.rules import TICK_RATE, Command, World
from game.rules.tuning import MISSES_FORGIVEN, TICK
from game.solver.budget import COAST
from game.solver.forecast import Forecast, Shot
from game.solver.players import LOOK_AGAIN, MOUSE, Hand, Mind, Person, best_shot
from game.ui.play.steering import Steering

__all__ = ["MOUSE", "Hand", "Mind", "Person", "best_shot"]

KEY_SLIP = 0.1  # of the distance: the standard deviation of where a held key is let go
NEAR_ENOUGH = 1 / 8  # of the cap's width: no key is pressed for less
LONGEST_GAME = 900 * TICK_RATE  # ticks
LONGEST_MISS = 20 * TICK_RATE  # ticks

NOVICE = Hand(0.35, 35)
PERFECT = Hand(0, 0)

never_aims: Mind = None


def avoids_prizes(shot: Shot) -> float:
    return -shot.count


def never_moves(x: float | None = None, side: int = 1) -> Callable[[World], Command]:
    """Serves at once from `x`, or from where the mushroom starts, and stays there."""
    command = Command(x, serve=True, side=side)
    return lambda world: command


def play(level: Level, player: Callable[[World], Command], only_to_par: bool = False) -> World:
    """The world at the end of a game or, with `only_to_par`, as soon as par is out of reach."""
    world = World(level)
    while world.status == "playing" and world.tick < LONGEST_GAME:
        world.step(player(world))
        if only_to_par and not world.within_par:
            break
    return world


def out_of_the_way(world: World) -> float:
    """The side of the field that is further from the lowest bear."""
    lowest = min(world.bears, key=lambda bear: bear.y)
    return 0 if lowest.x > world.arena.width / 2 else world.arena.width


def left_by_serves_alone(level: Level, spacing: int, openings: int = 1) -> int:
    """The fewest prizes that the serves within par leave, if the bear is never caught.

    It tries each way from places `spacing` px apart, and goes on from the best few `openings`.
    """
    worlds = [World(level)]
    serves = [(x, side) for x in range(0, int(level.field.width), spacing) for side in (-1, 1)]
    for _ in range(1 + MISSES_FORGIVEN):
        tried = [_serve_and_miss(world, x, side) for world in worlds for x, side in serves]
        worlds = sorted(tried, key=lambda world: world.prizes_left)[:openings]
    return worlds[0].prizes_left


def _serve_and_miss(start: World, x: float, side: int) -> World:
    world = start.copy()
    # On a solid floor the bear is never lost, so the wait for that has a limit.
    while world.status == "playing" and world.tick < start.tick + LONGEST_MISS:
        if world.lives_lost > start.lives_lost or world.catches:
            break
        if world.mushroom.waiting:
            world.step(Command(x, serve=True, side=side))
        else:
            world.step(COAST._replace(x=out_of_the_way(world)))
    return world if world.catches == 0 else start


class StepsAside:
    """It aims each serve, and lets the bear fall every time, so as never to spend a catch."""

    def __init__(self, mind: Mind, hand: Hand = MOUSE, seed: int | str = 0) -> None:
        self._mind, self._hand, self._random = mind, hand, Random(seed)
        self._server: Person | None = None  # one for each serve, so that no flight is forecast

    def __call__(self, world: World) -> Command:
        if not world.mushroom.waiting:
            self._server = None
            return Command(out_of_the_way(world))
        self._server = self._server or Person(self._mind, self._hand, self._random.getrandbits(32))
        return self._server(world)


class MissesOnce(Person):
    """It lets the bear fall the first time that every count is 0, if it has a life to spare."""

    _judged = -1  # the number of catches made when it last read the counts
    _all_zero = False

    def move(self, world: World, goal: float) -> float | None:
        if world.mushroom.waiting or not self._wants_to_miss(world):
            return super().move(world, goal)
        return out_of_the_way(world)

    def _wants_to_miss(self, world: World) -> bool:
        if world.lives_lost or world.lives == 1 or world.level.floor == "solid":
            return False
        looks = self._judged != world.catches and world.tick % LOOK_AGAIN == 0
        if looks and (shots := Forecast(world).shots()):
            self._judged = world.catches
            self._all_zero = not any(shot.count for shot in shots.values())
        return self._all_zero and self._judged == world.catches


class WithKeys(Person):
    """It holds a key for about as long as is needed, and sees only later how that came out."""

    def __init__(self, mind: Mind, hand: Hand = MOUSE, seed: int | str = 0) -> None:
        super().__init__(mind, hand, seed)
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
            self._held, self._slip = 1 if gap > 0 else -1, self.random.gauss(0, KEY_SLIP * gap)
            self._steering.press("right" if self._held > 0 else "left", world)
        return self._steering.command(world, TICK).x
