"""The buttons and the level's name, along the top of the screen."""

from collections.abc import Iterator

from arcade.types import LBWH

from game.editing.document import Document
from game.editing.level_file import LevelFile
from game.ui import style
from game.ui.views.editor.files import Files
from game.ui.views.editor.trials import Trials
from game.ui.widgets import Button, Painter

TITLE = LBWH(536, 666, 424, 46)


def widgets(files: Files, document: Document, trials: Trials) -> Iterator[Button]:
    word, icon, wide = (LBWH(8, TITLE.bottom, width, TITLE.height) for width in (90, 60, 148))
    yield Button(word, "Back", files.leave, tooltip="Leave the editor (Esc).")
    yield Button(word.move(98), "New", files.new, tooltip="Start a new level (Ctrl+N).")
    yield Button(word.move(196), "Open", files.open, tooltip="Open one of My levels (Ctrl+O).")
    yield Button(word.move(294), "Save", files.save, tooltip="Save (Ctrl+S).")
    yield Button(icon.move(392), "", document.undo, picture="editor/undo", tooltip="Undo (Ctrl+Z).")
    yield Button(icon.move(460), "", document.redo, picture="editor/redo", tooltip="Redo (Ctrl+Y).")
    tip = "Try the level (T). T again comes back."
    yield Button(wide.move(960), "Play", trials.play, picture="icons/play", tooltip=tip)
    tip = "See the solver's win (W)."
    yield Button(wide.move(1116), "Watch", trials.watch, picture="editor/reach", tooltip=tip)


def paint(painter: Painter, level_file: LevelFile) -> None:
    note = "not saved" if level_file.unsaved else "saved" if level_file.saved else ""
    painter.panel(TITLE, style.CARD, outline=2.5)
    painter.text(level_file.name, TITLE.left + 16, TITLE.y, align="left", width=TITLE.width - 130)
    painter.text(note, TITLE.right - 16, TITLE.y, style.SMALL, style.SOFT_INK, "right")
