"""A toy level with its physics on sliders."""

from functools import partial
from pathlib import Path
from random import Random

import arcade
from arcade.types import XYWH

from game.level import BearSpec
from game.rules import playground
from game.ui import style
from game.ui.stage import hud
from game.ui.views import banners
from game.ui.views.play import PlayView
from game.ui.views.staged import Answers
from game.ui.widgets import Painter, Slider

READ_EVERY = 0.2  # s: figures that changed every frame could not be read
TRIES = 50  # to find room for a bear that is added by key or gamepad
THROW = 0.25  # field widths a second, at most
SLIDER_TEXT = 14  # the size at which the longest name fits the margin
SLIDERS = {"gravity": (2000.0, 50.0), "damping": (1, 0.05), "restitution": (1, 0.05)}  # top, step


class PlaygroundView(PlayView):
    """Up and down choose a control. Left and right move a slider, or else the mushroom."""

    deeds = "Move", "Fast-forward", "Pause", "Retry"

    def __init__(self, path: Path, back: arcade.View | None = None) -> None:
        self._dice = Random()
        super().__init__(path, practice=True, back=back)
        del self.menu.widgets[1:]
        self.add_button("Reset", self.restart, "icons/rewind")
        self.menu.focus = self._add = self.add_button("Add bear", self.add_anywhere, "icons/paw")
        for name, (high, step) in SLIDERS.items():
            rect = XYWH(hud.RIGHT, self.menu.widgets[-1].rect.bottom - 54, hud.CARD_WIDTH, 84)
            high = max(high, self.physics[name])
            get, tune = partial(self._get, name), partial(self.tune, name)
            self.menu.add(
                Slider(rect, name.capitalize(), 0, high, step, get, tune, size=SLIDER_TEXT)
            )

    def restart(self) -> None:
        super().restart()
        self.physics: dict[str, float] = {name: getattr(self.level, name) for name in SLIDERS}
        self._read()

    def _get(self, name: str) -> float:
        return self.physics[name]

    def tune(self, name: str, value: float) -> None:
        self.physics[name] = value
        playground.tune(self.world, **self.physics)

    def add_bear(self, x: float, y: float) -> bool:
        spec = BearSpec(radius=self.level.bears[0].radius, colour="random")
        vx, vy = (self._dice.uniform(-THROW, THROW) * self.world.arena.width for _ in "xy")
        if added := playground.drop_in(self.world, spec, x, y, vx, vy):
            self.window.audio.play("pickup-cub")
        return added

    def add_anywhere(self) -> None:
        arena, roll = self.world.arena, self._dice.uniform
        places = ((roll(0, arena.width), roll(0.3, 1) * arena.height) for _ in range(TRIES))
        if not any(self.add_bear(x, y) for x, y in places):
            self.window.tell("There is no room for another bear.")

    def on_update(self, seconds: float) -> None:
        self.steering.serve()
        self.stage.aim_reach = 0
        super().on_update(seconds)
        self.hud.say("")  # the sliders are where its notes would go
        self._unread += seconds
        if self._unread > READ_EVERY:
            self._read()

    def _read(self) -> None:
        momentum = playground.momentum(self.world)
        self._unread, self._figures = (
            0.0,
            {
                "Bears": f"{len(self.world.bears):,}",
                "Energy": _short(playground.energy(self.world)),
                "Momentum x": _short(momentum[0]),
                "Momentum y": _short(momentum[1]),
            },
        )

    def figures(self) -> hud.Figures:
        return self._figures

    def choices(self) -> Answers:
        return {"Reset": self.restart}

    def paint(self, painter: Painter) -> None:
        if self.attempt.fresh and not self.problem:
            banners.paint_name(painter, self.stage)
            painter.bubble("Click in the field to add a bear", XYWH(style.WIDTH / 2, 590, 400, 0))

    def on_action(self, action: str) -> None:
        for_menu = isinstance(self.menu.focus, Slider) or action not in ("left", "right")
        if action != "rewind" and not (for_menu and self.menu.act(action)):
            super().on_action(action)

    def on_repeat(self, action: str) -> None:
        if isinstance(self.menu.focus, Slider):
            self.menu.act(action)

    def on_pointer(self, x: float, y: float) -> None:
        super().on_pointer(x, y)
        self.menu.focus = self.menu.focus or self._add

    def on_field_click(self, x: float, y: float) -> None:
        if self.stage.rect.point_in_rect((x, y)) and not self.add_bear(*self.stage.to_field(x, y)):
            self.window.tell("There is no room for a bear there.")


def _short(value: float) -> str:
    return f"{value / 1e6:,.2f} M" if abs(value) >= 1e6 else f"{round(value):,}"
