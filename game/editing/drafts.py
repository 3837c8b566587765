"""Unsaved work, kept on disk so that it outlasts a crash or a kill."""

import json
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock
from pydantic import BaseModel, field_validator

from game.editing.document import Data, checked
from game.editing.filing import find_again
from game.storage import folders
from game.storage.atomic import write_atomically


class Draft(BaseModel):
    file: str | None  # None for a level that has never been saved
    pack: str | None = None  # the folder that such a level will be saved in
    inode: int | None = None  # of the file. Drafts from version 2.0.0 and before have none
    saved: Data  # what the file held when the work began
    data: Data

    @field_validator("saved", "data")
    @classmethod
    def _can_be_edited(cls, data: Data) -> Data:
        checked(data)
        return data

    def find_file(self) -> Path | None:
        """Its level may have been renamed, moved or deleted since the draft was written."""
        return find_again(Path(self.file), self.saved, self.inode) if self.file else None


class DraftFile:
    """One editor's draft. It is locked while that editor lives, so no other can take it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or folders.drafts() / f"{uuid4().hex}.json"
        self._lock = FileLock(self.path.with_suffix(".lock"), timeout=0, thread_local=False)

    def take(self) -> Draft:
        """Raises OSError if its editor is still running."""
        self._lock.acquire()
        return _read(self.path)

    def write(self, draft: Draft) -> None:
        if not self._lock.is_locked:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        write_atomically(self.path, json.dumps(draft.model_dump()).encode())

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()

    def release(self) -> None:
        self._lock.release()


def recover(level: Path | None) -> tuple[DraftFile, Draft] | None:
    """The newest draft of this level whose editor is no longer running. None means any level.

    A draft that can't be read is passed over, and left where it is.
    """
    found = []
    for path in folders.drafts().glob("*.json"):
        with suppress(OSError, ValueError, RecursionError):
            draft = _read(path)
            if level is None or draft.find_file() == level:
                found.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(found, reverse=True):
        with suppress(OSError, ValueError):
            draft_file = DraftFile(path)
            return draft_file, draft_file.take()
    return None


def _read(path: Path) -> Draft:
    return Draft.model_validate(json.loads(path.read_bytes()))
