"""A pack is a folder of levels, or a zip of one, in a person's order of the file names."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.level.model import Level
from game.level.names import is_hidden, is_level_name, is_zip_name, natural_order
from game.level.problems import LevelError, printable
from game.level.reading import make_level, parse_data, read_content
from game.level.zips import MOST_LEVELS, read_zip, size_problem

MOST_FILES = 20_000  # files and folders of any kind, in a folder that is to be copied
TOO_DEEP = "this zip is inside a zip inside the pack: unzip it first"


@dataclass(frozen=True)
class Entry:
    """A level that has not been read yet. `Entry(path)` is a file by itself."""

    path: Path  # for a level in a zip, such as Wood.zip/oak.json
    content: bytes | None = field(default=None, repr=False)  # for a level with no file of its own
    pack: "Pack | None" = field(default=None, compare=False, repr=False)

    @property
    def file(self) -> Path | None:
        return self.path if self.content is None else None

    def read(self) -> bytes:
        return read_content(self.path) if self.content is None else self.content

    def data(self) -> dict[str, Any]:
        """The keys that its author wrote, with their values not yet checked."""
        return parse_data(self.read(), self.path)

    def load(self) -> Level:
        """The level as it is now. Raises LevelError."""
        return make_level(self.data(), self.path)

    def problems(self) -> list[str]:
        """Why it doesn't load; or nothing."""
        try:
            self.load()
        except LevelError as error:
            return error.problems
        return []

    @property
    def following(self) -> "Entry | None":
        """What Next opens: the first later level that loads."""
        if self.pack is None:
            return None
        later = self.pack.entries[self.pack.entries.index(self) + 1 :]
        if self.pack.next_pack:
            later += self.pack.next_pack.entries
        return next((entry for entry in later if not entry.problems()), None)


@dataclass(frozen=True)
class Refused(Entry):
    """A zip or a code that can't be opened, listed as a level that says why."""

    content: bytes | None = b""
    problem: str = ""

    def read(self) -> bytes:
        raise LevelError(str(self.path), [self.problem])


@dataclass(unsafe_hash=True)
class Pack:
    """Nothing is read until `entries` or `problem` is asked for."""

    path: Path
    name: str = field(default="", compare=False)  # by default, the folder's or the zip's
    next_pack: "Pack | None" = field(default=None, compare=False, repr=False)  # for chapters
    subfolders: bool = field(default=True, compare=False)  # False leaves out inner folders and zips

    def __post_init__(self) -> None:
        whole = Path(os.path.abspath(self.path))  # noqa: PTH100 (resolve would rename a link)
        self.name = self.name or printable(whole.stem if self.is_zip else whole.name)

    @property
    def is_zip(self) -> bool:
        return self.path.suffix.lower() == ".zip" and not is_folder(self.path)

    @property
    def entries(self) -> list[Entry]:
        return self._listing[0]

    @property
    def problem(self) -> str:
        """Why a zip was refused, and so has no entries. Otherwise it is empty."""
        return self._listing[1]

    def relisted(self) -> "Pack":
        """The same pack, with its levels as they are now."""
        return replace(self)

    def first_playable(self) -> Entry:
        """Raises LevelError, with each level's first problem, if none loads."""
        problems = []
        for entry in self.entries:
            if not (faults := entry.problems()):
                return entry
            problems.append(f"{entry.path.name}: {faults[0]}")
        raise LevelError(str(self.path), problems or [self.problem or "there are no .json levels"])

    @cached_property
    def _listing(self) -> tuple[list[Entry], str]:
        if not self.is_zip:
            files = sorted(pack_files(self.path, self.subfolders), key=natural_order)
            return list(self._with_zips_opened([Entry(file, pack=self) for file in files])), ""
        try:
            entries = list(self._with_zips_opened(self._unzipped(Entry(self.path))))
        except LevelError as error:
            return [], error.problems[0]
        return entries, "" if entries else "there are no .json levels in the zip"

    def _unzipped(self, archive: Entry) -> list[Entry]:
        files = read_zip(archive.path, archive.content)
        return [Entry(archive.path.joinpath(*name.parts), content, self) for name, content in files]

    def _with_zips_opened(self, entries: list[Entry]) -> Iterator[Entry]:
        """The levels of a zip inside the pack take its place. A zip inside that is only named."""
        sizes: list[int] = []  # of all that has come out of such zips
        for entry in entries:
            if not is_zip_name(entry.path.name):
                yield entry
                continue
            try:
                if problem := size_problem(sizes):
                    raise LevelError(str(entry.path), [f"this pack is full: {problem}"])
                for inner in self._unzipped(entry):
                    sizes.append(len(inner.read()))
                    too_deep = is_zip_name(inner.path.name)
                    yield Refused(inner.path, pack=self, problem=TOO_DEEP) if too_deep else inner
            except LevelError as error:
                yield Refused(entry.path, pack=self, problem=error.problems[0])


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (unlike Path.is_dir, this never raises)


def is_pack(path: Path) -> bool:
    return is_folder(path) or path.suffix.lower() == ".zip"


def level_files(folder: Path, subfolders: bool = True) -> list[Path]:
    """The levels in and below a folder, in order, leaving out schemas and hidden files."""
    return sorted(unordered_level_files(folder, subfolders), key=natural_order)


def unordered_level_files(folder: Path, subfolders: bool) -> Iterator[Path]:
    return (file for file in pack_files(folder, subfolders) if is_level_name(file.name))


def pack_files(folder: Path, subfolders: bool) -> Iterator[Path]:
    """The levels and zips that a folder's pack is read from. A zip counts as a subfolder."""
    for parent, _, names in _walk(folder, subfolders):
        for name in names:
            if is_level_name(name) or (subfolders and is_zip_name(name)):
                yield Path(parent, name)


def count_problem(folder: Path) -> str:
    """Why a folder holds too much for a pack; or nothing. It stops looking as soon as it knows."""
    files = levels = 0
    for _, children, names in _walk(folder):
        files += len(children) + len(names)
        levels += sum(map(is_level_name, names[:MOST_FILES]))
        if levels > MOST_LEVELS:
            return f"it has over {MOST_LEVELS:,} levels, which is the most for a pack"
        if files > MOST_FILES:
            return f"it has over {MOST_FILES:,} files: put the levels in a folder of their own"
    return ""


def _walk(folder: Path, subfolders: bool = True) -> Iterator[tuple[str, list[str], list[str]]]:
    for parent, children, names in os.walk(folder):
        children[:] = [name for name in children if subfolders and not is_hidden(name)]
        yield parent, children, names
