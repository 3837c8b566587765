"""What the screens that run a level share: a stage, the HUD, pause and fast-forward."""

import gc
from collections.abc import Callable
from pathlib import Path

import arcade
from arcade.types import XYWH

from game.level import Level, load_level
from game.rules import World
from game.ui import style
from game.ui.screen import Screen
from game.ui.stage import Stage, hud
from game.ui.views import prompts
from game.ui.views.pause import PauseView
from game.ui.widgets import Button

FAST = 3.0  # times the usual pace
AIM_REACH = {"long": 1.6, "short": 0.25, "off": 0.0}  # field heights
BUTTON_HEIGHT = 48

Answers = dict[str, Callable[[], object]]


class StagedScreen(Screen):
    """`source` is a level's file, or a level that has none, such as the editor's."""

    animating = True
    deeds: tuple[str, ...] = prompts.DEEDS  # the controls that the pause screen lists

    def __init__(self, source: Path | Level, back: arcade.View | None = None) -> None:
        super().__init__(back)
        gc.collect()  # closed screens hold graphics memory, whose size the collector can't see
        self.path = source if isinstance(source, Path) else None
        self.level = load_level(source) if isinstance(source, Path) else source
        self.theme = self.level.theme
        self.stage = Stage(World(self.level), play_sound=self.window.audio.play)
        self.hud = hud.Hud()
        self._right_button = False
        self.pause_button = self.add_button("Pause", self.pause, "icons/pause")
        self.menu.focus = None

    @property
    def world(self) -> World:
        return self.stage.world

    @property
    def fast(self) -> bool:
        return self._right_button or "fast" in self.held.values()

    @property
    def pace(self) -> float:
        return self.window.settings.value.speed * (FAST if self.fast else 1)

    def add_button(self, label: str, on_press: Callable[[], object], picture: str) -> Button:
        """Each goes under the last widget, down the right margin."""
        top = self.menu.widgets[-1].rect.bottom - 12 if self.menu.widgets else hud.TOP
        rect = XYWH(hud.RIGHT, top - BUTTON_HEIGHT / 2, hud.CARD_WIDTH, BUTTON_HEIGHT)
        return self.menu.add(Button(rect, label, on_press, picture=picture, size=style.SMALL))

    # For each kind of screen to fill in

    def restart(self) -> None:
        raise NotImplementedError

    def figures(self) -> hud.Figures:
        return hud.standing(self.world)

    def lives(self) -> int | None:
        return None

    def choices(self) -> Answers:
        """What the pause screen offers besides resuming and leaving."""
        return {"Retry": self.restart}

    def idle(self, seconds: float) -> None:
        """Called each frame in place of `update` while the pause or results screen is on top."""

    def draw_over(self) -> None:
        """Draw what belongs over the pause and results screens too."""

    # The screen

    def on_show_view(self) -> None:
        settings = self.window.settings.value
        self.stage.aim_reach = AIM_REACH[settings.aim_line]
        self.stage.lively = not settings.reduced_motion
        self._right_button = False

    def on_draw(self) -> None:
        self.window.draw_backdrop(self.theme)
        self.hud.draw(self.world, self.figures(), self.lives(), self.menu)
        on_top = self.window.current_view is self
        self.stage.draw(self._draw_signs if on_top else None)
        if on_top:
            self.draw_over()

    def _draw_signs(self) -> None:
        with self.painter as painter:
            self.paint(painter)
            if self.fast:
                painter.picture("icons/fast", hud.LEFT, 190, 64)

    def pause(self) -> None:
        self.window.show_view(PauseView(self))

    def on_action(self, action: str) -> None:
        if action in ("pause", "back"):
            self.pause()
        elif action == "retry":
            self.restart()

    def on_repeat(self, action: str) -> None:
        """A held direction steers here; it doesn't walk through the buttons."""

    def on_pointer(self, x: float, y: float) -> None:
        if not self.menu.point(x, y):
            self.menu.focus = None

    def on_click(self, x: float, y: float, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self._right_button = True
        elif button == arcade.MOUSE_BUTTON_MIDDLE:
            self.pause()
        elif button == arcade.MOUSE_BUTTON_LEFT and not self.menu.click(x, y):
            self.on_field_click(x, y)

    def on_field_click(self, x: float, y: float) -> None:
        """A left click that no button took."""

    def on_unclick(self, x: float, y: float, button: int) -> None:
        super().on_unclick(x, y, button)
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self._right_button = False

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self.pause()
