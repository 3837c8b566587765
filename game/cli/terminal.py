"""What `check` prints. Level text always goes through `_text`, so it is never markup or codes."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from game.level import printable
from game.level.words import counted
from game.solver.report import Report

FIGURES = {
    "par": ("Par", "{}"),
    "suggested_par": ("Fair\npar", "{}"),
    "catches": ("Fewest\ncatches", "{}"),
    "shots": ("Shots\nused", "{}"),
    "solutions": ("Solutions", "{:,}"),
    "seconds": ("Play\ntime", "{:.0f} s"),
    "casual_seconds": ("Unaimed\ntime", "{:.0f} s"),
    "casual_longest_wait": ("Longest\nwait", "{:.0f} s"),
}


def with_progress(reports: Iterable[Report], total: int) -> Iterable[Report]:
    if not sys.stderr.isatty():
        return reports
    from rich.progress import track

    return track(reports, "Checking", total, console=Console(stderr=True), transient=True)


def print_reports(reports: list[Report]) -> None:
    shown = [key for key in FIGURES if any(_figure(r, key) is not None for r in reports)]
    table = Table(
        Column("Level", overflow="fold"),
        Column("Verdict", no_wrap=True),
        *(Column(FIGURES[key][0], justify="right", no_wrap=True) for key in shown),
        box=SIMPLE_HEAD,
        show_edge=False,
        collapse_padding=True,
    )
    for report, name in zip(reports, short_names([r.file for r in reports]), strict=True):
        values = {key: _figure(report, key) for key in shown}
        table.add_row(
            _text(name),
            _text(report.verdict, "red" if report.problems else "green"),
            *("" if v is None else FIGURES[key][1].format(v) for key, v in values.items()),
        )

    console = Console()
    console.print(table, "")
    for report in reports:
        for problem in report.problems:
            console.print(_text(f"{report.file}: {problem}"), soft_wrap=True)
        if report.spare_shots:
            spare = f"its shortest solution leaves {counted(report.spare_shots, 'shot')} spare"
            console.print(_text(f"{report.file}: {spare}"), soft_wrap=True)
    verdicts = Counter(report.verdict for report in reports)
    console.print(_text(", ".join(f"{count} {verdict}" for verdict, count in verdicts.items())))


def _figure(report: Report, key: str) -> object:
    """A puzzle's `catches` are its shots, and have a column of their own."""
    if key in ("catches", "shots"):
        return report.catches if (key == "shots") == bool(report.solution) else None
    return getattr(report, key)


def short_names(files: list[str]) -> list[str]:
    """Without the folders that all of them share. Files on different drives share none."""
    paths = [Path(file).absolute().parts for file in files]
    depths = zip(*(parts[:-1] for parts in paths), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, depths)))
    return [str(Path(*parts[shared:])).removesuffix(".json") for parts in paths]


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
