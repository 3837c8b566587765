"""A document and its file: opening, saving, and changes that a text editor makes meanwhile."""

from pathlib import Path

from game.editing import drafts, filing
from game.editing.document import Data, Document, checked
from game.level import LevelError, read_data
from game.storage.marks import file_mark


class LevelFile:
    """With no path it holds a new level, which is named when it is first saved."""

    def __init__(self, path: Path | None = None) -> None:
        """Raises OSError or LevelError if a built-in level can't be copied."""
        self.path = path and filing.editable(path).resolve()
        self.document = Document({})
        self.saved: Data = {}
        self.errors: list[str] = []  # why the file can't be opened just now
        self.theirs: Data | None = None  # the file, changed on disk under unsaved edits
        self._mark: object = None
        self._slot = drafts.new_slot()
        self._drafted: tuple[Data, Data] | None = None
        self.look()
        self.document = Document(self.saved)

    @classmethod
    def resume(cls, path: Path | None) -> "LevelFile":
        """Pick up the file's draft, if it has one. With no path, pick up the newest of all."""
        level_file = cls(path)
        for slot, draft in drafts.left_behind():
            if path is None or draft.file == str(level_file.path):
                level_file.path = Path(draft.file) if draft.file else None
                level_file.saved, level_file.document = draft.saved, Document(draft.saved)
                level_file.document.change(draft.data)
                level_file._slot, level_file._drafted, level_file._mark = (
                    slot,
                    (draft.saved, draft.data),
                    None,
                )
                level_file.look()
                break
        return level_file

    @property
    def unsaved(self) -> bool:
        return self.document.data != self.saved

    def look(self) -> bool:
        """Notice a change on disk. Returns whether the document was reloaded."""
        if not self.path or (mark := file_mark(self.path)) == self._mark:
            return False
        self._mark, self.errors, self.theirs = mark, [], None
        if mark is None:  # it has gone, perhaps only while a text editor renames it
            return False
        try:
            data = read_data(self.path)
            checked(data)
        except LevelError as error:
            self.errors = error.problems
            return False
        if data == self.document.data:
            self.saved = data
        elif data != self.saved:
            self.theirs = data
            if not self.unsaved:
                self.settle(take_theirs=True)
                return True
        return False

    def settle(self, take_theirs: bool) -> None:
        """Choose between the file and the edits. Taking the file's version can be undone."""
        if self.theirs is not None:
            self.saved, self.theirs = self.theirs, None
            if take_theirs:
                self.document.change(self.saved)

    def save(self, copy: bool = False) -> Path | None:
        """Returns where the old file was kept, if it had comments.

        With `copy`, the work carries on in a new file in My levels, and the old one is left alone.
        """
        if copy or not self.path:
            self._write(filing.new_path(self.name).resolve())
            return None
        self.look()
        if self.errors or self.theirs is not None:
            raise LevelError(str(self.path), self.errors or ["the file has changed on disk"])
        if not self.unsaved and self.path.exists():
            return None
        original = filing.keep_comments(self.path)
        self._write(self.path)
        return original

    @property
    def name(self) -> str:
        return self.document.level.name or (self.path.stem if self.path else "My level")

    def keep_draft(self) -> None:
        """Bring the draft up to date. It costs nothing when nothing has changed."""
        state = (self.saved, self.document.data) if self.unsaved else None
        if state == self._drafted:
            return
        self._drafted = state
        if state:
            file = self.path and str(self.path)
            drafts.Draft(file=file, saved=state[0], data=state[1]).write(self._slot)
        else:
            self._slot.unlink(missing_ok=True)

    def discard(self) -> None:
        self.document.change(self.saved)
        self.keep_draft()

    def _write(self, path: Path) -> None:
        filing.write_level(path, self.document.data)
        self.path, self.saved, self._mark = path, self.document.data, file_mark(path)
        self.errors, self.theirs = [], None
        self.document.end_gesture()
        self.keep_draft()
