"""Writing a file so that, whatever happens, either the old one or the new one is there whole."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from game.storage import folders

LONGEST_WAIT = 10  # s for another window to finish writing


@contextmanager
def locked(path: Path, wait: float = LONGEST_WAIT) -> Iterator[None]:
    """Keep other windows from changing `path` meanwhile. The system frees a dead one's lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=wait):
            yield
    except Timeout:
        raise OSError(errno.EBUSY, "another window is using it") from None


def write_atomically(path: Path, content: bytes) -> None:
    """Raises OSError, having changed nothing, if it can't."""
    path = folders.real(path)  # through a link, not over it
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid4().hex}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
