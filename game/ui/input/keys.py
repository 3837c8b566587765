"""Keys, turned into the few actions that views know. A gamepad gives the same ones.

left, right, up, down    arrows, or the D-pad     pause     P, or Start
confirm                  Space, Enter, or A       retry     R, or Y
back                     Esc, or B                fast      F, or a trigger
previous, next           Page Up and Down,        rewind    Z, or X
                         or the shoulders         mute      M
"""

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
    key.F11: None,  # the window's own, for full screen
}
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


def action_of(symbol: int, settings: Settings) -> str | None:
    name = key.symbol_string(symbol)
    bound = (action for action in KEYS if settings.key_for(action) == name)
    return FIXED_KEYS.get(symbol) or next(bound, None)


def key_name(action: str, settings: Settings) -> str:
    """An action's own key, as a player would write it."""
    return settings.key_for(action).strip("_").replace("_", " ").capitalize()
