"""The input of a screen with a level running on it: it goes to the Controls, or pauses."""

from abc import ABC, abstractmethod

import arcade

from game.modes import Attempt
from game.ui.play.controls import Controls
from game.ui.screen import Screen
from game.ui.widgets.camera import CanvasCamera


class SteeredScreen(Screen, ABC):
    animating = True
    steers_by_stick = True

    attempt: Attempt
    controls: Controls
    camera: CanvasCamera  # the field's
    by_person: bool
    _right_button = False

    @abstractmethod
    def pause(self, by_pointer: bool = False) -> None: ...

    @abstractmethod
    def restart(self) -> None: ...

    @property
    def is_fast(self) -> bool:
        return self._right_button or "fast" in self.held.values()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._right_button = False
        self.controls.let_go()
        self.attempt.pause()

    def on_action(self, action: str) -> None:
        if self.controls.press(action, self.attempt.world):
            return
        if action in ("pause", "back", "confirm"):
            self.pause()
        elif action == "retry":
            self.restart()

    def on_repeat(self, action: str) -> None:
        """A held direction steers here; it doesn't walk through the buttons."""

    def on_release(self, action: str) -> None:
        self.controls.release(action)

    def on_pad_stick(self, x: float, y: float) -> None:
        if x:
            self.window.device = "gamepad"
        self.controls.tilt(x)

    def on_pointer(self, x: float, y: float) -> None:
        if not self.menu.point(x, y):
            self.menu.focus = None
        self.controls.point(self.camera.from_canvas(x, y)[0], self.attempt.world)

    def on_click(self, x: float, y: float, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self._right_button = True
        elif button == arcade.MOUSE_BUTTON_MIDDLE:
            self.pause()
        elif button == arcade.MOUSE_BUTTON_LEFT and not self.menu.click(x, y):
            self.on_field_click(*self.camera.from_canvas(x, y))

    def on_field_click(self, x: float, y: float) -> None:
        if not self.controls.click(x, self.attempt.world):
            self.pause()

    def on_unclick(self, x: float, y: float, button: int) -> None:
        super().on_unclick(x, y, button)
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self._right_button = False

    def on_mouse_leave(self, x: int, y: int) -> None:
        """Outside the window the pointer can't steer, so a bear in flight waits for it."""
        super().on_mouse_leave(x, y)
        if self.controls.mushroom_x is not None and self.attempt.needs_steering:
            self.attempt.world.mushroom.move_to(self.controls.mushroom_x)
            self.pause(by_pointer=True)

    def on_deactivate(self) -> None:
        super().on_deactivate()
        if self.by_person and not self.attempt.world.is_puzzle:  # a puzzle waits by itself
            self.pause()
