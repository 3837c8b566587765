"""A level of an expedition: the usual game loop, with no second go."""

from collections.abc import Callable

import arcade

from game.level import Entry
from game.modes.expedition import Expedition, ExpeditionAttempt, level_with
from game.ui.play.level_view import LevelView


class ExpeditionPlayView(LevelView):
    """`then` shows whatever follows the level."""

    attempt: ExpeditionAttempt

    def __init__(self, expedition: Expedition, then: Callable[[], None], back: arcade.View) -> None:
        assert expedition.run.level
        level = level_with(expedition.run, expedition.run.level)
        super().__init__(level, back, lambda _, person: ExpeditionAttempt(expedition, person))
        self._then = then

    def on_update(self, delta_time: float) -> None:
        if self.attempt.expedition.taken_over:
            self.finish()
        else:
            super().on_update(delta_time)

    def open_added(self, entry: Entry) -> None:
        """Leaving would cost the run its progress in this level, so a dropped level waits."""

    def finish(self) -> None:
        self._then()
