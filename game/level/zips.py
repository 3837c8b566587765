"""Reading the levels in a zip. They stay in memory, so nothing in a zip is ever written out."""

import sys
import unicodedata
import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath
from stat import S_ISREG
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.level.names import is_hidden, is_level_name, natural_order
from game.level.problems import LevelError
from game.level.reading import LARGEST_FILE

LARGEST_PACK = 20_000_000  # bytes: of the zip, and of its levels once unpacked
MOST_LEVELS = 2000
LOCKED = 0x1  # the flag of a member that has a password
WINDOWS_NAMES = "oem" if sys.platform == "win32" else "cp437"


def read_zip(path: Path) -> list[tuple[PurePosixPath, bytes]]:
    """Each level's name and content, in order. Raises LevelError if the zip is refused."""
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            problem = "this is not a file"
        elif status.st_size > LARGEST_PACK:
            problem = "the zip is over 20 MB, which is the most for a pack"
        else:
            return _levels(path.read_bytes(), str(path))
    except OSError as error:
        problem = f"can't read the zip: {error.strerror}"
    raise LevelError(str(path), [problem])


def _levels(packed: bytes, name: str) -> list[tuple[PurePosixPath, bytes]]:
    try:
        with _open(BytesIO(packed)) as archive:
            members = [info for info in archive.infolist() if _is_level(info)]
            if not (problem := _problem(members)):
                levels = {(_name(info), _content(archive, info)) for info in members}
                return sorted(levels, key=lambda level: (natural_order(level[0]), level[1]))
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        problem = "the zip is damaged, or was not copied whole"
    raise LevelError(name, [problem])


def size_problem(sizes: list[int]) -> str:
    """Why levels of these sizes, in bytes, are too much for one pack; or nothing."""
    if len(sizes) > MOST_LEVELS:
        return f"it has {len(sizes):,} levels; a pack can have {MOST_LEVELS:,} at most"
    if sum(sizes) > LARGEST_PACK:
        return "its levels come to over 20 MB, which is the most for a pack"
    return ""


def _open(packed: BytesIO) -> ZipFile:
    """A zip often doesn't say how its names are written: macOS uses UTF-8, Windows a code page."""
    try:
        return ZipFile(packed, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(packed, metadata_encoding=WINDOWS_NAMES)


def _name(info: ZipInfo) -> PurePosixPath:
    """Always below the zip itself. PowerShell writes backslashes, and macOS splits off accents."""
    parts = unicodedata.normalize("NFC", info.filename).replace("\\", "/").split("/")
    return PurePosixPath(*(part.replace(":", "-") for part in parts if part.strip(".")))


def _is_level(info: ZipInfo) -> bool:
    if not info.filename.lower().endswith(".json"):
        return False
    name = _name(info)
    return is_level_name(name.name) and not any(map(is_hidden, name.parts))


def _problem(members: list[ZipInfo]) -> str:
    if not members:
        return "there are no .json levels in the zip"
    if any(info.flag_bits & LOCKED for info in members):
        return "the zip is locked with a password: unzip it first"
    # Python unpacks the other methods with no limit on size.
    if any(info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for info in members):
        return "the zip is packed by an unusual method: unzip it first"
    return size_problem([info.file_size for info in members])


def _content(archive: ZipFile, info: ZipInfo) -> bytes:
    """One byte past a level's limit is enough for the level's reader to refuse it."""
    with archive.open(info) as member:
        return member.read(min(info.file_size, LARGEST_FILE) + 1)
