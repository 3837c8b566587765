"""Checking level files: a verdict and figures for each."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.level import LevelError, load_level
from game.solver.background import PROCESSES, deaf_to_ctrl_c, serve_parent
from game.solver.pace import pace
from game.solver.verdict import solve


@dataclass
class Report:
    """Its fields are the keys that `check --json` prints."""

    file: str
    verdict: str
    problems: list[str] = field(default_factory=list)
    name: str | None = None
    par: int | None = None
    catches: int | None = None
    seconds: float | None = None
    casual_seconds: float | None = None
    casual_longest_wait: float | None = None
    casual_last_tenth: float | None = None
    solution: tuple[int, ...] | None = None
    solutions: int | None = None


def check_file(path: Path, solving: bool = True) -> Report:
    try:
        level = load_level(path)
    except LevelError as error:
        return Report(str(path), "invalid", error.problems)
    report = Report(str(path), "valid", name=level.name, par=level.par)
    if solving:
        result = solve(level)
        report.verdict, report.problems = result.verdict, result.problems
        report.solution, report.solutions = result.solution, result.solutions
        if result.verdict == "winnable":
            report.catches, report.seconds = result.catches, round(result.seconds, 2)
            if not level.shots and (casual := pace(level)):
                report.casual_seconds = round(casual.seconds, 2)
                report.casual_longest_wait = round(casual.longest_wait, 2)
                report.casual_last_tenth = round(casual.last_tenth, 3)
    return report


def check_files(paths: list[Path], solving: bool) -> Iterator[Report]:
    """Reports in the order of `paths`, solved on every core."""
    workers = min(len(paths), os.cpu_count() or 1)
    if not solving or workers < 2:
        yield from (check_file(path, solving) for path in paths)
    else:
        with deaf_to_ctrl_c():
            pool = PROCESSES.Pool(workers, serve_parent)
        with pool:
            yield from pool.imap(check_file, paths)
