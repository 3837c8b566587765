"""Asking for a name, over another view."""

from collections.abc import Callable
from functools import partial

from arcade.types import XYWH

from game.ui import style
from game.ui.menus.dialog import WIDTH, Dialog
from game.ui.screen import Screen
from game.ui.widgets import TextField


class NameDialog(Dialog):
    """`name` is the suggestion. Enter accepts what is typed, and calls `then` with it."""

    def __init__(self, back: Screen, heading: str, name: str, then: Callable[[str], object]):
        self.name = name
        answers = {"OK": lambda: then(self.name.strip() or name), "Cancel": None}
        super().__init__(back, heading, "", answers)
        self._ok = self.menu.widgets[0]
        rect = XYWH(style.WIDTH / 2, style.HEIGHT / 2 + 8, WIDTH - 200, 52)
        self._field = TextField(rect, "", lambda: self.name, partial(setattr, self, "name"))
        self.menu.focus = self.menu.add(self._field)
        self._field.act("confirm")

    def on_action(self, action: str) -> None:
        if action == "confirm" and self.menu.typing:
            self.menu.move_focus(self._ok)
        super().on_action(action)
