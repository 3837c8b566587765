"""Noticing that a level's file has been saved."""

from pathlib import Path

from game.level import Level, LevelError, load_level
from game.storage.marks import file_mark

LOOK_EVERY = 0.1  # s


class LevelWatch:
    """It goes by the path, not an open file, so it follows editors that save by renaming."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._loaded = self._seen = file_mark(self.path)
        self._wait = 0.0

    def poll(self, seconds: float) -> Level | LevelError | None:
        """A change is read once it has held for two looks, so half a save shows no error."""
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = LOOK_EVERY
        before, self._seen = self._seen, file_mark(self.path)
        if self._seen != before or self._seen == self._loaded:
            return None
        self._loaded = self._seen
        try:
            return load_level(self.path)
        except LevelError as error:
            return error
