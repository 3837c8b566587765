"""Playing a puzzle that is made from a seed."""

from functools import partial

import arcade

from game.generate.dice import new_seed
from game.generate.puzzles import Data, generate_puzzle, shared_text
from game.level import make_level
from game.ui.menus.waiting import WaitingView
from game.ui.play.level_view import LevelView
from game.ui.play.overlay import Buttons
from game.ui.screen import Screen


class SeedPuzzleView(LevelView):
    def __init__(self, seed: str, back: arcade.View | None, keys: Data) -> None:
        super().__init__(make_level(keys), back=back)
        self.seed, self.shots = seed, self.world.shots_left

    @classmethod
    def once_made(cls, seed: str, shots: int, back: arcade.View | None) -> Screen:
        """The view that waits for the puzzle, and then plays it."""
        make = partial(generate_puzzle, seed, shots)
        return WaitingView("Making a puzzle", make, partial(cls, seed, back), back)

    def card_buttons(self) -> Buttons:
        another: Buttons = {"Another": self._another} if self.world.status == "won" else {}
        return {**another, **super().card_buttons(), "Copy seed": self._copy}

    def _another(self) -> None:
        self.window.show_view(self.once_made(new_seed(), self.shots, self.back))

    def _copy(self) -> None:
        words = shared_text(self.seed, self.shots)
        self.window.set_clipboard_text(words)
        self.window.tell(f"Copied: {words}")
