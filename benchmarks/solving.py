"""Solving the campaign, beside the time that the solver's own wins take to play."""

from collections.abc import Callable, Iterator
from itertools import cycle, islice
from statistics import median
from time import process_time
from typing import Any

from benchmarks.measure import Row
from game.level import POWERS, Level, make_level
from game.level.model import MOST_POWERS
from game.solver import first_win, solve
from game.solver.par import suggested_par
from game.storage import library

VAST = {"field": {"width": 4000, "height": 4000}, "cell": 12, "speed": 3000}
PILE = {"gravity": 2000, "damping": 0.5, "restitution": 0.5, "floor": "solid", "speed": 100}
HOPELESS = {  # each uses up most or all of the budget
    "200 honeypots": {"map": ["h" * 20] * 10},
    "106,000 gifts and hives": {**VAST, "map": ["?*" * 166] * 320},
    "a pile of 1,000 bears": {**PILE, "map": ["l"], "bears": [{"radius": 8, "count": 1000}]},
    "1,000 bears on one point": {"map": ["l"], "bears": [{"x": 400, "y": 300}] * 1000},
}


def eight_zones(rows: int) -> Level:
    """Every zone is full of powers, under rows of 80 prizes."""
    powers = cycle(POWERS)
    slopes = (-2, -1.2, -0.6, -0.2, 0.2, 0.6, 1.2, 2)
    zones = [{"slope": slope, "powers": list(islice(powers, MOST_POWERS))} for slope in slopes]
    return make_level({"cell": 12, "map": ["l" * 80] * rows, "mushroom": {"zones": zones}})


def timed(solver: Callable[[Level], Any], level: Level) -> tuple[float, Any]:
    start = process_time()
    result = solver(level)
    return process_time() - start, result


def rows() -> Iterator[Row]:
    levels = [entry.load() for entry in library.campaign()]
    firsts = [timed(first_win, level) for level in levels]
    fewest = [timed(solve, level) for level in levels]
    for work, runs in (("a first verdict", firsts), ("the fewest catches", fewest)):
        runs.sort(key=lambda run: run[0] / run[1].seconds)
        for name, (seconds, result) in (("median", runs[len(runs) // 2]), ("worst", runs[-1])):
            yield Row(f"{work}, {name} built-in level", seconds, "playing it", result.seconds, "s")

    seconds = median(seconds for seconds, _ in fewest)
    pars = [timed(suggested_par, level)[0] for level in levels]
    yield Row("a suggested par, median built-in level", median(pars), "solve", seconds, "s")

    found = sum(result.catches for _, result in fewest)
    longest = sum(first_win(level, within=0).catches for level in levels)
    yield Row("the fewest catches, summed", found, "with the whole budget", longest, "catches")

    large, small = (timed(first_win, eight_zones(rows))[0] for rows in (30, 3))
    yield Row("a first verdict, eight zones of powers, 2,400 prizes", large, "240", small, "s")
    for name, keys in HOPELESS.items():
        seconds, _ = timed(solve, make_level(keys))
        yield Row(f"solve, {name}", seconds, "half a minute", 30, "s")
