"""What the pause and results screens share: a card over a level that has stopped."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from arcade.types import Rect

from game.modes import Attempt
from game.ui import style
from game.ui.screen import Screen
from game.ui.sprites import Scene
from game.ui.widgets import Button, Painter

VEIL = (30, 24, 20, 80)

Buttons = dict[str, Callable[[], object]]


class StoppedLevel(Protocol):
    """As much of a PlayView as a card needs. PlayView imports the cards, so they can't name it."""

    attempt: Attempt
    by_person: bool
    scene: Scene

    @property
    def way_out(self) -> str: ...

    def paint_on_top(self, painter: Painter) -> None: ...

    def update_under_card(self, delta_time: float) -> None: ...

    def restart(self) -> None: ...


class Overlay(Screen):
    """A button may open another view. If it starts the level again, the card goes away."""

    back: Screen

    def __init__(self, play: StoppedLevel) -> None:
        assert isinstance(play, Screen)
        super().__init__(play)
        self.play: StoppedLevel = play
        self.theme, self._world = self.back.theme, self.play.attempt.world
        self._top_painter = Painter()

    def add_buttons(self, places: Iterable[Rect], buttons: Buttons) -> None:
        """The way out comes last."""
        buttons = buttons | {self.play.way_out: self.back.go_back}
        for rect, (label, choice) in zip(places, buttons.items(), strict=False):
            self.menu.add(Button(rect, label, partial(self._choose, choice)))

    def on_update(self, delta_time: float) -> None:
        self._choose(partial(self.play.update_under_card, delta_time))

    def on_draw(self) -> None:
        self.back.on_draw()
        self.window.canvas_camera.use()
        self.draw_menu()
        with self._top_painter as painter:
            self.play.paint_on_top(painter)

    def paint(self, painter: Painter) -> None:
        painter.panel(style.CANVAS, VEIL, outline=0, radius=0)

    def on_action(self, action: str) -> None:
        if action == "retry":
            self._choose(self.play.restart)
        else:
            super().on_action(action)

    def _choose(self, choice: Callable[[], object]) -> None:
        choice()
        if self.window.current_view is self and self.play.attempt.world is not self._world:
            self.go_back()
