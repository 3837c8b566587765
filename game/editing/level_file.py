"""A document and its file: opening, saving, and changes that a text editor makes meanwhile."""

import os
from contextlib import suppress
from pathlib import Path

from game.editing import drafts, filing
from game.editing.document import Data, Document, checked
from game.level import Entry, LevelError
from game.level.reading import parse_data, read_content
from game.storage import folders
from game.storage.naming import UNNAMED, file_stem
from game.storage.watching import FileWatcher


class LevelFile:
    """With no `source` it holds a new level, which gets a file in `folder` when it is saved."""

    def __init__(
        self, source: Path | Entry | None = None, folder: Path | None = None, author: str = ""
    ) -> None:
        """Raises OSError or LevelError if a built-in or zipped level can't be copied."""
        entry = Entry(source) if isinstance(source, Path) else source
        file = filing.editable(entry) if entry else None
        self.path = folders.real(file) if file else None
        self.is_copy = entry is not None and file != entry.file  # made just now, in My levels
        self.document = Document({})
        self.saved: Data = {"author": author} if author and not source else {}
        self.errors: list[str] = []  # why the file can't be opened just now
        self.theirs: Data | None = None  # the file's keys, if it changed under unsaved edits
        self._default_folder = folders.real(folder or folders.my_levels())
        self._inode: int | None = None  # by which the file is found again if it is moved
        self._content = b"{}"  # the file when it could last be read, for its comments
        self._watcher = FileWatcher(lambda: [self.path])
        self._draft_file = drafts.DraftFile()
        self._drafted: drafts.Draft | None = None  # what the draft's file holds
        self.check_disk()
        self.document = Document(self.saved)

    @classmethod
    def resume(cls, source: Path | Entry | None, folder: Path | None = None) -> "LevelFile":
        """Open a level with the draft that was left of it. None opens the newest of all drafts."""
        level_file = cls(source, folder)
        if found := drafts.recover(level_file.path):
            level_file._restore_draft(*found)
        return level_file

    def _restore_draft(self, draft_file: drafts.DraftFile, draft: drafts.Draft) -> None:
        self.path = Path(draft.file) if draft.file else None
        self._default_folder = Path(draft.pack) if draft.pack else self._default_folder
        self.saved, self.document = draft.saved, Document(draft.saved)
        self.document.change(draft.data)
        self._inode, self._draft_file, self._drafted = draft.inode, draft_file, draft
        self.check_disk()

    @property
    def name(self) -> str:
        return self.document.level.name or (self.path.stem if self.path else "My level")

    @property
    def folder(self) -> Path:
        """The pack being edited. `LevelFile(folder=...)` starts a new level in it."""
        return self.path.parent if self.path else self._default_folder

    @property
    def unsaved(self) -> bool:
        return self.document.data != self.saved

    # Changes on disk

    def watch_disk(self, seconds: float) -> bool:
        """Call it each frame. Returns whether the document was reloaded."""
        return self._watcher.changed(seconds) and self.check_disk()

    def check_disk(self) -> bool:
        """Compare the file with the document now. Returns whether the document was reloaded."""
        self.errors, self.theirs = [], None
        if self.path:
            self.moved_to(filing.find_again(self.path, self.saved, self._inode))
        # A missing file is no error: a text editor may be in the middle of replacing it.
        if not self.path or not os.path.lexists(self.path):
            return False
        try:
            content = read_content(self.path)
            data = parse_data(content, self.path)
            checked(data)
        except LevelError as error:
            self.errors = error.problems
            return False
        self._content = content
        if data == self.document.data:
            self.saved = data
        elif data != self.saved:
            self.theirs = data
            if not self.unsaved:
                self.resolve_conflict(take_theirs=True)
                return True
        return False

    def resolve_conflict(self, take_theirs: bool) -> None:
        """Choose between the file and the edits. Taking the file's version can be undone."""
        if self.theirs is not None:
            self.saved, self.theirs = self.theirs, None
            if take_theirs:
                self.document.change(self.saved)

    def moved_to(self, path: Path | None) -> None:
        """The file is now at `path`. None means that it was deleted, so a save makes a new one."""
        if path:
            self._inode = filing.inode_of(path) or self._inode
        else:
            self._default_folder = self.folder if self.folder.exists() else folders.my_levels()
        self.path = path

    # Saving. If one of these fails, it raises OSError or LevelError and leaves the file as it was.

    def save(self, copy: bool = False) -> None:
        """With `copy`, the work carries on in a new file in My levels. See also ReadOnlyError."""
        self.check_disk()
        if copy or not self.path:
            self.save_as(folders.my_levels() if copy else self.folder)
            return
        if self.errors or self.theirs is not None:
            raise LevelError(str(self.path), self.errors or ["the file has changed on disk"])
        if self.unsaved or not self.path.exists():
            self._write(self.path, self.document.data)
            is_mine = folders.is_inside(self.path, folders.my_levels())
            if is_mine and filing.has_default_name(self.path):
                with suppress(OSError):  # it is saved, whatever its file is called
                    self._rename_file(self.path)

    def save_as(self, folder: Path, name: str | None = None) -> None:
        """Carry on in a new file in a pack's folder. The old file is left alone."""
        data = self.document.data | ({"name": name} if name else {})
        checked(data)
        self._write(filing.new_path(folders.real(folder), name or self.name), data)

    def rename(self, name: str) -> None:
        """Save the level under a new name, and name its file to match."""
        self.document.change(self.document.data | {"name": name})
        self.save()
        assert self.path
        self._rename_file(self.path)

    def _rename_file(self, path: Path) -> None:
        if file_stem(name := self.document.level.name) != UNNAMED:
            self.moved_to(path.rename(filing.renamed_path(path, name)))

    def _write(self, path: Path, data: Data) -> None:
        self._content = filing.write_level(path, data, self._content)
        self.document.change(data)
        self.document.end_gesture()
        self.saved, self.errors, self.theirs = data, [], None
        self.moved_to(path)
        self.keep_draft()

    # The draft

    def keep_draft(self) -> None:
        """Bring the draft up to date. After a failed write, the next call tries again."""
        draft = self.as_draft() if self.unsaved else None
        if draft == self._drafted:
            return
        if draft:
            self._draft_file.write(draft)
        else:
            self._draft_file.delete()
        self._drafted = draft

    def as_draft(self) -> drafts.Draft:
        """It is made every frame, so the keys, which the document has checked, go in unchecked."""
        return drafts.Draft.model_construct(
            file=str(self.path) if self.path else None,
            pack=str(self.folder),
            inode=self._inode,
            saved=self.saved,
            data=self.document.data,
        )

    def discard(self) -> None:
        self.document.change(self.saved)
        self.keep_draft()


def rename_level(file: Path, name: str) -> None:
    """Rename a level that is not in the editor. A draft that was left of it stays with it."""
    level_file, found = LevelFile(file), drafts.recover(folders.real(file))
    level_file.rename(name)
    if found:
        draft_file, old = found
        keys = {"saved": old.saved | {"name": name}, "data": old.data | {"name": name}}
        draft_file.write(level_file.as_draft().model_copy(update=keys))
        draft_file.release()
