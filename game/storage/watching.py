"""Noticing that files have been saved, added or removed."""

from collections.abc import Callable, Iterable
from pathlib import Path


class FileWatcher:
    """It watches paths, not open files, so it works with editors that save by renaming."""

    def __init__(self, paths: Callable[[], Iterable[Path | None]], every: float = 0.1) -> None:
        """It checks the result of `paths()` once in `every` seconds, and skips any None."""
        self._paths, self._every = paths, every
        self._reported = self._seen = self._look()
        self._wait = 0.0

    def changed(self, seconds: float) -> bool:
        """Call it each frame. It waits until two checks agree, so that a save has finished."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        self._wait = self._every
        before, self._seen = self._seen, self._look()
        if self._seen != before or self._seen == self._reported:
            return False
        self._reported = self._seen
        return True

    def _look(self) -> dict[Path, object]:
        return {path: _stamp(path) for path in self._paths() if path}


def _stamp(path: Path) -> tuple[int, int, int] | None:
    """It differs after any save, even one that renames a new file into place."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
