"""Opening the window on a first screen. Importing this module doesn't import arcade."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.level import load_level

if TYPE_CHECKING:
    from game.ui.window import Window


class NoWindowError(Exception):
    """Its message is one sentence, which says what to do."""


def title() -> None:
    window = open_window()
    from game.ui.views.title import TitleView

    window.play_on(TitleView())


def play(path: Path) -> None:
    load_level(path)  # a file that is wrong from the start is reported in the terminal
    window = open_window()
    from game.ui.views.play import PlayView

    window.play_on(PlayView(path))


def watch(path: Path, gif: Path | None) -> None:
    load_level(path)
    window = open_window()
    from game.ui.views.watch import WatchView, record_gif

    if gif:
        record_gif(path, gif)
    else:
        window.play_on(WatchView(path))


def edit(path: Path) -> None:
    window = open_window()
    from game.ui.views.editor import EditorView

    window.play_on(EditorView(path))


def open_window() -> "Window":
    try:
        with _hushed():
            import pyglet

            pyglet.options.debug_gl = False  # it would follow every OpenGL call with another
            from game.ui.window import Window

            return Window()
    except ImportError as error:
        raise NoWindowError(
            f"Bear Bounce needs the OpenGL, FreeType and Fontconfig libraries ({error});"
            " on Debian, install libgl1, libgl1-mesa-dri, libfreetype6 and libfontconfig1."
        ) from None
    except Exception as error:
        # By name, because pyglet defines these in modules that only load on their own platform.
        kinds = {kind.__name__ for kind in type(error).__mro__}
        if "NoSuchDisplayException" in kinds:
            advice = "a display: run it from a desktop, or use `bear-bounce check` here."
        elif kinds & {
            "ContextException",
            "ConfigException",
            "GLXInfoException",
            "NoOpenGLException",
        }:
            advice = "OpenGL 3.3: update your graphics driver, or on Linux install Mesa."
        else:
            raise
        raise NoWindowError(f"Bear Bounce needs {advice}") from None


@contextmanager
def _hushed() -> Iterator[None]:
    """Sound and graphics drivers write straight to the terminal as they look for devices."""
    sys.stderr.flush()
    terminal = os.dup(2)
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
