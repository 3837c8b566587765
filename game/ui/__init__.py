"""The window, and all that is seen and heard in it. Only this package imports arcade."""

from importlib import import_module
from typing import Any

import pyglet

pyglet.options.debug_gl = False  # it would follow every OpenGL call with another

_MODULES = {"GameWindow": "game.ui.window", "PlayView": "game.ui.play.view"}


def __getattr__(name: str) -> Any:
    """Arcade is imported on first use, so that launch.py can explain it if that fails."""
    if name not in _MODULES:
        raise AttributeError(f"module 'game.ui' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
