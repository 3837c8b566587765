"""Gamepads, turned into actions."""

from contextlib import suppress

import arcade
import pyglet
from pyglet.math import Vec2

from game.ui.input.keys import DIRECTIONS

BUTTONS = {
    "a": "confirm",
    "b": "back",
    "x": "rewind",
    "y": "retry",
    "start": "pause",
    "back": "mute",
    "leftshoulder": "previous",
    "rightshoulder": "next",
}
DEAD_ZONE = 0.2
PUSHED = 0.6  # of a stick's or trigger's travel, from where it counts as a press


class Gamepads:
    """Listens to every gamepad, old or newly plugged in. The `on_` methods are pyglet's events."""

    def __init__(self, window: arcade.Window) -> None:
        """The window's view gets `on_pad_input(control, action)` and `on_pad_stick(x, y)`."""
        self._window = window
        with suppress(OSError):  # there is no folder of input devices
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self.on_connect, self.on_disconnect)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: pyglet.input.Controller) -> None:
        """A replugged Xbox pad is the same object, so its old handlers are removed first."""
        pad.remove_handlers(self)
        pad.push_handlers(self)
        with suppress(pyglet.input.DeviceException):
            pad.open()

    def on_disconnect(self, pad: object) -> None:
        for source in (*BUTTONS, "dpad", "stick", "lefttrigger", "righttrigger"):
            self._send(source, None)
        self._tilt(0, 0)

    def on_button_press(self, pad: object, button: str) -> None:
        self._send(button, BUTTONS.get(button))

    def on_button_release(self, pad: object, button: str) -> None:
        self._send(button, None)

    def on_trigger_motion(self, pad: object, trigger: str, value: float) -> None:
        self._send(trigger, "fast" if value > PUSHED else None)

    def on_dpad_motion(self, pad: object, vector: Vec2) -> None:
        self._send("dpad", _direction(vector))

    def on_stick_motion(self, pad: object, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._send("stick", _direction(vector))
            self._tilt(*(axis if abs(axis) > DEAD_ZONE else 0 for axis in vector))

    def _send(self, control: str, action: str | None) -> None:
        self._window.dispatch_event("on_pad_input", control, action)

    def _tilt(self, x: float, y: float) -> None:
        self._window.dispatch_event("on_pad_stick", x, y)


def _direction(vector: Vec2) -> str | None:
    push, name = max((vector.x * x + vector.y * y, name) for name, (x, y) in DIRECTIONS.items())
    return name if push > PUSHED else None
