"""Solving the campaign, beside the time that the solver's own wins take to play."""

from collections.abc import Iterator
from time import process_time

from benchmarks.measure import Row
from game.level import make_level
from game.solver import solve
from game.storage import library

VAST = {"field": {"width": 4000, "height": 4000}, "cell": 12, "speed": 3000}
PILE = {"gravity": 2000, "damping": 0.5, "restitution": 0.5, "floor": "solid", "speed": 100}
HOPELESS = {  # each uses up the whole budget
    "an impossible par": {"map": ["h" * 20] * 10, "par": 1},
    "106,000 gifts and hives": {**VAST, "map": ["?*" * 166] * 320, "par": 0},
    "a pile of 1,000 bears": {**PILE, "map": ["l"], "bears": [{"radius": 8, "count": 1000}]},
    "1,000 bears on one point": {"map": ["l"], "bears": [{"x": 400, "y": 300}] * 1000},
}


def rows() -> Iterator[Row]:
    times = []
    for entry in library.campaign():
        level, start = entry.load(), process_time()
        played = solve(level).seconds
        times.append((process_time() - start, played))
    times.sort(key=lambda pair: pair[0] / pair[1])
    for name, (solving, playing) in (("median", times[len(times) // 2]), ("worst", times[-1])):
        yield Row(f"solve, {name} built-in level", solving, "playing it", playing, "s")
    for name, keys in HOPELESS.items():
        level, start = make_level(keys), process_time()
        solve(level)
        yield Row(f"solve, {name}", process_time() - start, "the limit aimed for", 30, "s")
