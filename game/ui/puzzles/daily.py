"""Playing the daily puzzle, which keeps its own record by the date."""

from datetime import date
from functools import partial

import arcade

from game.generate.puzzles import Data
from game.level import make_level
from game.modes.puzzle import Puzzle
from game.rules.events import Event, Won
from game.storage.daily import Dailies, Help
from game.storage.store import Store
from game.ui.levels import sharing
from game.ui.play.level_view import LevelView
from game.ui.play.overlay import Buttons


class DailyView(LevelView):
    attempt: Puzzle

    def __init__(
        self, day: date, dailies: Store[Dailies], back: arcade.View | None, keys: Data
    ) -> None:
        super().__init__(make_level(keys), back=back)
        self.day, self.dailies = day, dailies
        self.attempt.help_used = dailies.value.unfinished.get(day, Help()).model_copy()

    def on_hide_view(self) -> None:
        """If the player doesn't come back to the shots taken so far, that is a retry."""
        super().on_hide_view()
        used, retry = self.attempt.help_used, bool(self.attempt.played)
        so_far = Help(hints=used.hints, undos=used.undos + retry)
        self.dailies.change(lambda saved: saved.leave(self.day, so_far))

    def on_game_event(self, event: Event) -> None:
        super().on_game_event(event)
        if isinstance(event, Won):
            used = self.attempt.help_used.model_copy()
            self.dailies.change(lambda saved: saved.add(self.day, used))

    def card_buttons(self) -> Buttons:
        copy = partial(sharing.copy_daily, self.window, self.dailies.value, self.day)
        return (
            {"Copy result": copy} if self.world.status == "won" else {}
        ) | super().card_buttons()
