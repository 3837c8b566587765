"""Small levels, and time passing, for the tests of the screens that run a level."""

import json

EASY = {"speed": 1500, "par": 0, "map": ["*" * 20]}  # any serve wins
DOOMED = {"lives": 1, "map": ["f"], "bears": [{"x": 100, "y": 300, "vy": -900}]}
RALLY = {"floor": "solid", "map": ["h" * 20] * 3}


def save(path, keys):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(keys))
    return path


def wait(window, seconds):
    """Let time pass in frames, and draw the last one."""
    for _ in range(round(seconds * 60)):
        window.current_view.on_update(1 / 60)
    window.draw(0)


def press(window, label):
    """Click the button with this label."""
    (button,) = (widget for widget in window.current_view.menu.widgets if widget.caption == label)
    window.dispatch_event("on_mouse_press", *button.rect.center, 1, 0)
    window.dispatch_event("on_mouse_release", *button.rect.center, 1, 0)
