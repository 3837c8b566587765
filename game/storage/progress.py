"""Stars and best scores."""

import re
from pathlib import Path

from pydantic import BaseModel

from game.level import BUILT_IN
from game.storage import folders
from game.storage.store import Saved


class Record(BaseModel):
    """The best of all the wins of one level. Each star can come from a different win."""

    won: bool = False
    no_life_lost: bool = False
    within_par: bool = False
    score: int = 0

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        return self.won, self.no_life_lost, self.within_par


class Progress(Saved):
    records: dict[str, Record] = {}

    def record(self, level_file: Path) -> Record:
        return self.records.get(_key(level_file), Record())

    def add(self, level_file: Path, new: Record) -> None:
        old = self.record(level_file)
        best = {name: max(value, getattr(new, name)) for name, value in old}
        self.records[_key(level_file)] = Record(**best)


def _key(level_file: Path) -> str:
    """A built-in level goes by its name without its number, so the campaign can be reordered."""
    path, mine = level_file.resolve(), folders.my_levels().resolve()
    if path.is_relative_to(BUILT_IN.resolve()):
        return re.sub(r"^\d+-", "", path.stem)
    return f"mine/{path.relative_to(mine).as_posix()}" if path.is_relative_to(mine) else str(path)
