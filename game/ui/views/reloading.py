"""Noticing that a level's file has been saved."""

from pathlib import Path

from game.level import Level, LevelError, load_level
from game.storage.watching import FileWatcher


class LevelWatch:
    def __init__(self, path: Path) -> None:
        self.path, self._watcher = path, FileWatcher(lambda: [path])

    def poll(self, seconds: float) -> Level | LevelError | None:
        if not self._watcher.changed(seconds):
            return None
        try:
            return load_level(self.path)
        except LevelError as error:
            return error
