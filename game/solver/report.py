"""Checking level files: a verdict and figures for each."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from game.level import Entry, Level, LevelError
from game.solver.background import STOPPED, Background
from game.solver.pace import pace
from game.solver.par import suggested_par
from game.solver.verdict import solve

Answer = dict[str, Any]  # the fields of a Report that solving fills in
DIED: Answer = {"verdict": STOPPED.verdict, "problems": STOPPED.problems}


@dataclass
class Report:
    """Its fields are the keys that `check --json` prints."""

    file: str
    verdict: str
    problems: list[str] = field(default_factory=list)
    name: str | None = None
    par: int | None = None
    suggested_par: int | None = None
    catches: int | None = None
    seconds: float | None = None
    casual_seconds: float | None = None
    casual_longest_wait: float | None = None
    casual_last_tenth: float | None = None
    solution: tuple[int, ...] | None = None
    solutions: int | None = None
    spare_shots: int | None = None


def check_files(entries: list[Entry], solving: bool) -> Iterator[Report]:
    """Reports in the order of `entries`, solved on every core."""
    loaded = [_load(entry) for entry in entries]
    levels = [level for _, level in loaded if level and solving]
    with closing(_on_every_core(levels)) as answers:
        for report, level in loaded:
            yield replace(report, **next(answers)) if level and solving else report


def _load(entry: Entry) -> tuple[Report, Level | None]:
    try:
        level = entry.load()
    except LevelError as error:
        return Report(str(entry.path), "invalid", error.problems), None
    return Report(str(entry.path), "valid", name=level.name, par=level.par), level


def _on_every_core(levels: list[Level]) -> Generator[Answer, None, None]:
    """The levels are dealt out in turn. If a worker dies, a new one takes its later levels."""
    count = min(len(levels), os.cpu_count() or 1)
    workers: list[Background[Answer]] = []
    try:
        for first in range(count):
            workers.append(Background(_examine, levels[first::count], DIED, urgent=True))
        for index in range(len(levels)):
            answer = next(iter(workers[index % count]))
            if answer is DIED and (rest := levels[index + count :: count]):
                workers[index % count] = Background(_examine, rest, DIED, urgent=True)
            yield answer
    finally:
        for worker in workers:
            worker.cancel()


def _examine(levels: list[Level]) -> Iterator[Answer]:
    for level in levels:
        result = solve(level)
        answer: Answer = {
            "verdict": result.verdict,
            "problems": result.problems,
            "solution": result.solution,
            "solutions": result.solutions,
        }
        if result.verdict == "winnable":
            answer |= {"catches": result.catches, "seconds": round(result.seconds, 2)}
            answer["suggested_par"] = suggested_par(level, result.catches)
            if level.shots:
                answer["spare_shots"] = level.shots - len(result.solution or ())
            elif casual := pace(level):
                answer["casual_seconds"] = round(casual.seconds, 2)
                answer["casual_longest_wait"] = round(casual.longest_wait, 2)
                answer["casual_last_tenth"] = round(casual.last_tenth, 3)
        yield answer
