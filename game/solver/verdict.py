"""A level's verdict: winnable, unwinnable, unproven, or a toy."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from game.level import Level
from game.level.layout import OWL
from game.physics import Cell
from game.rules import TICK_RATE, Command, World
from game.rules.reach import out_of_reach
from game.solver.autopilot import Run
from game.solver.budget import DEFAULT_TICKS, Budget
from game.solver.positions import Line
from game.solver.puzzles import Tree, commands_for
from game.solver.search import Search

MOST_NAMED = 12  # prizes in one sentence
QUICKEST_CATCH = 0.3  # s from one catch to the next: a person takes about this long to react
# How long the search for fewer catches goes on. A win with more catches has more to gain.
SHARE_A_CATCH = 1 / 80  # of the budget, for each catch of the best win,
EXTRA_SHARES = 5  # and this many shares more,
LARGEST_SHARE = 1 / 3  # up to this much of it;
TIMES_THE_FIRST = 5  # or this many times what the first win cost, whichever is more


@dataclass(frozen=True)
class Result:
    verdict: Literal["winnable", "unwinnable", "unproven", "toy"]
    problems: list[str] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)  # the prizes out of reach, or left over
    commands: list[Command] = field(default_factory=list)  # one a tick, that win World(level)
    catches: int | None = None  # the fewest found; in a puzzle, the shots that `solution` uses
    solution: Line | None = None  # a puzzle's shortest, as zones from 0
    solutions: int | None = None  # how many a puzzle has; None if the search ran out
    final: bool = True  # False while the search may still find fewer catches

    @property
    def seconds(self) -> float:
        return len(self.commands) / TICK_RATE

    @property
    def why_no_win(self) -> str:
        """A sentence for the player, or empty if there is a win."""
        if self.verdict == "winnable":
            return ""
        if self.verdict == "toy":
            return "This level has no prizes: it is a toy."
        return f"The level is {self.verdict}: {'; '.join(self.problems)}"


def solve(level: Level, ticks: int = DEFAULT_TICKS) -> Result:
    """The verdict, with the fewest catches that can be found. More `ticks` look for longer."""
    *_, last = improving_results(level, ticks)
    return last


def first_win(level: Level, within: int | None = None, ticks: int = DEFAULT_TICKS) -> Result:
    """The quick way: stop at the first win, or at the first with at most `within` catches.

    If the ticks run out before that, the result is the best that was found.
    """
    for result in _results(level, Budget(ticks)):
        if result.catches is not None and (within is None or result.catches <= within):
            break
    return result


def improving_results(level: Level, ticks: int = DEFAULT_TICKS) -> Iterator[Result]:
    """Each better result as soon as it is found. The last is `final`, and is what `solve` gives."""
    budget, first_cost = Budget(ticks), 0
    for result in _results(level, budget):
        first_cost = first_cost or budget.spent
        share = min(SHARE_A_CATCH * ((result.catches or 0) + EXTRA_SHARES), LARGEST_SHARE)
        budget.cut_to(max(round(share * ticks), TIMES_THE_FIRST * first_cost))
        yield result


def _results(level: Level, budget: Budget) -> Iterator[Result]:
    search = Search(level, budget)
    if search.start.is_toy:
        yield Result("toy")
    elif reasons := out_of_reach(level):
        problems = [f"{reason}: {_name(cells)}" for reason, cells in reasons.items()]
        cells = sorted(cell for group in reasons.values() for cell in group if cell != OWL)
        yield Result("unwinnable", problems, cells, solutions=0 if level.shots else None)
    elif level.shots:
        yield _solve_puzzle(level, Tree(level, budget.left).finish())
    else:
        win = None
        for win in search.wins():
            yield _winnable(win, level.par, final=False)
        win = win or search.best_win
        yield _winnable(win, level.par, final=True) if win else _unproven(search.closest)


def _winnable(win: Run, par: int | None, final: bool) -> Result:
    world, problems = win.world, []
    catches, seconds = world.catches, world.tick / TICK_RATE
    if final and par is not None and catches > par:
        problems.append(f"par is {par}, but the fewest catches found is {catches}")
    # Several bears may land close together by chance, so it is the time for each bear that counts.
    if seconds * len(world.starts) < catches * QUICKEST_CATCH:
        problems.append(f"it is too quick for a person: {catches} catches in {seconds:.1f} s")
    return Result("winnable", problems, [], win.all_commands(), catches, final=final)


def _unproven(closest: World) -> Result:
    left = _prizes_left(closest)
    named = _name(left + [OWL] * bool(closest.prizes.owl_hits))
    return Result("unproven", [f"the search ran out before it took {named}"], left)


def _prizes_left(world: World) -> list[Cell]:
    return [cell for cell in world.layout.prizes if cell in world.grid]


def _solve_puzzle(level: Level, tree: Tree) -> Result:
    if tree.solutions:
        line = min(sorted(tree.solutions), key=len)
        return Result("winnable", [], [], commands_for(level, line), len(line), line, tree.count)
    if tree.ran_out:
        return _unproven(tree.closest)
    left = _prizes_left(tree.closest)
    problem = f"every choice of shots was tried, and the best leaves {_name(left)}"
    return Result("unwinnable", [problem], left, solutions=0)


def _name(cells: list[Cell]) -> str:
    if OWL in cells:
        tiles = [cell for cell in cells if cell != OWL]
        return f"the owl, and {_name(tiles)}" if tiles else "the owl"
    places = "; ".join(f"row {row + 1}, column {column + 1}" for row, column in cells[:MOST_NAMED])
    more = f"; and {len(cells) - MOST_NAMED} more" if len(cells) > MOST_NAMED else ""
    return f"the {'prize' if len(cells) == 1 else f'{len(cells)} prizes'} at {places}{more}"
