"""A level of an expedition: the usual game loop, with no second go."""

from collections.abc import Callable

import arcade

from game.level import Entry
from game.modes.expedition import CATCHES_A_LIFE, Expedition, ExpeditionAttempt, level_with
from game.rules.events import Caught, Event, LifeLost
from game.ui.play.view import PlayView

FEW_CATCHES = 3  # from here the player is warned


class ExpeditionPlayView(PlayView):
    """`then` shows whatever follows the level."""

    attempt: ExpeditionAttempt

    def __init__(self, expedition: Expedition, then: Callable[[], None], back: arcade.View) -> None:
        assert expedition.run.level
        level = level_with(expedition.run, expedition.run.level)
        super().__init__(level, None, back, lambda _, person: ExpeditionAttempt(expedition, person))
        self._then = then

    def on_update(self, delta_time: float) -> None:
        if self.attempt.expedition.taken_over:
            self.finish()
        else:
            super().on_update(delta_time)

    def on_game_event(self, event: Event) -> None:
        if isinstance(event, LifeLost) and self.world.lives and self.attempt.has_just_bought:
            self.hud.say(f"Out of catches! A life buys {CATCHES_A_LIFE} more.")
        elif isinstance(event, Caught) and self.attempt.stock <= FEW_CATCHES:
            self.hud.say("Few catches left. When they run out, you lose a life.")

    def open_added(self, entry: Entry) -> None:
        """Leaving would cost the run its progress in this level, so a dropped level waits."""

    def finish(self) -> None:
        self._then()
