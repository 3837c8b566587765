"""Where a level is saved, and what is kept beside it."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.editing.document import Data
from game.level import BUILT_IN, LevelError, read_data
from game.level.reading import LARGEST_FILE, has_comments
from game.level.writing import level_text
from game.storage import folders
from game.storage.atomic import write_atomically

LONGEST_STEM = 40  # characters
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_level(path: Path, data: Data) -> None:
    content = level_text(data).encode(errors="backslashreplace")
    if len(content) > LARGEST_FILE:
        raise LevelError(str(path), ["it would be over 1 MB, which is too large to open again"])
    write_atomically(path, content)


def new_path(name: str) -> Path:
    """A free file in My levels. Only letters and digits of the name are used, so it stays there."""
    stem = "-".join(re.findall(r"\w+", name.lower()))[:LONGEST_STEM] or "my-level"
    if WINDOWS_DEVICES.fullmatch(stem):
        stem += "-level"
    return next(path for path in _numbered(folders.my_levels() / f"{stem}.json") if _is_free(path))


def editable(path: Path) -> Path:
    """The file itself; or for a built-in level, a copy in My levels."""
    if not (path.resolve().is_relative_to(BUILT_IN.resolve()) and path.is_file()):
        return path
    data = read_data(path)
    data.pop("$schema", None)  # it is a path from the level's old folder
    return _copy(level_text(data).encode(), folders.my_levels() / path.name)


def keep_comments(path: Path) -> Path | None:
    """A save writes no comments, so a file that has some is first copied beside itself."""
    if not (path.exists() and has_comments(path)):
        return None
    return _copy(path.read_bytes(), path.with_name(f"{path.stem}.original.txt"))


def _copy(content: bytes, wanted: Path) -> Path:
    """Nothing is overwritten, and a copy that is already there is not made again."""
    path = next(
        path
        for path in _numbered(wanted)
        if _is_free(path) or (path.is_file() and path.read_bytes() == content)
    )
    if _is_free(path):
        write_atomically(path, content)
    return path


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _is_free(path: Path) -> bool:
    return not (path.exists() or path.is_symlink())
