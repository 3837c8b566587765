"""Telling whether a file has changed."""

from pathlib import Path


def file_mark(path: Path) -> tuple[int, int, int] | None:
    """It differs after any save, even one that renames a new file into place. None for no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
