"""Saving, and the questions that keep work from being lost."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.editing.arranging import new_pack
from game.editing.filing import ReadOnlyError
from game.editing.level_file import LevelFile
from game.level import LevelError, Pack
from game.storage import library
from game.ui.menus.dialog import Answers, Dialog
from game.ui.screen import Screen


def cause_of(error: OSError | LevelError) -> str:
    return error.problems[0] if isinstance(error, LevelError) else str(error.strerror)


class Saver:
    def __init__(self, editor: Screen, level_file: LevelFile, ways_out: Answers) -> None:
        """`ways_out` are the answers to offer while the file can't be read."""
        self._editor, self._window, self._ways_out = editor, editor.window, ways_out
        self.level_file = level_file
        self._has_warned = False

    def keep_draft(self) -> None:
        try:
            self.level_file.keep_draft()
        except OSError as error:
            if not self._has_warned:
                self._window.tell(f"Can't keep a draft ({error.strerror}), so save often.")
            self._has_warned = True

    def watch_disk(self, seconds: float) -> None:
        """Call it each frame. It reloads a file that has changed, or asks what to do."""
        level_file = self.level_file
        if level_file.watch_disk(seconds):
            self._window.tell("Reloaded: the file was changed.")
        elif level_file.errors:
            self._say_unreadable()
        elif level_file.theirs is not None:
            message = f"{self._file_name} was saved by another program, and you have unsaved edits."
            message += " If you load it, Undo brings them back."
            answers: Answers = {
                "Load the file": partial(level_file.resolve_conflict, take_theirs=True),
                "Save a copy": partial(self.save, copy=True),
                "Keep my edits": partial(level_file.resolve_conflict, take_theirs=False),
            }
            self._ask("The file has changed", message, answers)

    def save(self, copy: bool = False) -> bool:
        return self._report(partial(self.level_file.save, copy))

    def save_as(self, pack: Pack | str, name: str) -> bool:
        """`pack` is one that is there already, or the name of a new one."""

        def save() -> None:
            folder = new_pack(pack).path if isinstance(pack, str) else pack.path
            self.level_file.save_as(folder, name)

        return self._report(save)

    def _report(self, save: Callable[[], object]) -> bool:
        """Try a save, and say how it went. Returns whether it worked."""
        try:
            save()
        except ReadOnlyError:
            answers = {"Save a copy": partial(self.save, copy=True), "Keep editing": None}
            message = "It is left as it is. Your work can carry on in a copy, in My levels."
            self._ask(f"{self._file_name} is read-only", message, answers)
            return False
        except (OSError, LevelError) as error:
            self._window.tell(f"Not saved: {cause_of(error)}")
            return False
        pack = library.pack_at(self.level_file.folder)
        self._window.tell(f"Saved {self._file_name} in {pack.name}.")
        return True

    def ask_before(self, go: Callable[[], object]) -> None:
        """`go` leaves this level. If there are unsaved edits, ask about them before calling it."""

        def discard() -> None:
            self.level_file.discard()
            go()

        if not self.level_file.unsaved:
            go()
            return
        answers: Answers = {
            "Save": lambda: self.save(copy=bool(self.level_file.errors)) and go(),
            "Don't save": discard,
            "Keep editing": None,
        }
        message = f"{self.level_file.name[:60]} has changes that are not saved."
        self._ask("Save your level?", message, answers)

    def _say_unreadable(self) -> None:
        """The dialog goes away by itself once the file is mended."""
        level_file, errors = self.level_file, self.level_file.errors

        def has_changed() -> bool:
            level_file.check_disk()
            return level_file.errors != errors

        advice = "Mend it in a text editor and it will open here. It won't be overwritten."
        message = "\n".join([*errors[:4], "", advice])
        copy: Answers = {"Save a copy": partial(self.save, copy=True)} if level_file.unsaved else {}
        self._ask(f"Can't read {self._file_name}", message, copy | self._ways_out, has_changed)

    def _ask(self, *question: Any) -> None:
        self._window.show_view(Dialog(self._editor, *question))

    @property
    def _file_name(self) -> str:
        return self.level_file.path.name if self.level_file.path else ""
