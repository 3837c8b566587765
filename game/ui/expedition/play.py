"""A level of an expedition: the usual game loop, with no second go."""

from collections.abc import Callable

import arcade

from game.level import Entry
from game.modes.expedition import Expedition, ExpeditionAttempt, level_with
from game.ui.menus.dialog import Dialog
from game.ui.play.level_view import LevelView
from game.ui.screen import Screen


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
        """A dropped level is kept but not opened, since leaving would lose this one's progress."""

    def go_back(self) -> None:
        """Once the bear has been served there is something to lose, so it asks first."""
        if self.attempt.is_fresh:
            self._leave()
            return
        run, card = self.attempt.expedition.run, self.window.current_view
        assert isinstance(card, Screen)
        words = "It starts again from the beginning when you come back. "
        words += "You get its catches back, this once." if run.refund else "Its catches stay spent."
        if self.attempt.miss_is_coming:
            cost = "a life" if run.lives > 1 else "your last life, and ends the run"
            words += f"\nThe bear is about to be missed, so leaving now costs {cost}."
        answers = {"Leave": self._leave, "Stay": None}
        self.window.show_view(Dialog(card, "Leave this level?", words, answers))

    def _leave(self) -> None:
        if self.attempt.miss_is_coming:
            self.attempt.expedition.pay_life()
        if self.attempt.expedition.run.lives:
            super().go_back()
        else:
            self._then()

    def finish(self) -> None:
        self._then()
