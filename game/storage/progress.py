"""Stars and best scores. They stay with a level, wherever its file goes."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from game.level import BUILT_IN, Entry, Level, LevelError, load_level
from game.level.layout import map_capacity
from game.storage import folders
from game.storage.naming import NUMBER
from game.storage.store import DAMAGE, Saved

# Changing these leaves a level the same to play, so it keeps its stars.
LABELS = {"schema_file", "format", "name", "author", "hint", "theme"}
REAL_BUILT_IN = folders.real(BUILT_IN)

Rows = tuple[str, ...]


class Record(BaseModel):
    """The best of all the wins of one level. Each star can come from a different win."""

    won: bool = False
    no_life_lost: bool = False
    within_par: bool = False
    score: int = 0

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        return self.won, self.no_life_lost, self.within_par

    def merged_with(self, other: "Record") -> "Record":
        return Record(**{name: max(value, getattr(other, name)) for name, value in self})


class Unclaimed(BaseModel):
    """Version 1 kept each record under a file's name. This one's file is missing or broken."""

    record: Record
    missing_since: float | None = None  # part of the format, which nothing reads


class Progress(Saved):
    version: int = 2
    records: dict[str, Record] = {}  # by a built-in level's name, or another's fingerprint
    unclaimed: dict[str, Unclaimed] = {}  # by file: "mine/" and a path in My levels, or a full path

    def record(self, entry: Entry, level: Level | None = None) -> Record:
        """The entry's best results. Passing its `level` saves loading it again."""
        best = Record()
        with suppress(LevelError):
            for key in self.records.keys() & _keys(entry, level):
                best = best.merged_with(self.records[key])
        return best

    def add(self, entry: Entry, new: Record, level: Level | None = None) -> None:
        """`level` is the one that was played, which the entry's file may no longer hold."""
        self._keep_best(next(_keys(entry, level)), new)

    def upgrade(self) -> None:
        if self.version == 1:
            by_file = [key for key in self.records if "/" in key or "\\" in key]
            self.unclaimed |= {key: Unclaimed(record=self.records.pop(key)) for key in by_file}
            self.version = 2
        for key, waiting in list(self.unclaimed.items()):
            with suppress(LevelError, OSError, ValueError):  # it waits until its file can be read
                self._keep_best(fingerprint(load_level(_file_of(key))), waiting.record)
                del self.unclaimed[key]

    def _keep_best(self, key: str, new: Record) -> None:
        self.records[key] = self.records.get(key, Record()).merged_with(new)


def awaited_files() -> set[Path]:
    """The missing files that unclaimed records belong to. A new level must not take their names."""
    with suppress(OSError, *DAMAGE):
        progress = Progress.model_validate(json.loads(folders.progress_file().read_bytes()))
        return {folders.real(_file_of(key)) for key in progress.unclaimed}
    return set()


def _file_of(unclaimed_key: str) -> Path:
    return folders.my_levels() / unclaimed_key.removeprefix("mine/")  # a full path stays as it is


def fingerprint(level: Level) -> str:
    """It is the same for levels that play the same, however many dots pad their maps."""
    return _hash(level, _unpadded(level.map))


def _hash(level: Level, rows: Rows) -> str:
    """A key at its default is left out, so the keys that later releases add change nothing."""
    keys = level.model_copy(update={"map": rows}).model_dump(exclude=LABELS, exclude_defaults=True)
    numbers_alike = json.loads(json.dumps(keys), parse_int=float)
    return "#" + hashlib.sha256(json.dumps(numbers_alike, sort_keys=True).encode()).hexdigest()[:20]


def _unpadded(rows: Rows) -> Rows:
    """A map is centred, so as many empty columns go from the left as from the right."""
    while rows and not rows[-1].strip("."):
        rows = rows[:-1]
    while rows and all(row[0] == row[-1] == "." for row in rows):
        rows = tuple(row[1:-1] for row in rows)
    return rows


def _keys(entry: Entry, level: Level | None) -> Iterator[str]:
    """The key that a level's wins are saved under, and then those that older saves may have."""
    if entry.file and (file := folders.real(entry.file)).is_relative_to(REAL_BUILT_IN):
        yield NUMBER.sub("", file.stem)  # so a built-in level can be reworked and moved
        return
    level = level or entry.load()
    yield fingerprint(level)
    # Release 2.0.0 hashed the map with its padding, and its editor could change that padding.
    yield _hash(level, level.map)
    rows = _unpadded(level.map)
    while rows and len(rows[0]) + 2 <= map_capacity(level)[1]:
        rows = tuple(f".{row}." for row in rows)
        yield _hash(level, rows)
