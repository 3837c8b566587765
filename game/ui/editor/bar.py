"""The buttons and the level's name, along the top of the screen."""

from collections.abc import Callable, Iterator, Mapping

from arcade.types import LBWH

from game.editing.level_file import LevelFile
from game.ui import style
from game.ui.widgets import Button, Painter

TITLE = LBWH(536, 666, 424, 46)
GAP = 8
BUTTONS = {  # a width, a picture and a tip
    "Back": (90, None, "Leave the editor (Esc)."),
    "New": (90, None, "Start a new level (Ctrl+N)."),
    "Open": (90, None, "Open one of My levels, or a copy of a built-in one (Ctrl+O)."),
    "Save": (90, None, "Save (Ctrl+S)."),
    "Undo": (60, "editor/undo", "Undo (Ctrl+Z)."),
    "Redo": (60, "editor/redo", "Redo (Ctrl+Y)."),
    "Play": (148, "icons/play", "Try the level (T). T again comes back."),
    "Watch": (148, "editor/reach", "See the solver's win (W)."),
}


def widgets(commands: Mapping[str, Callable[[], object]]) -> Iterator[Button]:
    left = 8.0
    for name, (width, picture, tip) in BUTTONS.items():
        left = TITLE.right + GAP if name == "Play" else left
        words = "" if name in ("Undo", "Redo") else name
        rect = LBWH(left, TITLE.bottom, width, TITLE.height)
        yield Button(rect, words, commands[name], picture=picture, tooltip=tip)
        left += width + GAP


def paint(painter: Painter, level_file: LevelFile) -> None:
    note = "not saved" if level_file.unsaved else "saved" if level_file.saved else ""
    painter.panel(TITLE, style.CARD, outline=2.5)
    painter.text(level_file.name, TITLE.left + 16, TITLE.y, align="left", width=TITLE.width - 130)
    painter.text(note, TITLE.right - 16, TITLE.y, style.SMALL, style.SOFT_INK, "right")
