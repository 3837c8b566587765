"""The live verdict. All the slow checks run in a worker, so painting never waits for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from game.editing.document import Data
from game.level import Level, LevelError, make_level
from game.level.layout import lay_out
from game.level.placing import Start, starts
from game.level.words import counted
from game.physics import Box
from game.rules.reach import reachable_boxes
from game.solver import Result, improving_results
from game.solver.background import STOPPED, Background

SETTLE = 0.15  # s without an edit before a worker is worth starting
COSMETIC = ("$schema", "name", "author", "hint", "theme", "par")  # no run depends on these


@dataclass(frozen=True)
class Findings:
    """What is known of a level so far."""

    faults: list[str] = field(default_factory=list)  # why it can't be played at all
    starts: list[Start] = field(default_factory=list)
    reach: list[Box] = field(default_factory=list)
    result: Result | None = None

    @property
    def verdict(self) -> str:
        if self.faults:
            return "invalid"
        return self.result.verdict if self.result else "thinking"

    @property
    def final(self) -> bool:
        return bool(self.faults or (self.result and self.result.final))

    @property
    def headline(self) -> str:
        if self.result and self.result.solution:
            count = self.result.solutions
            if count is None:
                return "Solvable, with too many shots to count"
            return "Exactly one solution" if count == 1 else f"{count:,} solutions"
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

    def par_to_offer(self, level: Level) -> int | None:
        """The fewest catches, once they are known, unless that is the level's par already."""
        if level.shots:  # a puzzle has no use for a par
            return None
        catches = self.result.catches if self.result and self.final else None
        return None if catches == level.par else catches

    def reasons(self, level: Level) -> list[str]:
        if not self.result:
            return self.faults
        if self.result.verdict == "toy":
            return ["Paint some prizes. A level without any is a toy, which is never won."]
        if self.result.solution:
            return [_shots_used(len(self.result.solution), level.shots or 0)]
        if not self.final:
            return ["Looking for fewer catches..."]
        if level.par is not None and level.par < (self.result.catches or 0):
            return [f"A par of {level.par} may be out of reach.", *self.result.problems]
        return self.result.problems


def _shots_used(used: int, shots: int) -> str:
    if used == shots:
        return f"It takes {counted(used, 'shot')}."
    spare = "one is" if shots - used == 1 else f"{shots - used} are"
    return f"It can be solved in {counted(used, 'shot')} of its {shots}, so {spare} spare."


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
        yield Findings(faults=error.problems)
        return
    findings = Findings(starts=starts(level, lay_out(level)), reach=reachable_boxes(level))
    yield findings
    for result in improving_results(level):
        yield replace(findings, result=result)


class LiveVerdict:
    """It keeps `findings` up to date. After an edit, the worker is stopped and started again."""

    def __init__(self) -> None:
        self.findings = Findings()
        self._keys: Data = {}
        self._run: Background[Findings] | None = None
        self._quiet = 0.0  # s since the last edit

    def update(self, data: Data, seconds: float, mid_stroke: bool = False) -> None:
        self._quiet += seconds
        self.forget_if_stale(data)
        if self._run:
            self.findings = self._run.result or self.findings
        elif not self.findings.final and self._quiet >= SETTLE and not mid_stroke:
            self._run = Background(examine, self._keys, Findings(result=STOPPED))

    def forget_if_stale(self, data: Data) -> None:
        keys = {key: value for key, value in data.items() if key not in COSMETIC}
        if keys != self._keys:
            self.stop()
            self._keys, self._quiet, self.findings = keys, 0, Findings()

    def stop(self) -> None:
        """The next update starts again, if the verdict is not final yet."""
        if self._run:
            self._run.cancel()
            self._run = None
