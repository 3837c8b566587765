"""Making a pack of one's own: its folder, the order of its levels, deleting, and a zip to send."""

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.editing.filing import place_numbers
from game.level import BUILT_IN, Entry, LevelError, Pack, level_files
from game.level.zips import size_problem
from game.storage import folders
from game.storage.atomic import write_atomically
from game.storage.naming import folder_name, free_path, move_without_replacing

Renames = dict[Path, Path]  # from each file's old path to its new one


def can_arrange(pack: Pack) -> bool:
    return not pack.is_zip and not folders.is_inside(pack.path, BUILT_IN)


def new_pack(name: str) -> Pack:
    """An empty folder in My levels."""
    folder = free_path(folders.my_levels(), folder_name(name))
    folder.mkdir(parents=True)
    return Pack(folder)


def move_level(file: Path, step: int) -> Renames:
    """Move a level earlier (-1) or later (1), by numbering the files of its folder.

    A rename never takes a name that is in use, so stopping half-way loses nothing.
    """
    file = folders.real(file.parent) / file.name
    files = level_files(file.parent, subfolders=False)
    if file not in files or not 0 <= (place := files.index(file) + step) < len(files):
        return {}
    _check_all_are_levels(file.parent, map(Entry, files))
    files.remove(file)
    files.insert(place, file)
    old_numbers, now = place_numbers(files), {path: path for path in files}
    for _ in range(2):  # two files that swap names need a second round, once both names are free
        for number, path in enumerate(files, 1):
            stem = f"{number:02}-{path.stem.removeprefix(old_numbers[path])}"
            if stem != now[path].stem:
                now[path] = now[path].rename(free_path(path.parent, stem, path.suffix))
    return {old: new for old, new in now.items() if new != old}


def _check_all_are_levels(folder: Path, entries: Iterable[Entry]) -> None:
    """Outside My levels, a .json file may be another program's, and not ours to rename or send."""
    if folders.is_inside(folder, folders.my_levels()):
        return
    for entry in entries:
        if entry.problems():
            raise LevelError(str(folder), [f"{entry.path.name}, in this folder, is not a level"])


@dataclass(frozen=True)
class Deleted:
    """A level that has been taken out of its pack. The game never empties the folder it is in."""

    was: Path
    kept: Path

    def restore(self) -> Path:
        return move_without_replacing(self.kept, self.was)


def delete_level(file: Path) -> Deleted:
    return Deleted(file, move_without_replacing(file, folders.deleted() / file.name))


def export_zip(pack: Pack) -> Path:
    """Write the pack as a zip of its own name. Raises LevelError if the zip wouldn't open.

    An earlier export goes to the deleted folder.
    """
    pack.first_playable()
    _check_all_are_levels(pack.path, pack.entries)
    levels = [(entry.path.relative_to(pack.path), entry.read()) for entry in pack.entries]
    if problem := size_problem([len(content) for _, content in levels]):
        raise LevelError(str(pack.path), [problem])
    name, packed = folder_name(pack.name), io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for inner, content in levels:
            # A ZipInfo has no date, so the same levels give the same zip.
            archive.writestr(ZipInfo(_as_text(f"{name}/{inner.as_posix()}")), content, ZIP_DEFLATED)
    path = folders.exports() / f"{name}.zip"
    if path.exists() and path.read_bytes() != packed.getvalue():
        move_without_replacing(path, folders.deleted() / path.name)
    write_atomically(path, packed.getvalue())
    return path


def _as_text(file_name: str) -> str:
    """Python holds a byte of a file's name that isn't UTF-8 as a surrogate, which a zip refuses."""
    return re.sub("[\ud800-\udfff]", lambda surrogate: chr(ord(surrogate[0]) % 256), file_name)
