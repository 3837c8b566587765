"""The controls in words, for the device that the player last touched."""

from functools import partial

from game.ui.input.keys import key_name
from game.ui.window import GameWindow

DEVICES = "mouse", "keyboard", "gamepad"


def control_names(window: GameWindow) -> dict[str, str]:
    """For each thing that a player can do, what to press."""
    key = partial(key_name, settings=window.settings.value)
    arrows = f"Arrows, or {key('left')} and {key('right')}"
    table = {  # a column for each device
        "Move": ("Mouse or arrows", arrows, "Stick or D-pad"),
        "Choose": ("Mouse or arrows", "Arrows or digits", "Stick or D-pad"),
        "Look ahead": ("Point at its number", "Up, then arrows", "Up, then sideways"),
        "Serve": ("Click or Space", "Space", "A"),
        "Fast-forward": ("Hold right button", f"Hold {key('fast')}", "Hold a trigger"),
        "Pause": ("Middle click or Esc", "Esc", "Start"),
        "Retry": (key("retry"), key("retry"), "Y"),
        "Rewind": (key("rewind"), key("rewind"), "X"),
        "Hint": (key("hint"), key("hint"), "Right shoulder"),
    }
    names = {what: row[DEVICES.index(window.device)] for what, row in table.items()}
    return names | {"Shoot, or land": names["Serve"], "Undo": names["Rewind"]}
