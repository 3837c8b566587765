"""Unsaved work, kept on disk so that it outlasts a crash or a kill."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from pydantic import BaseModel, field_validator

from game.editing.document import Data, checked
from game.storage import folders
from game.storage.atomic import write_atomically


class Draft(BaseModel):
    file: str | None  # None for a level that has never been saved
    saved: Data  # what the file held when the work began
    data: Data

    @field_validator("saved", "data")
    @classmethod
    def _can_be_edited(cls, data: Data) -> Data:
        checked(data)
        return data

    def write(self, slot: Path) -> None:
        write_atomically(slot, json.dumps(self.model_dump()).encode())


def new_slot() -> Path:
    """Each opening of a level has its own, so that no window's draft replaces another's."""
    return folders.drafts() / f"{uuid4().hex}.json"


def left_behind() -> Iterator[tuple[Path, Draft]]:
    """The newest first. One that can't be read is passed over, and left where it is."""
    found = []
    for slot in folders.drafts().glob("*.json"):
        with suppress(OSError, ValueError, RecursionError):
            draft = Draft.model_validate(json.loads(slot.read_bytes()))
            found.append((slot.stat().st_mtime_ns, slot, draft))
    yield from ((slot, draft) for _, slot, draft in sorted(found, reverse=True))
