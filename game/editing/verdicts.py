"""The live verdict. All the slow checks run in a worker, so painting never waits for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from math import prod

from game.editing.document import Data
from game.editing.keys import written_zones
from game.level import Level, LevelError, make_level
from game.level.layout import lay_out, map_capacity
from game.level.placing import Start, starts
from game.level.words import counted
from game.physics import Cell
from game.solver import Result, improving_results
from game.solver.background import STOPPED, Background, Task
from game.solver.grading import Grade, deciding_cells, grade
from game.solver.par import suggested_par
from game.solver.positions import Line
from game.solver.puzzles import Tree

SETTLE = 0.15  # s without an edit before a worker is worth starting
HARD = 5  # take-backs by the two-shot player, from which a puzzle is called hard
MOST_SOLUTIONS = 999  # that can be stepped through
MOST_CELLS_SWEPT = 2e9  # by all lines together. Marking berries takes a bit of memory for each
COSMETIC = ("$schema", "name", "author", "hint", "theme", "par")  # no run depends on these


@dataclass(frozen=True)
class Findings:
    """What is known of a level so far."""

    faults: list[str] = field(default_factory=list)  # why it can't be played at all
    starts: list[Start] = field(default_factory=list)
    shots: int = 0  # that the level allows, if it is a puzzle
    result: Result | None = None
    par: int | None = None  # a fair one, for a level that is not a puzzle
    solutions: list[Line] = field(default_factory=list)  # a puzzle's, with the shortest first
    grade: Grade | None = None  # a puzzle's
    final: bool = False  # nothing more will be found

    @property
    def verdict(self) -> str:
        if self.faults:
            return "invalid"
        return self.result.verdict if self.result else "thinking"

    @property
    def headline(self) -> str:
        if self.result and self.result.solution:
            return _puzzle_headline(self.result.solutions, len(self.result.solution), self.shots)
        if self.result and self.result.verdict == "winnable":
            catches = counted(self.result.catches or 0, "catch", "catches", none="0")
            seconds = self.result.seconds
            rounded = max(round(seconds), 1) if seconds < 20 else 5 * round(seconds / 5)
            return f"Winnable in {catches}, about {rounded} s"
        return {
            "thinking": "Looking for a way to win...",
            "invalid": "Can't be played yet",
            "unwinnable": "Can't be won",
            "unproven": "No win found",
            "toy": "No prizes yet",
        }[self.verdict]

    def reasons(self, level: Level) -> list[str]:
        """What to say under the headline."""
        if not self.result:
            return self.faults
        if self.result.verdict == "toy":
            return ["Paint some prizes. A level without any is a toy, which is never won."]
        if self.result.solution:
            return list(self._difficulty())
        if not self.result.final:
            return ["Looking for fewer catches..."]
        if level.par is not None and level.par < (self.result.catches or 0):
            return [f"A par of {level.par} may be out of reach.", *self.result.problems]
        if self.par is not None and not self.result.problems:
            return [f"That is the fewest found, as a record to chase. A fair par is {self.par}."]
        return self.result.problems

    def _difficulty(self) -> Iterator[str]:
        if self.result and self.result.solutions is None:
            yield "There are too many ways to play it to count its solutions."
        if self.grade and self.grade.greed_wins:
            yield "Taking the biggest count solves it."
        if self.grade:
            undone = self.grade.take_backs
            word = "Hard" if undone >= HARD else "Tricky" if undone else "Easy"
            yield f"{word} if you look two shots ahead: {counted(undone, 'take-back')}."


def _puzzle_headline(count: int | None, used: int, shots: int) -> str:
    """`used` is the number of shots in the shortest solution."""
    solutions = {None: "Solvable", 1: "Exactly one solution,"}.get(count) or f"{count:,} solutions,"
    left = max(shots - used, 0)
    spare = {0: "", 1: ": one is spare"}.get(left, f": {left} are spare")
    return f"{solutions} in {counted(used, 'shot')}{spare}"


def sentence(problem: str, margin: int = 0) -> str:
    """A problem as the editor words it: bears[0] is bear 1, and columns are those on the screen.

    `margin` is the number of the board's columns that lie to the left of the file's map.
    """
    problem = re.sub(r"(?<=, column )\d+", lambda match: str(int(match[0]) + margin), problem)
    problem = re.sub(r"^bears\[(\d+)]", lambda match: f"bear {int(match[1]) + 1}", problem)
    return f"{problem[0].upper()}{problem[1:]}{'' if problem[-1] in '.?' else '.'}"


def examine(data: Data) -> Iterator[Findings]:
    """The quick answers come first, since the search can take half a minute."""
    try:
        level = make_level(data)
    except LevelError as error:
        yield Findings(faults=error.problems, final=True)
        return
    findings = Findings(starts=starts(level, lay_out(level)), shots=level.shots or 0)
    yield findings
    for result in improving_results(level):
        yield (findings := replace(findings, result=result))
    if result.solution:
        if result.solutions in (1, None):  # this one can be drawn without searching again
            yield (findings := replace(findings, solutions=[result.solution]))
        if result.solutions != 1:
            lines = sorted(sorted(Tree(level).finish().solutions), key=len)[:MOST_SOLUTIONS]
            yield (findings := replace(findings, solutions=lines))
        findings = replace(findings, grade=grade(level, result.solution))
    elif result.verdict == "winnable":
        findings = replace(findings, par=suggested_par(level, result.catches))
    yield replace(findings, final=True)


def berry_marks(data: Data, solution: Line) -> list[Cell]:
    """The empty cells where one berry would leave only this solution."""
    level = make_level(data)
    lines = len(written_zones(level)) ** (level.shots or 0)
    if lines * prod(map_capacity(level)) > MOST_CELLS_SWEPT:
        return []
    return deciding_cells(level, solution) or []


class LiveVerdict:
    """It keeps `findings` up to date. After an edit, the worker is stopped and started again."""

    def __init__(self) -> None:
        self.findings = Findings()
        self._keys: Data = {}
        self._run: Background[Findings] | None = None
        self._marking: dict[Line, Task[list[Cell]]] = {}  # only the solution last asked about
        self._quiet = 0.0  # s since the last edit

    def update(self, data: Data, seconds: float, mid_stroke: bool = False) -> None:
        self._quiet += seconds
        self.forget_if_stale(data)
        if self._run:
            self.findings = self._run.result or self.findings
        elif not self.findings.final and self._quiet >= SETTLE and not mid_stroke:
            self._run = Background(examine, self._keys, Findings(result=STOPPED, final=True))

    def marks(self, solution: Line) -> list[Cell] | None:
        """Its `berry_marks`. None if it has no rivals, or until a worker has found them."""
        result, solutions = self.findings.result, self.findings.solutions
        if not result or (result.solutions or 0) < 2 or solution not in solutions:
            return None
        if solution not in self._marking:
            self._stop_marking()
            self._marking[solution] = Task(partial(berry_marks, self._keys, solution), [])
        return self._marking[solution].result

    def forget_if_stale(self, data: Data) -> None:
        keys = {key: value for key, value in data.items() if key not in COSMETIC}
        if keys != self._keys:
            self.stop()
            self._keys, self._quiet, self.findings = keys, 0, Findings()

    def stop(self) -> None:
        """The next update starts again, if the findings are not final yet."""
        self._stop_marking()
        if self._run:
            self._run.cancel()
            self._run = None

    def _stop_marking(self) -> None:
        if self._marking:
            self._marking.popitem()[1].cancel()
