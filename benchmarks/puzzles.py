"""Generating puzzles, and counting the solutions of one that is too large to finish."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from benchmarks.measure import Row
from game.generate.puzzles import generate_puzzle
from game.level import make_level
from game.solver import solve

SEEDS = {3: 300, 4: 300, 5: 300, 6: 10}  # by shots
AIMS = {3: (1, 5), 4: (1, 5), 5: (1, 5), 6: (5, 15)}  # s, for the median and the worst


def rows() -> Iterator[Row]:
    for shots, seeds in SEEDS.items():
        times = []
        for seed in range(seeds):
            start = process_time()
            generate_puzzle(seed, shots)
            times.append(process_time() - start)
        figures = {"median": median(times), "worst": max(times)}
        for (name, seconds), aim in zip(figures.items(), AIMS[shots], strict=True):
            work = f"generate {shots} shots, {name} of {seeds}"
            yield Row(work, seconds, "the limit aimed for", aim, "s")

    level, start = make_level(generate_puzzle(0, 5) | {"shots": 10}), process_time()
    solve(level)
    yield Row("solve a ten-shot puzzle", process_time() - start, "the limit aimed for", 30, "s")
