"""Turning frames, which vary in length, into ticks, which are all equally long."""

from collections.abc import Iterator
from time import perf_counter

from game.rules import TICK_RATE

LONGEST_FRAME = 0.1  # s: no more than this is played after a stall
WORK_PER_FRAME = 0.012  # s spent on ticks, after which the game slows down instead


class Clock:
    def __init__(self) -> None:
        self.owed = 0.0  # ticks that are due. After a frame, a fraction of one is left

    def ticks(self, seconds: float, pace: float = 1.0) -> Iterator[None]:
        """Yield once for each tick that falls due in a frame."""
        self.owed += min(seconds, LONGEST_FRAME) * pace * TICK_RATE
        deadline = perf_counter() + WORK_PER_FRAME
        while self.owed >= 1:
            self.owed -= 1
            yield
            if perf_counter() > deadline:
                self.owed %= 1
