"""Saving, and the questions that keep work from being lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade.types import XYWH

from game.editing.level_file import LevelFile
from game.level import LevelError
from game.storage import folders, library
from game.ui import style
from game.ui.screen import Screen
from game.ui.views.dialog import Dialog
from game.ui.widgets import Button, Painter
from game.ui.window import Window

LOOK_EVERY = 0.2  # s
ROWS, COLUMNS = 7, 3  # of the list of levels

Answers = dict[str, Callable[[], object] | None]


def cause_of(error: OSError | LevelError) -> str:
    return error.problems[0] if isinstance(error, LevelError) else str(error.strerror)


class Files:
    def __init__(
        self, window: Window, level_file: LevelFile, open_level: Callable[[Path | None], object]
    ):
        self._window, self._level_file, self._open_level = window, level_file, open_level
        self._question: Dialog | None = None
        self._wait = 0.0
        self._has_warned = False

    def keep_draft(self) -> None:
        try:
            self._level_file.keep_draft()
        except OSError as error:
            if not self._has_warned:
                self._window.tell(f"Can't keep a draft ({error.strerror}), so save often.")
            self._has_warned = True

    def follow(self, seconds: float) -> None:
        """Act on what has happened to the file."""
        level_file = self._level_file
        self._wait -= seconds
        if self._wait > 0:
            return
        self._wait = LOOK_EVERY
        if level_file.look():
            self._window.tell("Reloaded: the file was changed.")
        elif level_file.errors:
            answers: Answers = (
                {"Save a copy": partial(self.save, copy=True)} if level_file.unsaved else {}
            )
            self._window.push(
                Unreadable(level_file, answers | {"Open": self.open, "Leave": self.leave})
            )
        elif level_file.theirs is not None:
            message = f"{self._file_name} was saved by another program, and you have unsaved edits."
            message += " If you load it, Undo brings them back."
            answers = {
                "Load the file": partial(level_file.settle, take_theirs=True),
                "Keep my edits": partial(level_file.settle, take_theirs=False),
            }
            self._window.push(Dialog("The file has changed", message, answers))

    def save(self, copy: bool = False) -> bool:
        level_file = self._level_file
        try:
            original = level_file.save(copy)
        except (OSError, LevelError) as error:
            self._window.tell(f"Not saved: {cause_of(error)}")
            return False
        mine = level_file.path and level_file.path.is_relative_to(folders.my_levels().resolve())
        kept = f" Your comments are kept in {original.name}." if original else ""
        self._window.tell(f"Saved {self._file_name}{' in My levels' if mine else ''}.{kept}")
        return True

    def new(self) -> None:
        self.ask_before(partial(self._open_level, None))

    def open(self) -> None:
        def chosen(path: Path) -> None:
            self.ask_before(partial(self._open_level, path))

        self._window.push(Shelf(chosen))

    def leave(self) -> None:
        self.ask_before(self._window.pop)

    def ask_before(self, go: Callable[[], object]) -> None:
        def discard() -> None:
            self._level_file.discard()
            go()

        if self._window.top is self._question:
            self._window.pop()
        if not self._level_file.unsaved:
            go()
            return
        answers: Answers = {
            "Save": lambda: self.save(copy=bool(self._level_file.errors)) and go(),
            "Don't save": discard,
            "Keep editing": None,
        }
        message = f"{self._level_file.name[:60]} has changes that are not saved."
        self._question = Dialog("Save your level?", message, answers)
        self._window.push(self._question)

    @property
    def _file_name(self) -> str:
        return self._level_file.path.name if self._level_file.path else ""


class Unreadable(Dialog):
    """It goes away by itself once the file is mended."""

    def __init__(self, level_file: LevelFile, answers: Answers) -> None:
        self._level_file, self._errors = level_file, level_file.errors
        advice = "Mend it in a text editor and it will open here. It won't be overwritten."
        name = level_file.path.name if level_file.path else ""
        super().__init__(
            f"Can't read {name}", "\n".join([*level_file.errors[:4], "", advice]), answers
        )

    def update(self, seconds: float) -> None:
        self._level_file.look()
        if self._level_file.errors != self._errors:
            self.window.pop()


class Shelf(Screen):
    """The files of My levels, a page at a time."""

    see_through = True
    CARD = XYWH(style.WIDTH / 2, style.HEIGHT / 2, 980, 580)

    def __init__(self, choose: Callable[[Path], object]) -> None:
        super().__init__()
        self._choose, self._files = choose, library.mine()
        self._show(0)

    def paint(self, painter: Painter) -> None:
        painter.panel(style.CANVAS, style.DUSK, outline=0, radius=0)
        painter.card(self.CARD, style.CARD)
        painter.text("My levels", self.CARD.x, self.CARD.top - 44, style.LARGE)
        if not self._files:
            painter.text("Levels that you save will be here.", *self.CARD.center)

    def _show(self, start: int) -> None:
        card, stop = self.CARD, start + ROWS * COLUMNS
        self.menu.clear()
        for index, path in enumerate(self._files[start:stop]):
            row, column = divmod(index, COLUMNS)
            rect = XYWH(card.x + (column - 1) * 308, card.top - 108 - row * 58, 296, 48)
            self.menu.add(Button(rect, path.stem, partial(self._open, path)))
        corner = XYWH(card.x, card.bottom + 52, 200, 52)
        self.menu.add(Button(corner, "Cancel", self.window.pop))
        if len(self._files) > ROWS * COLUMNS:
            turn = partial(self._turn, stop if stop < len(self._files) else 0)
            self.menu.add(Button(corner.move(308), "More", turn))

    def _turn(self, start: int) -> None:
        self._show(start)
        self.menu.focus = self.menu.widgets[-1]

    def _open(self, path: Path) -> None:
        self.window.pop()
        self._choose(path)
