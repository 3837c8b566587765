"""Waiting for the solver, before its win is shown."""

from collections.abc import Callable

import arcade
from arcade.types import XYWH

from game.level import Level
from game.rules import World
from game.solver import Result
from game.solver.background import Solving
from game.ui import style
from game.ui.screen import Screen
from game.ui.sprites import Scene
from game.ui.views.dialog import Dialog
from game.ui.widgets import Painter


class SolvingView(Screen):
    """It gives way to the view that `replay` makes of the win, or says why there is none."""

    def __init__(
        self,
        level: Level,
        back: arcade.View | None,
        replay: Callable[[Result], Screen],
        result: Result | None = None,
    ) -> None:
        super().__init__(back)
        self.theme, self.level, self.result = level.theme, level, result
        self._replay, self._scene = replay, Scene(World(level))
        self._solving: Solving | None = None

    def on_show_view(self) -> None:
        if not self.result:
            self._solving = Solving(self.level, self.level.par)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        if self._solving:
            self._solving.cancel()

    def on_update(self, delta_time: float) -> None:
        self.result = self.result or (self._solving.result if self._solving else None)
        if self.result and self.result.verdict == "winnable":
            view = self._replay(self.result)
            view.back_keys = self.back_keys
            self.window.show_view(view)
        elif self.result:
            heading, answers = "There is no win to watch", {"Back": self.go_back}
            self.window.show_view(Dialog(self, heading, why_no_win(self.result), answers))

    def on_draw(self) -> None:
        self.window.draw_backdrop(self.theme)
        self._scene.draw()
        self.draw_menu()

    def paint(self, painter: Painter) -> None:
        if not self.result:
            place = XYWH(style.WIDTH / 2, 200, 600, 0)
            painter.bubble("Looking for a way to win…", place, style.BODY)


def why_no_win(result: Result) -> str:
    if result.verdict == "toy":
        return "This level has no prizes: it is a toy."
    return f"The level is {result.verdict}: {'; '.join(result.problems)}"
