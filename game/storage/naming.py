"""Names for new files and folders, which are legal on every system and replace nothing."""

import errno
import os
import re
import shutil
import unicodedata
from collections.abc import Container, Iterator
from itertools import count
from pathlib import Path

from game.storage.atomic import write_atomically

LONGEST_NAME = 40  # characters
UNNAMED = "my-level"
NUMBER = re.compile(r"^\d+[-_ ]")  # at the start of a file's name, it sets the level's place
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|(com|lpt)\d)\s*(\..*)?", re.IGNORECASE)


def file_stem(level_name: str) -> str:
    """Only letters, their marks and digits are used, so a name can't lead out of its folder."""
    letters = " "
    for letter in unicodedata.normalize("NFC", level_name.lower()):
        is_mark = unicodedata.category(letter).startswith("M") and letters[-1] != " "
        letters += letter if letter.isalnum() or letter == "_" or is_mark else " "
    stem = "-".join(letters.split())[:LONGEST_NAME] or UNNAMED
    return f"{stem}-level" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def folder_name(pack_name: str) -> str:
    """A pack is known by its folder's name, so only what a system forbids is taken out."""
    legal = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else " " for c in pack_name)
    name = " ".join(legal.split())[:LONGEST_NAME].strip(". _") or "Pack"
    return f"Pack {name}" if _WINDOWS_DEVICES.fullmatch(name) else name


def free_path(folder: Path, stem: str, suffix: str = "", taken: Container[Path] = ()) -> Path:
    paths = numbered_paths(folder, stem, suffix)
    return next(path for path in paths if not os.path.lexists(path) and path not in taken)


def write_once(content: bytes, folder: Path, stem: str, suffix: str) -> Path:
    """Nothing is overwritten, and a copy that is already there is not made again."""
    for path in numbered_paths(folder, stem, suffix):
        if not os.path.lexists(path):
            write_atomically(path, content)
            break
        if path.is_file() and path.read_bytes() == content:
            break
    return path


def move_without_replacing(path: Path, wanted: Path) -> Path:
    """Move a file or a folder to `wanted`, with a number if that is taken. Returns its path."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    stem, suffix = (wanted.name, "") if path.is_dir() else (wanted.stem, wanted.suffix)
    target = free_path(wanted.parent, stem, suffix)
    try:
        return path.rename(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
    try:
        return Path(shutil.move(path, target))  # to another disk, by copying and then deleting
    except OSError:
        if path.is_file():
            target.unlink(missing_ok=True)
        raise


def numbered_paths(folder: Path, stem: str, suffix: str = "") -> Iterator[Path]:
    """Wood, Wood-2, Wood-3 and so on."""
    yield folder / f"{stem}{suffix}"
    yield from (folder / f"{stem}-{number}{suffix}" for number in count(2))
