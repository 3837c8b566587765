"""Large inputs, each beside one with a tenth of the work: a ratio of 0.1 or more is linear."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean, median
from time import perf_counter
from typing import Any
from zipfile import ZipFile

import arcade

from benchmarks.frames import frame_times, timed
from benchmarks.measure import Row
from game.editing.verdicts import examine
from game.generate.expedition import expedition_level
from game.level import POWERS, Pack, make_level, pasted, share_code
from game.level.writing import level_text
from game.modes.practice import Practice
from game.rules import Command, World
from game.solver import solve
from game.solver.par import suggested_par
from game.solver.report import check_files
from game.storage import folders, library
from game.ui import PlayView
from game.ui.editor.view import EditorView
from game.ui.levels.level_list import MINE
from game.ui.levels.view import LevelsView
from tests.ui import desktop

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


def largest(rows: int) -> Keys:
    return {"field": {"width": 4000, "height": 4000}, "cell": 12, "map": ["laf" * 111] * rows}


def powered(zones: int) -> Keys:
    """Each zone has as many powers as it can hold."""
    names = list(POWERS) * 4
    cap = [{"slope": 3 * n / (zones - 1) - 1.5, "powers": names[6 * n :][:6]} for n in range(zones)]
    return prizes(2000) | {"mushroom": {"zones": cap}}


def puzzle(shots: int) -> Keys:
    return {"shots": shots, "map": ["b.l..#..b..l...#.b.l", "", "..b...l...b..l...b.."]}


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1e3


def frame(keys: Keys) -> float:
    return median(frame_times(make_level(keys), 5))


def opening(keys: Keys) -> float:
    level, window = make_level(keys), arcade.get_window()
    return timed(lambda: (window.show_view(PlayView(level)), desktop.frame(window)))


def tick(keys: Keys, ticks: int = 360) -> float:
    world = World(make_level(keys))
    return mean(milliseconds(lambda: world.step(Command())) for _ in range(ticks))


def solving(keys: Keys) -> float:
    return milliseconds(lambda: solve(make_level(keys)))


def suggesting(keys: Keys) -> float:
    return milliseconds(lambda: suggested_par(make_level(keys)))


def grading(keys: Keys) -> float:
    """All that the editor says of a puzzle: its solutions, and how hard it is."""
    return milliseconds(lambda: list(examine(keys)))


def duel(hits: int) -> Keys:
    return {"speed": 500, "par": 999, "owl": {"hits": hits}}


def loading(keys: Keys) -> float:
    _fill_my_levels(1, keys)
    return milliseconds(lambda: library.mine()[0].entries[0].load())


def painting(keys: Keys) -> float:
    """A frame in the middle of a long stroke."""
    _fill_my_levels(1, keys)
    window = arcade.get_window()
    window.show_view(EditorView(library.mine()[0].entries[0], recover=False))
    window.dispatch_event("on_mouse_press", 300, 300, arcade.MOUSE_BUTTON_LEFT, 0)

    def stroke(step: int) -> None:
        window.dispatch_event("on_mouse_motion", 300 + 5 * step, 300 + 40 * (step % 5), 0, 0)
        desktop.frame(window)

    return median(timed(partial(stroke, step)) for step in range(100))


def listing(files: int, packs: int = 0) -> float:
    """A full page of loose levels, beside some packs of ten."""
    _fill_my_levels(files, prizes(200))
    for number in range(10 * packs):
        folder = folders.my_levels() / f"pack {number // 10}"
        folder.mkdir(exist_ok=True)
        (folder / f"{number}.json").write_text(level_text(prizes(200)))
    window = arcade.get_window()

    def open_the_list() -> None:
        window.show_view(LevelsView(MINE))
        desktop.frame(window)

    return median(milliseconds(open_the_list) for _ in range(5))


def validating(files: int) -> float:
    _fill_my_levels(files, prizes(200))
    return milliseconds(lambda: list(check_files(library.mine()[0].entries, solving=False)))


def rewinding(seconds: int) -> float:
    """Ten rewinds, after a long practice."""
    level = make_level({"map": ["x" * 20] * 6, "legend": {"x": {"tile": "leaf", "hits": 99}}})
    attempt = Practice(level, lambda world: Command(world.bears[0].x + 20, serve=True))
    for _ in range(seconds * 10):
        attempt.update(0.1, 1)
    return milliseconds(lambda: [attempt.rewind() for _ in range(10)])


def generating(depth: int) -> float:
    return median(milliseconds(partial(expedition_level, seed, depth)) for seed in range(9))


def sharing(keys: Keys) -> float:
    return milliseconds(lambda: pasted(share_code(keys)).load())


def command(*words: object) -> float:
    line = [sys.executable, "-m", "game", *map(str, words)]
    return milliseconds(lambda: subprocess.run(line, capture_output=True))


def checking(keys: Keys) -> float:
    _fill_my_levels(1, keys)
    return command("check", library.mine()[0].entries[0].path)


def zipped(levels: int) -> Pack:
    path = folders.my_levels().parent / f"{levels}.zip"
    with ZipFile(path, "w") as archive:
        for number in range(levels):
            archive.writestr(f"pack/{number}.json", level_text(prizes(200)))
    return Pack(path)


def checking_a_zip(levels: int) -> float:
    return command("check", "--no-solve", zipped(levels).path)


def dropping_a_zip(levels: int) -> float:
    window, path = arcade.get_window(), zipped(levels).path
    window.show_view(LevelsView())
    drop = partial(window.dispatch_event, "on_file_drop", 0, 0, [str(path)])
    return timed(lambda: (drop(), desktop.frame(window)))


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
        ("suggest a par for them", suggesting, prizes(2000), prizes(200), "200"),
        ("suggest a par, 500 bears", suggesting, aiming(500), aiming(4), "4"),
        ("`check` an owl with 99 hits", checking, duel(99), duel(10), "10"),
        ("a frame of that duel", frame, duel(99), duel(10), "10"),
        ("the editor's verdict on a ten-shot puzzle", grading, puzzle(10), puzzle(5), "five shots"),
        ("a frame, 2,000 prizes", frame, prizes(2000), prizes(200), "200"),
        ("a frame, 4000×4000 field", frame, vast(4000), vast(1265), "1265×1265"),
        ("solve, 4000×4000 field", solving, vast(4000), vast(1265), "1265×1265"),
        ("a frame with the aim line, 500 bears", frame, aiming(500), aiming(50), "50"),
        ("a tick, a huge bear and 900 cubs", tick, giant(900), giant(90), "90"),
        ("a tick, 1,000 bears landing in a pile", tick, pile(1000), pile(100), "100"),
        ("a frame, the same pile", frame, pile(1000), pile(100), "100"),
        ("a frame of painting, 2,000 prizes", painting, prizes(2000), prizes(200), "200"),
        ("open My levels, 300 files", listing, 300, 30, "30"),
        ("the same, 500 levels in 50 packs", partial(listing, 6), 50, 5, "5 packs"),
        ("validate 300 files", validating, 300, 30, "30"),
        ("open the largest map, 333×300", opening, largest(300), largest(30), "333×30"),
        ("solve, 8 zones full of powers", solving, powered(8), powered(2), "2 zones"),
        ("a frame, the same", frame, powered(8), powered(2), "2 zones"),
        ("`check`, the same", checking, powered(8), powered(2), "2 zones"),
        ("solve a ten-shot puzzle", solving, puzzle(10), puzzle(5), "five shots"),
        ("`check`, the same", checking, puzzle(10), puzzle(5), "five shots"),
        ("open the same", opening, puzzle(10), puzzle(5), "five shots"),
        ("generate depth 100", generating, 100, 10, "depth 10"),
        (
            "`generate --depth 100`",
            partial(command, "generate", "--seed", 1, "--depth"),
            100,
            10,
            "10",
        ),
        ("share and paste the largest map", sharing, largest(300), largest(30), "333×30"),
        ("`check --no-solve`, a zip of 1,000 levels", checking_a_zip, 1000, 100, "100"),
        ("drop that zip on the window", dropping_a_zip, 1000, 100, "100"),
        ("ten rewinds after 300 s of practice", rewinding, 300, 30, "30 s"),
    ]:
        smaller = measure(small)
        yield Row(work, measure(large), words, smaller, "ms")
