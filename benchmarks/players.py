"""More model players, for balancing: `play(level, Person(best_shot, MOUSE, seed=3))`.

The player who aims with a mouse is the game's own, in game/solver/players.py.
"""

from collections.abc import Callable
from math import inf

from game.level import Level
from game.rules import TICK_RATE, Command, World
from game.rules.tuning import TICK
from game.solver.forecast import Shot
from game.solver.players import MOUSE, Hand, Mind, Person, best_shot
from game.ui.play.steering import Steering

__all__ = ["MOUSE", "Hand", "Mind", "Person", "best_shot"]

KEY_SLIP = 0.1  # of the distance: the standard deviation of where a held key is let go
NEAR_ENOUGH = 1 / 8  # of the cap's width: no key is pressed for less
LONGEST_GAME = 900 * TICK_RATE  # ticks

NOVICE = Hand(0.35, 35)
PERFECT = Hand(0, 0)

never_aims: Mind = None


def avoids_prizes(shot: Shot) -> float:
    return -shot.count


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


class StepsAside(Person):
    """It aims each serve, and lets the bear fall every time, so as never to spend a catch."""

    def move(self, world: World, goal: float) -> float | None:
        if world.mushroom.waiting:
            return super().move(world, goal)
        lowest = min(world.bears, key=lambda bear: bear.y)
        return 0 if lowest.x > world.arena.width / 2 else world.arena.width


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
