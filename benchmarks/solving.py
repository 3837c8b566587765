"""Solving the campaign, beside the time that the solver's own wins take to play."""

from collections.abc import Iterator
from time import process_time

from benchmarks.measure import Row
from game.level import load_level
from game.solver import solve
from game.storage import library


def rows() -> Iterator[Row]:
    times = []
    for path in library.campaign():
        level, start = load_level(path), process_time()
        played = solve(level).seconds
        times.append((process_time() - start, played))
    times.sort(key=lambda pair: pair[0] / pair[1])
    for name, (solving, playing) in (("median", times[len(times) // 2]), ("worst", times[-1])):
        yield Row(f"solve, {name} built-in level", solving, "playing it", playing, "s")
