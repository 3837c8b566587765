"""Playing a puzzle that is made from a seed. The daily is one whose seed is the date."""

from datetime import date
from functools import partial

import arcade

from game.generate.daily import daily_puzzle
from game.generate.dice import new_seed
from game.generate.puzzles import Data, generate_puzzle, shared_text
from game.level import make_level
from game.modes.puzzle import Puzzle
from game.rules.events import Event, Won
from game.storage import folders
from game.storage.daily import Dailies, Unfinished
from game.storage.store import Store
from game.ui.levels import sharing
from game.ui.menus.waiting import WaitingView
from game.ui.play.level_view import LevelView
from game.ui.play.overlay import Buttons
from game.ui.screen import Screen


class SeedView(LevelView):
    attempt: Puzzle

    def __init__(self, seed: str, back: arcade.View | None, keys: Data) -> None:
        super().__init__(make_level(keys), back=back)
        self.seed, self.keys, self.shots = seed, keys, self.world.shots_left

    @staticmethod
    def once_made(seed: str, shots: int, back: arcade.View | None) -> Screen:
        """The view that waits for the puzzle, and then plays it."""
        make = partial(generate_puzzle, seed, shots)
        return WaitingView("Making a puzzle", make, partial(SeedView, seed, back), back)

    def card_buttons(self) -> Buttons:
        won = self.buttons_after_a_win() if self.world.status == "won" else {}
        return {**won, **super().card_buttons(), "Copy seed": self._copy_seed}

    def buttons_after_a_win(self) -> Buttons:
        return {"Another": self._another}

    def _another(self) -> None:
        self.window.show_view(self.once_made(new_seed(), self.shots, self.back))

    def _copy_seed(self) -> None:
        words = shared_text(self.seed, self.shots)
        self.window.copy(words, f"Copied: {words}")


class DailyView(SeedView):
    """Each shot, undo and hint is saved as it happens, so the day can be left at any moment."""

    def __init__(self, day: date, back: Screen) -> None:
        self.day = day
        self.dailies = Store(Dailies, folders.daily_file(), back.window.tell)
        so_far = self.dailies.value.unfinished.get(day, Unfinished())
        # A daily takes less time to make than another process takes to start, so it is made here.
        super().__init__(day.isoformat(), back, so_far.board or daily_puzzle(day))
        if solved := self.dailies.value.days.get(day):  # playing it again hides no hint
            self.attempt.notes.hints = max(solved.hints - len(self.attempt.notes.hinted), 0)
        self.attempt.carry_on(so_far.played)
        self.attempt.on_change = self._save
        self._save()

    def on_game_event(self, event: Event) -> None:
        super().on_game_event(event)
        if isinstance(event, Won):
            self._save()
            self.dailies.change(partial(Dailies.solve, day=self.day))

    def buttons_after_a_win(self) -> Buttons:
        copy = partial(sharing.copy_daily, self.window, self.dailies.value, self.day)
        return {"Copy result": copy}

    def _save(self) -> None:
        """This also brings in what was noted earlier, or meanwhile in another window."""
        notes, played = self.attempt.notes, self.attempt.played
        self.dailies.change(lambda saved: saved.keep(self.day, self.keys, notes, played))
        if unfinished := self.dailies.value.unfinished.get(self.day):
            notes.add(unfinished)
