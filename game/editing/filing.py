"""Where a level is saved, writing it there, and finding it again once it has been moved."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.editing.document import Data
from game.level import BUILT_IN, Entry, LevelError, level_files, read_data
from game.level.packs import unordered_level_files
from game.level.reading import LARGEST_FILE
from game.level.writing import level_text
from game.storage import folders
from game.storage.atomic import write_atomically
from game.storage.naming import NUMBER, UNNAMED, file_stem, free_path, write_once
from game.storage.progress import awaited_files

ANY_WRITER = 0o222  # the bits of a file's mode that allow writing
LEADING_NUMBER = re.compile(r"0\d+[-_ ]|\d+[-_]")  # 01-oak, 01 oak or 1-oak, but not 3 bears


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
    """A save replaces the file, which the system allows even if the file is marked read-only."""
    return path.is_file() and not (path.stat().st_mode & ANY_WRITER and os.access(path, os.W_OK))


def place_numbers(files: list[Path]) -> dict[Path, str]:
    """The start of each file's name that only sets its place in the pack, such as "02-".

    It is empty where the number is part of a name, as in 99-balloons. That is so if the level's own
    name has the number, or if the files are not counted from 1 or 01.
    """
    matches = {file: LEADING_NUMBER.match(file.stem) for file in files}
    is_numbered = any(re.match(r"0|1\D", match[0]) for match in matches.values() if match)
    return {
        file: match[0] if match and is_numbered and not _is_named_with_number(file) else ""
        for file, match in matches.items()
    }


def _is_named_with_number(file: Path) -> bool:
    with suppress(LevelError):
        name = file_stem(str(read_data(file).get("name", "")))
        return f"{file_stem(file.stem)}-".startswith(f"{name}-")
    return False


def new_path(folder: Path, name: str) -> Path:
    """A free file for a level. In a pack that is numbered, or still empty, it comes last."""
    numbers = list(place_numbers(level_files(folder, subfolders=False)).values())
    is_new_pack = not numbers and folder != folders.real(folders.my_levels())
    if is_new_pack or (numbers and all(numbers)):
        last = max((int(number[:-1]) for number in numbers), default=0)
        return _free_file(folder, f"{last + 1:02}-{file_stem(name)}")
    return _free_file(folder, file_stem(name))


def renamed_path(path: Path, name: str) -> Path:
    """The file for a level's new name. It keeps its number, and so its place in the pack."""
    number = re.match(r"\d+", path.stem)
    stem = f"{number[0]}-{file_stem(name)}" if number else file_stem(name)
    return path if stem == path.stem.lower() else _free_file(path.parent, stem)


def _free_file(folder: Path, stem: str) -> Path:
    """A name that an old record waits for is passed over, or this level would get its stars."""
    return free_path(folder, stem, ".json", taken=awaited_files())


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


def inode_of(path: Path) -> int | None:
    """The system's number for a file, which stays the same when the file is renamed or moved."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def find_again(path: Path, saved: Data, inode: int | None) -> Path | None:
    """Where the level is now that held the keys `saved` at `path`. None if it has been deleted.

    Ordering a pack can give the path to another level, so the file is known by its inode. Its keys
    must match too, since systems reuse inodes. If no file matches, the level was edited in place.
    """
    if not (inode or saved) or (inode and inode == inode_of(path)):
        return path
    for file in _places_to_look(path):
        with suppress(LevelError):
            if inode in (None, inode_of(file)) and read_data(file) == saved:
                was_deleted = file != path and folders.is_inside(file, folders.deleted())
                return None if was_deleted else folders.real(file)
    return path


def _places_to_look(path: Path) -> Iterator[Path]:
    yield path
    yield from unordered_level_files(path.parent, subfolders=False)
    for folder in folders.my_levels(), folders.deleted():
        yield from unordered_level_files(folder, subfolders=True)


def _content(data: Data, old: bytes) -> bytes:
    return level_text(data, old).encode(errors="backslashreplace")
