"""Keys and gamepads, turned into the few actions that screens know.

left, right, up, down    arrows, or the D-pad     pause     P, or Start
confirm                  Space, Enter, or A       retry     R, or Y
back                     Esc, or B                fast      F, or a trigger
previous, next           Page Up and Down,        rewind    Z, or X
                         or the shoulders         mute      M
"""

from collections.abc import Callable
from contextlib import suppress

import pyglet
from pyglet.math import Vec2
from pyglet.window import key

from game.storage.settings import KEYS, Settings

FIXED_KEYS = {
    key.LEFT: "left",
    key.RIGHT: "right",
    key.UP: "up",
    key.DOWN: "down",
    key.SPACE: "confirm",
    key.ENTER: "confirm",
    key.NUM_ENTER: "confirm",
    key.ESCAPE: "back",
    key.PAGEUP: "previous",
    key.PAGEDOWN: "next",
    key.TAB: "tab",
    key.F11: "full screen",
}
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
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
DEAD_ZONE = 0.2
PUSHED = 0.6  # of a stick's or trigger's travel, from where it counts as a press


def action_of(symbol: int, settings: Settings) -> str | None:
    name = key.symbol_string(symbol)
    bound = (action for action in KEYS if settings.key_for(action) == name)
    return FIXED_KEYS.get(symbol) or next(bound, None)


def key_name(action: str, settings: Settings) -> str:
    """An action's own key, as a player would write it."""
    return settings.key_for(action).strip("_").replace("_", " ").capitalize()


class Gamepads:
    """Every gamepad, plugged in now or later. The `on_` methods are pyglet's events."""

    def __init__(
        self, hold: Callable[[str, str | None], None], tilt: Callable[[float, float], None]
    ) -> None:
        """`hold(source, action)` says what a button or stick is now doing, if anything."""
        self._hold, self._tilt = hold, tilt

    def watch(self) -> None:
        with suppress(OSError):  # there is no folder of input devices
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self.on_connect, self.on_disconnect)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: pyglet.input.Controller) -> None:
        with suppress(pyglet.input.DeviceException):
            pad.open()
            pad.push_handlers(self)

    def on_disconnect(self, pad: object) -> None:
        for source in (*BUTTONS, "dpad", "stick", "lefttrigger", "righttrigger"):
            self._hold(source, None)
        self._tilt(0, 0)

    def on_button_press(self, pad: object, button: str) -> None:
        self._hold(button, BUTTONS.get(button))

    def on_button_release(self, pad: object, button: str) -> None:
        self._hold(button, None)

    def on_trigger_motion(self, pad: object, trigger: str, value: float) -> None:
        self._hold(trigger, "fast" if value > PUSHED else None)

    def on_dpad_motion(self, pad: object, vector: Vec2) -> None:
        self._hold("dpad", _direction(vector))

    def on_stick_motion(self, pad: object, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._hold("stick", _direction(vector))
            self._tilt(*(axis if abs(axis) > DEAD_ZONE else 0 for axis in vector))


def _direction(vector: Vec2) -> str | None:
    push, name = max((vector.x * x + vector.y * y, name) for name, (x, y) in DIRECTIONS.items())
    return name if push > PUSHED else None
