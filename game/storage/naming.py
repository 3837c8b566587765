"""Names for new files and folders, which are legal on every system and replace nothing."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.storage.atomic import write_atomically

LONGEST_NAME = 40  # characters
UNNAMED = "my-level"
NUMBER = re.compile(r"^\d+[-_ ]")  # at the start of a file's name, it sets the level's place
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|(com|lpt)\d)\s*(\..*)?", re.IGNORECASE)


def file_stem(level_name: str) -> str:
    """Only letters and digits are used, so a name can't lead out of its folder."""
    stem = "-".join(re.findall(r"\w+", level_name.lower()))[:LONGEST_NAME] or UNNAMED
    return f"{stem}-level" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def folder_name(pack_name: str) -> str:
    """A pack is known by its folder's name, so this keeps all of it that it can."""
    legal = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else " " for c in pack_name)
    name = " ".join(legal.split())[:LONGEST_NAME].strip(". _") or "Pack"
    return f"Pack {name}" if _WINDOWS_DEVICES.fullmatch(name) else name


def free_path(folder: Path, stem: str, suffix: str = "") -> Path:
    return next(path for path in _numbered(folder, stem, suffix) if not os.path.lexists(path))


def write_once(content: bytes, folder: Path, stem: str, suffix: str) -> Path:
    """Nothing is overwritten, and a copy that is already there is not made again."""
    for path in _numbered(folder, stem, suffix):
        if not os.path.lexists(path):
            write_atomically(path, content)
            break
        if path.is_file() and path.read_bytes() == content:
            break
    return path


def _numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    yield folder / f"{stem}{suffix}"
    yield from (folder / f"{stem}-{number}{suffix}" for number in count(2))
