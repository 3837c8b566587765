"""Memory after thirty minutes of frames through the campaign, beside that after the first five."""

import os
from collections.abc import Iterator
from itertools import cycle

import arcade

from benchmarks.frames import play
from benchmarks.measure import Row
from benchmarks.processes import mebibytes
from game.storage import library


def rows() -> Iterator[Row]:
    window, sizes = arcade.get_window(), []
    for _, level in zip(range(180), cycle(library.campaign())):  # ten seconds of each
        frame = play(window, level)
        for _ in range(600):
            frame()
        sizes.append(mebibytes(os.getpid()))
    yield Row("memory after 30 minutes", sizes[-1], "after 5 minutes", sizes[29], "MiB")
