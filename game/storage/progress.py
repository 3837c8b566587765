"""Stars and best scores. They follow the level, wherever its file goes."""

import hashlib
import json
import time
from contextlib import suppress

from pydantic import BaseModel

from game.level import BUILT_IN, Entry, Level, LevelError, load_level
from game.storage import folders
from game.storage.naming import NUMBER
from game.storage.store import Saved

# Changing these leaves a level the same to play, so it keeps its stars.
LABELS = {"schema_file", "format", "name", "author", "hint", "theme"}
REAL_BUILT_IN = folders.real(BUILT_IN)
CLOCK_SLACK = 0.02  # s by which a file's time can lag behind the clock


class Record(BaseModel):
    """The best of all the wins of one level. Each star can come from a different win."""

    won: bool = False
    no_life_lost: bool = False
    within_par: bool = False
    score: int = 0

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        return self.won, self.no_life_lost, self.within_par


class Unclaimed(BaseModel):
    """A version-1 record, which went by a file's name, whose level can't be read just now."""

    record: Record
    missing_since: float | None = None  # s since 1970, if the file has been found missing


class Progress(Saved):
    version: int = 2
    records: dict[str, Record] = {}  # by a built-in level's name, or another's fingerprint
    unclaimed: dict[str, Unclaimed] = {}  # by file: "mine/" and a path in My levels, or a full path

    def record(self, entry: Entry, level: Level | None = None) -> Record:
        """Give the entry's `level` if it is loaded already."""
        try:
            return self.records.get(_key(entry, level), Record())
        except LevelError:
            return Record()

    def add(self, entry: Entry, new: Record, level: Level | None = None) -> None:
        """`level` is the one that was played, which the entry's file may no longer hold."""
        self._keep_best(_key(entry, level), new)

    def upgrade(self) -> None:
        if self.version == 1:
            by_file = [key for key in self.records if "/" in key or "\\" in key]
            self.unclaimed |= {key: Unclaimed(record=self.records.pop(key)) for key in by_file}
            self.version = 2
        for key in list(self.unclaimed):
            self._claim(key)

    def _claim(self, key: str) -> None:
        """A file that comes back gets its record. One made since it went is a different level."""
        waiting = self.unclaimed[key]
        file = folders.my_levels() / key.removeprefix("mine/")  # a full path replaces the folder
        try:
            written = file.stat().st_mtime
        except (OSError, ValueError):
            waiting.missing_since = waiting.missing_since or time.time()
            return
        if waiting.missing_since is None or written < waiting.missing_since - CLOCK_SLACK:
            with suppress(LevelError):
                self._keep_best(fingerprint(load_level(file)), waiting.record)
                del self.unclaimed[key]

    def _keep_best(self, key: str, new: Record) -> None:
        old = self.records.get(key, Record())
        self.records[key] = Record(**{name: max(value, getattr(new, name)) for name, value in old})


def fingerprint(level: Level) -> str:
    """The same for levels that play the same. A key at its default is left out, so that the keys
    which later releases add change nothing."""
    keys = level.model_dump(exclude=LABELS, exclude_defaults=True)
    numbers_alike = json.loads(json.dumps(keys), parse_int=float)
    return "#" + hashlib.sha256(json.dumps(numbers_alike, sort_keys=True).encode()).hexdigest()[:20]


def _key(entry: Entry, level: Level | None) -> str:
    """A built-in level goes by its name without its number, so it can be reworked and moved."""
    if entry.file and (file := folders.real(entry.file)).is_relative_to(REAL_BUILT_IN):
        return NUMBER.sub("", file.stem)
    return fingerprint(level or entry.load())
