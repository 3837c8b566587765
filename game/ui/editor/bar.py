"""The buttons and the level's name, along the top of the screen."""

from collections.abc import Callable, Iterator, Mapping

from arcade.types import LBWH

from game.editing.level_file import LevelFile
from game.level import printable
from game.storage import folders
from game.storage.library import MY_LEVELS
from game.ui import style
from game.ui.widgets import Button, Painter

TITLE = LBWH(564, 666, 334, 46)
GAP = 8
NOTE_SIZE = 14
BUTTONS = {  # a width, a picture and a tip
    "Back": (76, None, "Leave the editor (Esc)."),
    "New": (72, None, "Start a new level in the same pack (Ctrl+N)."),
    "Open": (78, None, "Open a level; or rename, order, delete and export levels (Ctrl+O)."),
    "Save": (74, None, "Save (Ctrl+S)."),
    "Save as": (100, None, "Save a copy in any pack, or in a new one (Ctrl+Shift+S)."),
    "Undo": (50, "editor/undo", "Undo (Ctrl+Z)."),
    "Redo": (50, "editor/redo", "Redo (Ctrl+Y)."),
    "Share": (118, "icons/share", "Copy the level as a code, to send to a friend."),
    "Play": (106, "icons/play", "Try the level (T). T again comes back."),
    "Watch": (126, "editor/watch", "See the solver's win (W)."),
}


def widgets(commands: Mapping[str, Callable[[], object]]) -> Iterator[Button]:
    left = 8.0
    for name, (width, picture, tip) in BUTTONS.items():
        left = TITLE.right + GAP if name == "Share" else left
        words = "" if name in ("Undo", "Redo") else name
        rect = LBWH(left, TITLE.bottom, width, TITLE.height)
        yield Button(rect, words, commands[name], picture=picture, tooltip=tip)
        left += width + GAP


def paint(painter: Painter, level_file: LevelFile) -> None:
    note = "saved" if level_file.path and level_file.saved else ""
    if level_file.unsaved:
        note = "not saved"
    folder = level_file.folder
    pack = MY_LEVELS if folder == folders.real(folders.my_levels()) else printable(folder.name)
    painter.panel(TITLE, style.CARD, outline=2.5)
    left, right, y = TITLE.left + 16, TITLE.right - 16, TITLE.y - 11
    painter.text(level_file.name, left, TITLE.y + 9, align="left", width=right - left)
    painter.text(pack, left, y, NOTE_SIZE, style.SOFT_INK, "left", right - left - 80)
    painter.text(note, right, y, NOTE_SIZE, style.SOFT_INK, "right")
