"""Generating puzzles and dailies, and solving a puzzle that is too large to count."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial
from statistics import median
from time import process_time

from benchmarks.measure import Row
from game.generate.daily import daily_puzzle
from game.generate.puzzles import Data, generate_puzzle
from game.level import make_level
from game.solver import solve

SEEDS = {3: 100, 4: 100, 5: 100, 6: 20}  # by shots
AIMS = {3: (0.4, 1), 4: (0.4, 1), 5: (0.4, 2), 6: (2, 5)}  # s, for the median and the worst
A_YEAR = [date(2028, 1, 3) + timedelta(days) for days in range(364)]
DAILY_AIMS = 0.4, 1


def rows() -> Iterator[Row]:
    for shots, seeds in SEEDS.items():
        jobs = [partial(generate_puzzle, seed, shots) for seed in range(seeds)]
        yield from _timed(f"generate {shots} shots", jobs, AIMS[shots])
    yield from _timed("make a daily", [partial(daily_puzzle, day) for day in A_YEAR], DAILY_AIMS)

    level = make_level(generate_puzzle(0, 5) | {"shots": 10})
    seconds = _seconds(partial(solve, level))
    yield Row("solve a ten-shot puzzle", seconds, "the limit aimed for", 30, "s")


def _timed(
    work: str, jobs: Sequence[Callable[[], Data]], aims: tuple[float, float]
) -> Iterator[Row]:
    times = [_seconds(job) for job in jobs]
    for name, seconds, aim in ("median", median(times), aims[0]), ("worst", max(times), aims[1]):
        yield Row(f"{work}, {name} of {len(jobs)}", seconds, "the limit aimed for", aim, "s")


def _seconds(job: Callable[[], object]) -> float:
    start = process_time()
    job()
    return process_time() - start
