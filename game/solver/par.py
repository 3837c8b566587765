"""A fair par: one that the player who takes the best shot shown makes in three games of four."""

from contextlib import suppress
from math import ceil

from game.level import Level
from game.rules import TICK_RATE, World
from game.rules.events import Caught
from game.solver.budget import Budget, OutOfTicks
from game.solver.forecast import MOST_BEARS_FORECAST
from game.solver.players import Person, best_shot

GAMES = 12
SHARE = 3 / 4  # of the games, that are to make par
LONGEST_GAME = 600 * TICK_RATE  # ticks
TICKS = 200_000  # for all the games together, so a long level has fewer games
TICKS_A_CATCH = 1200  # for each bear, which pays for the player's looks ahead


def suggested_par(level: Level, fewest_catches: int | None = None) -> int | None:
    """It is never below the solver's `fewest_catches`, since `check` would refuse such a par.

    It is None for a puzzle or a toy, or if the model player wins no game within its budget.
    """
    if level.shots or World(level).is_toy:
        return None
    budget, used = Budget(TICKS), []
    with suppress(OutOfTicks):
        for seed in range(GAMES):
            used.append(_par_used(level, seed, budget))
    wins = sorted(each for each in used if each is not None)
    # If too few games are won, the worst win is the nearest thing to a fair par.
    # A new game is as likely to fall in any of the gaps between these, or at either end.
    place = min(ceil(SHARE * (len(used) + 1)), len(wins))
    return max(wins[place - 1], fewest_catches or 0) if wins else None


def _par_used(level: Level, seed: int, budget: Budget) -> int | None:
    """Nothing ripens within par, so the game is played with no ripening."""
    world, person = World(level, ripening=False, endless_lives=True), Person(best_shot, seed=seed)
    for event in budget.play(world, (person(world) for _ in range(LONGEST_GAME))):
        if isinstance(event, Caught):
            budget.left -= TICKS_A_CATCH * min(len(world.bears), MOST_BEARS_FORECAST)
    return world.par_used if world.status == "won" else None
