"""The solver playing a few levels behind the title's menu."""

from functools import partial
from itertools import cycle

from arcade.types import Rect

from game.level import Entry
from game.modes.replay import Replay, replaying
from game.rules import World
from game.solver import Result, first_win
from game.solver.background import STOPPED, Task
from game.ui.sprites import Scene

PAUSE = 2.5  # s between one win and the next level


class Demo:
    def __init__(self, entries: list[Entry], area: Rect) -> None:
        self._entries, self._area = cycle(entries), area
        self._solving: Task[Result] | None = None
        self._replay: Replay | None = None
        self._next_level()

    def play(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        if self.scene.since_end > PAUSE:
            self._next_level()
        elif self._replay:
            events = self._replay.update(seconds)
            self.scene.update(seconds, events, self._replay.seconds_ahead)
        elif not self._solving:
            self._solving = Task(partial(first_win, self._level), STOPPED)
        elif result := self._solving.result:
            self._replay = Replay(self._level, replaying(result.commands))
            self.scene.show(self._replay.world)
        return bool(self._replay)

    def doze(self) -> bool:
        """Wait at the start of a level, since a bear frozen in the air would look like a crash."""
        if under_way := bool(self._replay):
            self._next_level()
        return under_way

    def stop(self) -> None:
        if self._solving:
            self._solving.cancel()

    def _next_level(self) -> None:
        self._level = next(self._entries).load()
        self.scene = Scene(World(self._level), self._area)
        self._replay = self._solving = None
