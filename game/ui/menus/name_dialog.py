"""Asking for a name, over another view."""

from collections.abc import Callable, Mapping
from functools import partial

from arcade.types import XYWH

from game.ui.menus.dialog import WIDTH, Answers, Dialog
from game.ui.screen import Screen
from game.ui.widgets import TextField


class NameDialog(Dialog):
    """`name` is the suggestion. Each answer is called with what was typed. Enter is the first."""

    def __init__(
        self, back: Screen, heading: str, name: str, answers: Mapping[str, Callable[[str], object]]
    ) -> None:
        def give_name(answer: Callable[[str], object]) -> None:
            answer(self.name.strip() or name)

        self.name = name
        buttons: Answers = {words: partial(give_name, answer) for words, answer in answers.items()}
        super().__init__(back, heading, "", buttons | {"Cancel": None})
        rect = XYWH(self._card.x, self._card.top - 106, WIDTH - 200, 52)
        self.field = TextField(rect, "", lambda: self.name, partial(setattr, self, "name"))
        self.menu.focus = self.menu.add(self.field)
        self.field.act("confirm")

    def on_action(self, action: str) -> None:
        if action == "confirm" and self.menu.typing:
            self.menu.move_focus(self.menu.widgets[0])
        super().on_action(action)
