"""How often the solver reaches a definite verdict on layouts that nobody designed.

uv run python -m benchmarks.layouts [COUNT [FIRST_SEED]]
"""

import sys
from collections import Counter, defaultdict
from multiprocessing import Pool
from random import Random
from statistics import median
from time import process_time

from game.level import Level, make_level
from game.solver import first_win

FAMILIES = ("mixed", "maze", "250 prizes", "small cells", "gravity", "several bears")


def layout(seed: int) -> tuple[str, Level]:
    random, family = Random(seed), FAMILIES[seed % len(FAMILIES)]
    pick = random.choice
    cell = {"small cells": pick([12, 16, 24]), "250 prizes": 32, "maze": pick([48, 60, 80])}.get(
        family, pick([40, 48, 60])
    )
    columns = random.randint(min(960 // cell, 30) // 2, min(960 // cell, 40))
    rows = random.randint(3, min(12, 420 // cell))
    paint = "." * pick([6, 15, 40]) + "llaaff" + pick(["", "bh*?", "bh*?#", "bh*?#=o", "##"])
    if family == "250 prizes":
        columns, rows, paint = 25, 10, "laf" * 8 + "bh*?"
    cells = [random.choices(paint, k=columns) for _ in range(rows)]
    cells[-1][0] = "l"
    if family == "maze":
        for row in cells[1::3]:
            row[:] = "#" * columns
            for door in random.sample(range(columns - 1), random.randint(1, 3)):
                row[door : door + 2] = ".."
    keys = {"cell": cell, "map": ["".join(row) for row in cells], "speed": pick([300, 360, 480])}
    if family == "gravity":
        keys |= {"gravity": pick([150, 300, 600]), "speed": pick([500, 700, 900])}
        keys |= {"damping": pick([1, 0.9, 0.7])}
    if family == "several bears":
        keys["bears"] = pick(
            [[{}, {"radius": 13}], [{"count": 3}], [{}, {"count": 5, "radius": 12}]]
        )
    return family, make_level({**keys, "seed": seed})


def first_verdict(seed: int) -> tuple[str, str, float]:
    family, level = layout(seed)
    start = process_time()
    return family, first_win(level).verdict, process_time() - start


def main(count: int = 300, first: int = 0) -> None:
    with Pool() as pool:
        results = pool.map(first_verdict, range(first, first + count), chunksize=1)
    families: dict[str, Counter[str]] = defaultdict(Counter)
    for family, verdict, _ in results:
        families[family][verdict] += 1
    for family, verdicts in families.items():
        print(f"{family:14}", ", ".join(f"{n} {verdict}" for verdict, n in verdicts.most_common()))
    definite = sum(verdict != "unproven" for _, verdict, _ in results)
    seconds = [seconds for _, _, seconds in results]
    print(f"{definite} of {count} are definite")
    print(f"median {median(seconds):.2f} s, worst {max(seconds):.1f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
