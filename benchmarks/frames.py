"""Frames of real play, beside the same window drawing nothing but one backdrop."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter
from typing import Any

import arcade

from benchmarks.measure import Row, Work
from game.level import Level
from game.rules import Command
from game.solver.pace import casual_player
from game.storage import library
from game.ui import pictures
from game.ui.views.play import PlayView

FRAME = 1 / 60  # s


def play(window: Any, level: Path | Level) -> Work:
    """One frame of a level, played by the model of a casual player, with the long aim line."""
    view = PlayView(level)
    window.swap(view, len(window.screens))
    commands = casual_player(view.world, Random(0))
    view.steering.command = lambda world, seconds: next(commands, Command())
    return partial(window.frame, FRAME)


def bare(window: Any) -> Work:
    backdrop = arcade.SpriteList()
    picture = pictures.texture("backdrops/forest-1x")
    backdrop.append(arcade.Sprite(picture, center_x=640, center_y=360))

    def frame() -> None:
        window.clear()
        backdrop.draw()
        window.flip()

    return frame


def timed(window: Any, frame: Work) -> float:
    start = perf_counter()
    frame()
    window.ctx.finish()
    return (perf_counter() - start) * 1e3


def slow_frame(times: list[float]) -> float:
    """The 99th percentile."""
    return quantiles(times, n=100, method="inclusive")[-1]


def rows() -> Iterator[Row]:
    window = arcade.get_window()

    def first_seconds(level: Path) -> float:
        frame = play(window, level)
        return sum([timed(window, frame) for _ in range(240)][10:])

    busiest = max(library.campaign(), key=first_seconds)
    frame, backdrop, ours, theirs = play(window, busiest), bare(window), [], []
    while window.top.world.status == "playing" and len(ours) < 3600:
        ours.append(timed(window, frame))
        theirs.append(timed(window, backdrop))
    work = f"a frame of {busiest.stem}, 99th percentile"
    yield Row(work, slow_frame(ours), "a bare window with one backdrop", slow_frame(theirs), "ms")
