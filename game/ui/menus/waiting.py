"""Waiting for work in another process: the solver's win, or a new puzzle."""

from collections.abc import Callable
from typing import Generic, Literal, TypeVar

import arcade
from arcade.types import XYWH

from game.solver.background import Task
from game.ui import style
from game.ui.screen import Screen
from game.ui.widgets import Painter

CARD = XYWH(style.WIDTH / 2, style.HEIGHT / 2, 500, 240)
DOT_EVERY = 0.3  # s

T = TypeVar("T")


class WaitingView(Screen, Generic[T]):
    """It shows `words` while `work` runs, then gives way to the view that `then` makes of that."""

    def __init__(
        self,
        words: str,
        work: Callable[[], T],
        then: Callable[[T], Screen],
        back: arcade.View | None,
    ) -> None:
        super().__init__(back)
        self._words, self._work, self._then = words, work, then
        self._task: Task[T | Literal[False]] | None = None
        self._waited = 0.0  # s

    def on_show_view(self) -> None:
        self._task = self._task or Task(self._work, if_stopped=False, urgent=True)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        if self._task:
            self._task.cancel()
            self._task = None  # it starts again if the view comes back

    def on_update(self, delta_time: float) -> None:
        self._waited += delta_time
        self.window.redraw()
        answer = self._task.result if self._task else None
        if answer is False:
            self.window.tell("Something stopped the work before it was done. Please try again.")
            self.go_back()
        elif answer is not None:
            view = self._then(answer)
            view.back_keys = self.back_keys
            self.window.show_view(view)

    def paint(self, painter: Painter) -> None:
        if self.window.current_view is not self:
            return  # a dialog has the answer
        dots = "." * (int(self._waited / DOT_EVERY) % 4)
        left = CARD.x - painter.measure(self._words, style.LARGE)[0] / 2
        painter.card(CARD)
        painter.bear("happy", CARD.x, CARD.y + 34, 150)
        painter.text(self._words + dots, left, CARD.y - 70, style.LARGE, align="left")
