"""Starting from a terminal, or from a double-click where there is none."""

import ctypes
import io
import multiprocessing
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

from game.cli.commands import app

ERROR_ICON = 0x10  # MB_ICONERROR, in Windows' MessageBoxW
LONGEST_BOX = 1500  # characters: more would push the box's button off the screen


def main() -> None:
    multiprocessing.freeze_support()  # in a packaged game, the solver's processes start here too
    if sys.stdout is None or sys.stderr is None:
        _run_without_terminal()
    else:
        # A terminal that can't show a level's name gets escapes for it, not a crash.
        sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
        app(prog_name="bear-bounce")


def _run_without_terminal() -> None:
    """Under pythonw nobody can see what is printed, so a failure shows it in a box."""
    printed = io.StringIO()
    try:
        with redirect_stdout(sys.stdout or printed), redirect_stderr(sys.stderr or printed):
            app(prog_name="bear-bounce")
    except SystemExit as leaving:
        if leaving.code and printed.getvalue():
            show_error_box(printed.getvalue())
        raise
    except Exception:
        show_error_box(traceback.format_exc())
        raise SystemExit(1) from None


def show_error_box(message: str) -> None:
    """Only Windows starts programs with no streams. Its own box works even if OpenGL doesn't."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message[-LONGEST_BOX:], "Bear Bounce", ERROR_ICON)
