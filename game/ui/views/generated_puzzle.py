"""Playing a puzzle that is made on the spot: the daily, or one from a seed."""

from collections.abc import Callable
from datetime import date
from functools import partial

import arcade
from arcade.types import XYWH

from game.generate.daily import daily_puzzle
from game.generate.dice import new_seed
from game.generate.puzzles import Data, generate_puzzle, making, shared_text
from game.level import Level, make_level
from game.modes.puzzle import Puzzle
from game.rules.events import Event, Won
from game.solver.background import Background
from game.storage.daily import Dailies, Help
from game.storage.store import Store
from game.ui import style
from game.ui.overlay import Choices
from game.ui.screen import Screen
from game.ui.views.play import PlayView
from game.ui.widgets import Painter
from game.ui.window import GameWindow

CARD = XYWH(style.WIDTH / 2, style.HEIGHT / 2, 420, 240)
DOT_EVERY = 0.3  # s


class MakingView(Screen):
    """Waits while another process runs `make`, then gives way to the view that `play` returns."""

    def __init__(
        self, make: Callable[[], Data], play: Callable[[Level], Screen], back: arcade.View | None
    ) -> None:
        super().__init__(back)
        self._make, self._play, self._waited = make, play, 0.0

    def on_show_view(self) -> None:
        self._worker: Background[Data] = Background(making, self._make, {}, urgent=True)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._worker.cancel()

    def on_update(self, delta_time: float) -> None:
        self._waited += delta_time
        self.window.redraw()
        if data := self._worker.result:
            self.window.show_view(self._play(make_level(data)))
        elif data is not None:
            self.window.tell("Something stopped the puzzle from being made. Please try again.")
            self.go_back()

    def paint(self, painter: Painter) -> None:
        dots = "." * (int(self._waited / DOT_EVERY) % 4)
        painter.card(CARD)
        painter.bear("happy", CARD.x, CARD.y + 34, 150)
        painter.text(f"Making a puzzle{dots}", CARD.x - 110, CARD.y - 70, style.LARGE, align="left")


class DailyView(PlayView):
    attempt: Puzzle

    def __init__(
        self, day: date, dailies: Store[Dailies], back: arcade.View | None, level: Level
    ) -> None:
        super().__init__(level, back=back)
        self.day, self.dailies = day, dailies
        self.attempt.help_used = dailies.value.unfinished.get(day, Help()).model_copy()

    def on_hide_view(self) -> None:
        """If the player doesn't come back to the shots taken so far, that is a retry."""
        super().on_hide_view()
        used, retry = self.attempt.help_used, bool(self.attempt.played)
        so_far = Help(hints=used.hints, undos=used.undos + retry)
        self.dailies.change(lambda saved: saved.leave(self.day, so_far))

    def on_game_event(self, event: Event) -> None:
        if isinstance(event, Won):
            used = self.attempt.help_used.model_copy()
            self.dailies.change(lambda saved: saved.add(self.day, used))

    def choices(self) -> Choices:
        copy = partial(copy_result, self.window, self.dailies.value, self.day)
        return ({"Copy result": copy} if self.world.status == "won" else {}) | super().choices()


class SeedView(PlayView):
    def __init__(self, seed: str, back: arcade.View | None, level: Level) -> None:
        super().__init__(level, back=back)
        self.seed, self.shots = seed, self.world.shots_left

    def choices(self) -> Choices:
        another: Choices = {"Another": self._another} if self.world.status == "won" else {}
        return {**another, **super().choices(), "Copy seed": self._copy}

    def _another(self) -> None:
        self.window.show_view(seed_view(new_seed(), self.shots, self.back))

    def _copy(self) -> None:
        words = shared_text(self.seed, self.shots)
        self.window.set_clipboard_text(words)
        self.window.tell(f"Copied: {words}")


def daily_view(day: date, dailies: Store[Dailies], back: arcade.View | None) -> Screen:
    return MakingView(partial(daily_puzzle, day), partial(DailyView, day, dailies, back), back)


def seed_view(seed: str, shots: int, back: arcade.View | None) -> Screen:
    return MakingView(partial(generate_puzzle, seed, shots), partial(SeedView, seed, back), back)


def copy_result(window: GameWindow, dailies: Dailies, day: date) -> None:
    window.set_clipboard_text(dailies.result(day))
    window.tell("Your result is copied. It gives nothing away.")
