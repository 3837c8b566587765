"""Moments to rewind to in practice: one from a little before each catch or miss."""

from collections import deque

from game.physics.arena import CAP_TOP
from game.rules import TICK_RATE, World
from game.rules.events import BearLost, Caught, Served

EVERY = TICK_RATE // 4  # ticks between recent copies
RUN_UP = 3  # recent copies kept, so a moment is half a second or so before its catch
MOST_MOMENTS = 100
MOST_BEARS = 10_000  # in all the moments together


class History:
    def __init__(self, world: World) -> None:
        self.moments: deque[World] = deque(maxlen=MOST_MOMENTS)
        self._recent = deque([world.copy()], maxlen=RUN_UP)

    def note(self, world: World) -> None:
        """Call this after every tick."""
        shot = any(isinstance(event, Caught | Served | BearLost) for event in world.events)
        if shot and not (self.moments and self.moments[-1] is self._recent[0]):
            self.moments.append(self._recent[0])
            while sum(len(moment.bears) for moment in self.moments) > MOST_BEARS:
                self.moments.popleft()
        # A bear that is already past the cap is beyond saving.
        if not world.tick % EVERY and any(bear.y > CAP_TOP for bear in world.bears):
            self._recent.append(world.copy())

    def rewind(self) -> World | None:
        """The world before the last catch. Each call goes one catch further back."""
        if not self.moments:
            return None
        self._recent = deque([self.moments.pop()], maxlen=RUN_UP)
        return self._recent[0].copy()
