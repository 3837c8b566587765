"""Levels on their way to and from friends: the clipboard, dropped files and the file manager."""

import os
import subprocess
import sys
from collections.abc import Callable
from datetime import date
from pathlib import Path

from game.level import Entry, LevelError, pasted
from game.storage import library
from game.storage.adding import add
from game.storage.daily import Dailies
from game.ui.window import GameWindow


def share(window: GameWindow, make_code: Callable[[], str]) -> None:
    try:
        window.copy(make_code(), "Code copied. A friend pastes it on the title screen.")
    except LevelError as error:
        window.tell(f"Can't share it: {error.problems[0]}")


def pasted_level(window: GameWindow) -> Entry | None:
    """Return the level on the clipboard. If there is none, tell the player why."""
    try:
        entry = pasted(clipboard_text(window))
        entry.load()
    except LevelError as error:
        window.tell(f"Can't play what you pasted: {error.problems[0]}")
        return None
    window.tell("To keep this level, choose Keep when you pause or finish it.")
    return entry


def clipboard_text(window: GameWindow) -> str:
    try:
        return str(window.get_clipboard_text())
    except UnicodeDecodeError:
        return ""


def keep(window: GameWindow, source: Path | Entry, replace: bool = False) -> Entry | None:
    """Add a level or a pack to My levels, and say how that went. Returns what to play."""
    try:
        entry = add(source, replace)
    except LevelError as error:
        name = source.path.name if isinstance(source, Entry) else source.name
        window.tell(f"Can't add {name}: {error.problems[0]}")
        return None
    name = entry.pack.name if entry.pack and entry.pack != library.loose() else entry.load().name
    window.tell(f"{name} is in {'My levels' if entry.pack in library.mine() else 'the game'}.")
    return entry


def show_folder(window: GameWindow, folder: Path) -> None:
    """Open a folder in the system's file manager."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, folder], stderr=subprocess.DEVNULL, start_new_session=True)
    except OSError:
        window.tell(f"Can't start a file manager. The folder is {folder}")
    else:
        window.tell(f"Opening {folder}")


def copy_daily(window: GameWindow, dailies: Dailies, day: date) -> None:
    window.copy(dailies.result(day), "Your result is copied. It gives nothing away.")
