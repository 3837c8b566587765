"""The solver playing one chapter after the title's menu is up."""

from itertools import cycle
from pathlib import Path

from arcade.types import Rect

from game.level import load_level
from game.rules import Command, World
from game.solver.background import Solving
from game.ui.stage import Stage

PAUSE = 2.5  # s between one win and the next level


class Demo:
    def __init__(self, levels: list[Path], area: Rect) -> None:
        self._levels, self._area = cycle(levels), area
        self._solving: Solving | None = None
        self._next_level()

    def play(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        if self.stage.since_end > PAUSE:
            self._next_level()
            return True
        self._solving = self._solving or Solving(self.stage.world.level)
        if result := self._solving.result:
            world, commands = self.stage.world, result.commands or [Command()]
            self.stage.update(seconds, lambda: commands[min(world.tick, len(commands) - 1)])
        return bool(result)

    def doze(self) -> bool:
        """Wait at the start of a level, since a bear frozen in the air would look like a crash."""
        if under_way := self.stage.world.tick > 0:
            self._next_level()
        return under_way

    def stop(self) -> None:
        if self._solving:
            self._solving.cancel()

    def _next_level(self) -> None:
        self.stage = Stage(World(load_level(next(self._levels)), ripening=False), self._area)
        self._solving = None
