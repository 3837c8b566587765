"""Timing two things side by side."""

from collections.abc import Callable
from statistics import median
from time import process_time
from typing import NamedTuple

ROUNDS = 5

Work = Callable[[], object]


class Row(NamedTuple):
    work: str
    ours: float
    peer: str
    theirs: float
    unit: str


def side_by_side(*makers: Callable[[], Work], repeats: int) -> list[float]:
    """The median CPU seconds a call for each, taking turns. Setting up is not timed."""
    times: list[list[float]] = [[] for _ in makers]
    for _ in range(ROUNDS):
        for make, results in zip(makers, times, strict=True):
            work = make()
            start = process_time()
            for _ in range(repeats):
                work()
            results.append((process_time() - start) / repeats)
    return [median(results) for results in times]
