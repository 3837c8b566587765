"""Memory after sixty levels of an expedition with every power, beside that after the first ten."""

import os
from collections.abc import Iterator

from benchmarks.frames import frame_times, with_every_power
from benchmarks.measure import Row
from benchmarks.processes import mebibytes


def rows() -> Iterator[Row]:
    sizes = []
    for depth in range(1, 61):
        frame_times(with_every_power(depth), 15)
        sizes.append(mebibytes(os.getpid()))
    yield Row("memory after 60 levels", max(sizes[-5:]), "after 10", max(sizes[5:10]), "MiB")
