"""A level that follows its file, so that it can be played while it is being written."""

from game.level import Entry, Level, LevelError
from game.storage.watching import FileWatcher


class LiveLevel:
    """`level` is the last good version, and `problem` is what is wrong with the latest save."""

    def __init__(self, source: Level | Entry) -> None:
        self.entry = source if isinstance(source, Entry) else None
        self._watcher = FileWatcher(lambda: [self.entry.file] if self.entry else [])
        self.level = source.load() if isinstance(source, Entry) else source
        self.problem: LevelError | None = None

    def reloaded(self, seconds: float) -> bool:
        """Call it each frame. Returns whether there is a new `level`."""
        if not (self.entry and self._watcher.changed(seconds)):
            return False
        try:
            self.level, self.problem = self.entry.load(), None
        except LevelError as error:
            self.problem = error
        return not self.problem
