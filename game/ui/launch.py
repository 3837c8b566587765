"""Opening the window on a first screen.

Importing arcade fails on a machine with no display or OpenGL. So the views are imported only after
`open_window`, which explains that.
"""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.level import Entry

if TYPE_CHECKING:
    from game.ui.levels.view import LevelsView
    from game.ui.window import GameWindow


class NoWindowError(Exception):
    """Its message is one sentence, which says what to do."""


def title() -> None:
    window = open_window()
    from game.ui.menus.title import TitleView

    window.run(TitleView())


def play(entry: Entry) -> None:
    window = open_window()
    from game.ui.play.level_view import LevelView

    levels = _level_list()
    levels.turn_to(entry)
    window.run(LevelView(entry, back=levels))


def watch(entry: Entry, gif: Path | None) -> None:
    window = open_window()
    from game.ui.play import watching
    from game.ui.play.gif import record_gif

    if gif:
        record_gif(entry, gif)
    else:
        window.run(watching.watch(entry.load(), _level_list()))


def edit(path: Path) -> None:
    window = open_window()
    from game.ui.editor.view import EditorView
    from game.ui.menus.title import TitleView

    window.run(EditorView(path, back=TitleView()))


def daily() -> None:
    window = open_window()
    from game.ui.menus.title import TitleView
    from game.ui.puzzles.view import PuzzlesView

    PuzzlesView(back=TitleView()).open_day(date.today())
    window.run()


def expedition(seed: str | None) -> None:
    window = open_window()
    from game.ui.expedition.view import ExpeditionView
    from game.ui.menus.title import TitleView

    start = ExpeditionView(back=TitleView())
    window.show_view(start)
    start.open(seed)
    window.run()


def _level_list() -> "LevelsView":
    from game.ui.levels.view import LevelsView
    from game.ui.menus.title import TitleView

    return LevelsView(back=TitleView())


def open_window() -> "GameWindow":
    try:
        with _stderr_hidden():
            from game.ui.levels.keeping import accept_drops
            from game.ui.window import GameWindow

            window = GameWindow()
            accept_drops(window)
            return window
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
            "MissingFunctionException",
            "NoOpenGLException",
        }:
            advice = "OpenGL 3.3: update your graphics driver, or on Linux install Mesa."
        else:
            raise
        raise NoWindowError(f"Bear Bounce needs {advice}") from None


@contextmanager
def _stderr_hidden() -> Iterator[None]:
    """Sound and graphics drivers write straight to the terminal as they look for devices."""
    if not sys.__stderr__:  # there is no terminal, so warnings would end up in the error box
        with redirect_stderr(io.StringIO()):
            yield
        return
    sys.__stderr__.flush()
    terminal = os.dup(2)
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
