"""One honest verdict on a level."""

from dataclasses import dataclass, field
from typing import Literal

from game.level import Level
from game.physics import Cell
from game.rules import TICK_RATE, Command
from game.rules.reach import out_of_reach
from game.solver.autopilot import commands_of
from game.solver.budget import DEFAULT_TICKS
from game.solver.puzzles import Line, Tree, commands_for
from game.solver.search import Search

MOST_NAMED = 12  # prizes in one sentence


@dataclass(frozen=True)
class Result:
    verdict: Literal["winnable", "unwinnable", "unproven", "toy"]
    problems: list[str] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)  # the prizes out of reach, or left over
    commands: list[Command] = field(default_factory=list)  # win World(level, ripening=False)
    catches: int | None = None  # the fewest found
    solution: Line | None = None  # a puzzle's shortest, as zones from 0
    solutions: int | None = None  # how many a puzzle has; None if the search ran out

    @property
    def seconds(self) -> float:
        return len(self.commands) / TICK_RATE


def solve(level: Level, ticks: int = DEFAULT_TICKS) -> Result:
    """Look for a win with ripening off and no life lost, playing at most `ticks` in all."""
    search = Search(level, ticks)
    if search.start.is_toy:
        return Result("toy")
    if reasons := out_of_reach(level):
        problems = [f"{reason}: {_name(cells)}" for reason, cells in reasons.items()]
        cells = sorted(cell for group in reasons.values() for cell in group)
        return Result("unwinnable", problems, cells, solutions=0 if level.shots else None)
    if level.shots:
        return _solve_puzzle(level, Tree(level, ticks).finish())

    search.run()
    if not search.win:
        left = [cell for cell in search.closest.layout.prizes if cell in search.closest.grid]
        return Result("unproven", [f"the search ran out before it took {_name(left)}"], left)
    catches, problems = search.win.world.catches, []
    if level.par is not None and catches > level.par:
        problems.append(f"par is {level.par}, but the fewest catches found is {catches}")
    return Result("winnable", problems, [], commands_of(search.win), catches)


def _solve_puzzle(level: Level, tree: Tree) -> Result:
    if tree.solutions:
        line = min(sorted(tree.solutions), key=len)
        commands, catches = commands_for(level, line), len(line) - 1
        return Result("winnable", [], [], commands, catches, line, tree.count)
    left = [cell for cell in tree.closest.layout.prizes if cell in tree.closest.grid]
    if tree.ran_out:
        return Result("unproven", [f"the search ran out before it took {_name(left)}"], left)
    problem = f"every choice of shots was tried, and the best leaves {_name(left)}"
    return Result("unwinnable", [problem], left, solutions=0)


def _name(cells: list[Cell]) -> str:
    places = "; ".join(f"row {row + 1}, column {column + 1}" for row, column in cells[:MOST_NAMED])
    more = f"; and {len(cells) - MOST_NAMED} more" if len(cells) > MOST_NAMED else ""
    return f"the {'prize' if len(cells) == 1 else f'{len(cells)} prizes'} at {places}{more}"
