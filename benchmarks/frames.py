"""Frames of real play, with the counts and the long aim line."""

from collections.abc import Iterator
from functools import partial
from statistics import median, quantiles
from time import perf_counter

import arcade

from benchmarks.measure import Row, Work
from benchmarks.players import Person, best_shot
from game.generate.expedition import expedition_level
from game.level import POWERS, Level, make_level
from game.modes.replay import replaying
from game.physics.zones import SLOPES
from game.rules import TICK_RATE, World
from game.storage import library
from game.ui import PlayView
from tests.ui.desktop import frame

FRAME = 1 / 60  # s


def play(level: Level, seconds: float) -> Work:
    """One frame of a level. The model player plays it beforehand, so its thinking isn't timed."""
    world, person, commands = World(level), Person(best_shot), []
    while world.status == "playing" and world.tick < seconds * TICK_RATE:
        commands.append(person(world))
        world.step(commands[-1])
    window = arcade.get_window()
    window.show_view(PlayView(level, replaying(commands)))
    return partial(frame, window, FRAME)


def timed(work: Work) -> float:
    start = perf_counter()
    work()
    arcade.get_window().ctx.finish()
    return (perf_counter() - start) * 1e3


def frame_times(level: Level, seconds: float) -> list[float]:
    """Up to the results screen. The first few frames load pictures, and are left out."""
    one, times = play(level, seconds), []
    while isinstance(arcade.get_window().current_view, PlayView) and len(times) < seconds / FRAME:
        times.append(timed(one))
    return times[3:]


def with_every_power(depth: int) -> Level:
    """An expedition's level, with three powers on each quarter."""
    zones = [{"slope": s, "powers": list(POWERS)[n :: len(SLOPES)]} for n, s in enumerate(SLOPES)]
    return make_level(expedition_level("frames", depth) | {"mushroom": {"zones": zones}})


def rows() -> Iterator[Row]:
    levels = [entry.load() for entry in library.campaign()]
    busiest = max(levels, key=lambda level: sum(frame_times(level, 6)))
    powered = [time for depth in range(10, 16) for time in frame_times(with_every_power(depth), 30)]
    for work, times in (busiest.name, frame_times(busiest, 60)), ("every power", powered):
        slow = quantiles(times, n=100, method="inclusive")[-1]
        yield Row(f"a frame, median: {work}", median(times), "60 a second", 1e3 * FRAME, "ms")
        yield Row(f"a frame, 99th percentile: {work}", slow, "60 a second", 1e3 * FRAME, "ms")
