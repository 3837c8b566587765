"""A toy level with its physics on sliders."""

from functools import partial

import arcade
from arcade.types import XYWH

from game.level import Entry, Level
from game.modes.playground import Playground
from game.ui.play import hud
from game.ui.play.level_view import LevelView
from game.ui.widgets import Slider

SLIDER_TEXT = 14  # the size at which the longest name fits the margin
SLIDERS = {"gravity": (2000.0, 50.0), "damping": (1, 0.05), "restitution": (1, 0.05)}  # top, step


class PlaygroundView(LevelView):
    """Up and down choose a control. Left and right move a slider, or else the mushroom."""

    attempt: Playground

    def __init__(self, source: Level | Entry, back: arcade.View | None = None) -> None:
        super().__init__(source, back=back, mode=Playground)

    def add_widgets(self) -> None:
        super().add_widgets()
        self.menu.focus = self._add = self.menu.widgets[-1]
        physics = self.attempt.physics
        for name, (high, step) in SLIDERS.items():
            rect = XYWH(hud.RIGHT, self.menu.widgets[-1].rect.bottom - 54, hud.CARD_WIDTH, 84)
            limits = 0, max(high, physics[name]), step
            get, tune = partial(physics.__getitem__, name), partial(self.attempt.tune, name)
            self.menu.add(Slider(rect, name.capitalize(), *limits, get, tune, size=SLIDER_TEXT))

    def on_action(self, action: str) -> None:
        for_menu = isinstance(self.menu.focus, Slider) or action not in ("left", "right")
        if action == "add bear":
            added = self.attempt.add_bear_anywhere()
            self._tell_whether(added, "There is no room for another bear.")
        elif not (for_menu and self.menu.act(action)):
            super().on_action(action)

    def on_repeat(self, action: str) -> None:
        if isinstance(self.menu.focus, Slider):
            self.menu.act(action)

    def on_pointer(self, x: float, y: float) -> None:
        super().on_pointer(x, y)
        self.menu.focus = self.menu.focus or self._add

    def on_field_click(self, x: float, y: float) -> None:
        self._tell_whether(self.attempt.add_bear(x, y), "There is no room for a bear there.")

    def _tell_whether(self, added: bool, otherwise: str) -> None:
        if added:
            self.window.audio.play("pickup")
        else:
            self.window.tell(otherwise)
