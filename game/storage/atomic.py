"""Writing a file so that, whatever happens, either the old one or the new one is there whole."""

import errno
import os
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from game.storage import folders

LONGEST_WAIT = 10  # s for another window to finish writing
TEMPORARY = ".bear-bounce-"  # how the name of a file that is still being written starts
ABANDONED_AFTER = 60  # s, which is far longer than any write takes


@contextmanager
def locked(path: Path, wait: float = LONGEST_WAIT) -> Iterator[None]:
    """Keep other windows from changing `path` meanwhile. A killed window's lock is freed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=wait):
            yield
    except Timeout:
        raise OSError(errno.EBUSY, "another window is using it") from None


def write_atomically(path: Path, content: bytes) -> None:
    """If the file can't be written, this raises OSError and leaves it as it was."""
    path = folders.real(path)  # write to a link's target, and leave the link in place
    path.parent.mkdir(parents=True, exist_ok=True)
    prefix = f"{TEMPORARY}{zlib.crc32(os.fsencode(path.name)):08x}"
    _remove_leftovers(path.parent, prefix)
    temporary = path.with_name(f"{prefix}-{uuid4().hex}.tmp")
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


def _remove_leftovers(folder: Path, prefix: str) -> None:
    """A killed game leaves its temporary file. Another file's may be in use, unless it is old."""
    for file in folder.glob(f"{TEMPORARY}*.tmp"):
        with suppress(OSError):
            if file.name.startswith(prefix) or time.time() - file.stat().st_mtime > ABANDONED_AFTER:
                file.unlink()
