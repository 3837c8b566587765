"""Keys, turned into the few actions that views know. A gamepad gives the same ones.

left, right, up, down    arrows, or the D-pad     pause     P, or Start
confirm                  Space, Enter, or A       retry     R, or Y
back                     Esc, or B                fast      F, or a trigger
previous, next           Page Up and Down,        rewind    Z, or X
                         or the shoulders         mute      M
zone 1 to zone 8         the digits               hint      H
"""

import re
import sys

from pyglet.window import key

from game.storage.settings import KEYS, Settings
from game.ui.input.layouts import usable_symbol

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
    key.F11: None,  # the window handles it, to toggle full screen
}
ZONE_ACTIONS = [f"zone {number}" for number in range(1, 9)]
DIGITS = {
    first + zone: action
    for first in (key._1, key.NUM_1)
    for zone, action in enumerate(ZONE_ACTIONS)
}
NAMELESS = re.compile(r"user_key\(([1-9a-f][0-9a-f]*)\)")  # how pyglet writes a key by its code
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


def action_of(symbol: int, settings: Settings) -> str | None:
    name = key.symbol_string(symbol)
    bound = (action for action in KEYS if _bound_key(action, settings) == name)
    return FIXED_KEYS.get(symbol) or next(bound, None) or DIGITS.get(symbol)


def key_name(action: str, settings: Settings) -> str:
    """The name of the key that is bound to an action, as a player would write it."""
    name = _bound_key(action, settings)
    if nameless := NAMELESS.fullmatch(name):
        return f"Key {int(nameless[1], 16)}"
    return name.strip("_").replace("_", " ").capitalize()


def _bound_key(action: str, settings: Settings) -> str:
    """pyglet's name for an action's key. One saved as a code is named as on a US keyboard."""
    name = settings.key_for(action)
    if nameless := NAMELESS.fullmatch(name):
        return key.symbol_string(usable_symbol(None, int(nameless[1], 16), sys.platform))
    return name
