"""Large inputs, each beside one with a tenth of the work: a ratio of 0.1 or more is linear."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean, median
from time import perf_counter
from typing import Any

import arcade

from benchmarks.frames import play, timed
from benchmarks.measure import Row
from game.level import make_level
from game.level.writing import level_text
from game.rules import Command, World
from game.solver import solve
from game.solver.report import check_files
from game.storage import folders, library
from game.ui.views.editor import EditorView
from game.ui.views.levels import MINE, LevelsView

Keys = dict[str, Any]
BOX = {"floor": "solid", "mushroom": None}


def prizes(count: int) -> Keys:
    return {"cell": 12, "map": ["lafb" * 20] * (count // 80) + ["l" * (count % 80)]}


def giant(cubs: int) -> Keys:
    return {**BOX, "bears": [{"radius": 120, "x": 480, "y": 360}, {"radius": 6, "count": cubs}]}


def pile(bears: int) -> Keys:
    physics = {"gravity": 720, "damping": 0.5, "restitution": 0.5}
    field = {"width": max(200, 960 * bears // 1000), "height": 720}
    return {**BOX, **physics, "field": field, "bears": [{"radius": 9, "count": bears}]}


def vast(side: int) -> Keys:
    rows = ["la.f" * (side // 192)] * (side // 200)
    return {"field": {"width": side, "height": side}, "speed": 1200, "map": rows}


def aiming(bears: int) -> Keys:
    return {"floor": "solid", "map": ["h" * 20] * 3, "bears": [{"radius": 8, "count": bears}]}


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1e3


def frame(keys: Keys) -> float:
    window = arcade.get_window()
    one = play(window, make_level(keys))
    return median(timed(window, one) for _ in range(300))


def tick(keys: Keys, ticks: int = 360) -> float:
    world = World(make_level(keys))
    return mean(milliseconds(lambda: world.step(Command())) for _ in range(ticks))


def solving(keys: Keys) -> float:
    return milliseconds(lambda: solve(make_level(keys)))


def loading(keys: Keys) -> float:
    _fill_my_levels(1, keys)
    return milliseconds(lambda: library.mine()[0].entries[0].load())


def painting(keys: Keys) -> float:
    """A frame in the middle of a long stroke."""
    _fill_my_levels(1, keys)
    window = arcade.get_window()
    window.swap(EditorView(library.mine()[0].entries[0], recover=False), len(window.screens))
    window.on_mouse_press(300, 300, arcade.MOUSE_BUTTON_LEFT, 0)

    def stroke(step: int) -> None:
        window.on_mouse_motion(300 + 5 * step, 300 + 40 * (step % 5))
        window.frame(1 / 60)

    return median(timed(window, partial(stroke, step)) for step in range(100))


def listing(files: int) -> float:
    _fill_my_levels(files, prizes(200))
    window = arcade.get_window()
    return milliseconds(lambda: (window.swap(LevelsView(MINE)), window.frame(0)))


def validating(files: int) -> float:
    _fill_my_levels(files, prizes(200))
    return milliseconds(lambda: list(check_files(library.mine()[0].entries, solving=False)))


def rewinding(seconds: int) -> float:
    """Ten rewinds, after a long practice."""
    window, legend = arcade.get_window(), {"x": {"tile": "leaf", "hits": 99}}
    play(window, make_level({"map": ["x" * 20] * 6, "legend": legend}))
    window.top.set_practice(True)
    attempt = window.top.attempt
    attempt.steering.command = lambda world, _: Command(world.bears[0].x + 20, serve=True)
    for _ in range(seconds * 10):
        attempt.update(0.1, 1)
    return milliseconds(lambda: [attempt.rewind() for _ in range(10)])


def _fill_my_levels(files: int, keys: Keys) -> None:
    folders.my_levels().mkdir(parents=True, exist_ok=True)
    for entry in library.mine()[0].entries:
        entry.path.unlink()
    for number in range(files):
        (folders.my_levels() / f"{number}.json").write_text(level_text(keys))


def rows() -> Iterator[Row]:
    for work, measure, large, small, words in [
        ("load 2,000 prizes", loading, prizes(2000), prizes(200), "200"),
        ("solve 2,000 prizes", solving, prizes(2000), prizes(200), "200"),
        ("a frame, 2,000 prizes", frame, prizes(2000), prizes(200), "200"),
        ("a frame, 4000×4000 field", frame, vast(4000), vast(1265), "1265×1265"),
        ("solve, 4000×4000 field", solving, vast(4000), vast(1265), "1265×1265"),
        ("a frame with the aim line, 500 bears", frame, aiming(500), aiming(50), "50"),
        ("a tick, a huge bear and 900 cubs", tick, giant(900), giant(90), "90"),
        ("a tick, 1,000 bears landing in a pile", tick, pile(1000), pile(100), "100"),
        ("a frame, the same pile", frame, pile(1000), pile(100), "100"),
        ("a frame of painting, 2,000 prizes", painting, prizes(2000), prizes(200), "200"),
        ("open My levels, 300 files", listing, 300, 30, "30"),
        ("validate 300 files", validating, 300, 30, "30"),
        ("ten rewinds after 300 s of practice", rewinding, 300, 30, "30 s"),
    ]:
        smaller = measure(small)
        yield Row(work, measure(large), words, smaller, "ms")
