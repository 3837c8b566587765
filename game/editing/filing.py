"""Where a level is saved, and writing it there."""

import errno
import os
import re
from pathlib import Path

from game.editing.document import Data
from game.level import BUILT_IN, Entry, LevelError, level_files
from game.level.reading import LARGEST_FILE
from game.level.writing import level_text
from game.storage import folders
from game.storage.atomic import write_atomically
from game.storage.naming import NUMBER, UNNAMED, file_stem, free_path, write_once

ANY_WRITER = 0o222  # the bits of a file's mode that allow writing


class ReadOnlyError(PermissionError):
    """The level's file is marked read-only. A copy can still be saved."""


def write_level(path: Path, data: Data, old: bytes) -> bytes:
    """Returns what was written, which has the comments of the `old` content."""
    if is_read_only(path):
        raise ReadOnlyError(errno.EACCES, f"{path.name} is read-only")
    content = _content(data, old)
    if len(content) > LARGEST_FILE:
        raise LevelError(str(path), ["it would be over 1 MB, which is too large to open again"])
    write_atomically(path, content)
    return content


def is_read_only(path: Path) -> bool:
    """A save renames a new file into place, which the old file's own mode would not stop."""
    return path.is_file() and not (path.stat().st_mode & ANY_WRITER and os.access(path, os.W_OK))


def new_path(folder: Path, name: str) -> Path:
    """A free file for a level. In a pack that is numbered, or still empty, it comes last."""
    numbers = [NUMBER.match(path.name) for path in level_files(folder, subfolders=False)]
    is_new_pack = not numbers and folder != folders.real(folders.my_levels())
    if is_new_pack or (numbers and all(numbers)):
        last = max((int(number[0][:-1]) for number in numbers if number), default=0)
        return free_path(folder, f"{last + 1:02}-{file_stem(name)}", ".json")
    return free_path(folder, file_stem(name), ".json")


def renamed_path(path: Path, name: str) -> Path:
    """The file for a level's new name. It keeps its number, and so its place in the pack."""
    number = re.match(r"\d+", path.stem)
    stem = f"{number[0]}-{file_stem(name)}" if number else file_stem(name)
    return path if stem == path.stem.lower() else free_path(path.parent, stem, ".json")


def has_default_name(path: Path) -> bool:
    """Whether the editor named this file, for want of a name for the level."""
    return bool(re.fullmatch(rf"{UNNAMED}(-\d+)?", NUMBER.sub("", path.stem)))


def editable(entry: Entry) -> Path:
    """The level's own file; or for a built-in, zipped or pasted level, a copy in My levels."""
    if entry.file and not (folders.is_inside(entry.file, BUILT_IN) and entry.file.is_file()):
        return entry.file
    data = entry.data()
    data.pop("$schema", None)  # it is a path from the level's old folder
    is_pasted = not (entry.pack or entry.file)
    stem = file_stem(str(data.get("name", "")) if is_pasted else entry.path.stem)
    return write_once(_content(data, entry.read()), folders.my_levels(), stem, ".json")


def _content(data: Data, old: bytes) -> bytes:
    return level_text(data, old).encode(errors="backslashreplace")
