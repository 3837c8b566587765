"""The controls in words, for the device that the player last touched."""

from game.ui.input.keys import key_name
from game.ui.window import GameWindow

ROWS = "Move", "Serve", "Fast-forward", "Pause", "Retry", "Rewind"


def controls(window: GameWindow) -> dict[str, str]:
    left, right, fast, retry, rewind = (
        key_name(action, window.settings.value)
        for action in ("left", "right", "fast", "retry", "rewind")
    )
    ways = {
        "mouse": (
            "Mouse or arrows",
            "Click or Space",
            "Hold right button",
            "Middle click or Esc",
            retry,
            rewind,
        ),
        "keyboard": (
            f"Arrows, or {left} and {right}",
            "Space",
            f"Hold {fast}",
            "Esc",
            retry,
            rewind,
        ),
        "gamepad": ("Stick or D-pad", "A", "Hold a trigger", "Start", "Y", "X"),
    }
    rows = dict(zip(ROWS, ways[window.device], strict=True))
    on_pad = window.device == "gamepad"
    return rows | {
        "Choose": "Arrows or digits" if window.device == "keyboard" else rows["Move"],
        "Shoot, or skip": rows["Serve"],
        "Undo": rows["Rewind"],
        "Hint": "Right shoulder" if on_pad else key_name("hint", window.settings.value),
    }
