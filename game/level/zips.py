"""Reading the levels in a zip. They stay in memory, so nothing in a zip is ever written out."""

import sys
import unicodedata
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath
from stat import S_ISREG
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.level.names import is_hidden, is_level_name, is_zip_name, natural_order
from game.level.problems import LevelError
from game.level.reading import LARGEST_FILE

LARGEST_PACK = 20_000_000  # bytes: of the zip, and of its levels once unpacked
MOST_LEVELS = 2000
LOCKED = 0x1  # the flag of a member that has a password
OWN_CODE_PAGE = ["oem"] if sys.platform == "win32" else []  # in which this Windows writes names


def read_zip(path: Path, packed: bytes | None = None) -> list[tuple[PurePosixPath, bytes]]:
    """The name and content of each level or zip in a zip. Raises LevelError if it is refused.

    For a zip that is inside another, and so has no file, `packed` is its content.
    """
    packed = _read_file(path) if packed is None else packed
    try:
        with _open(BytesIO(packed)) as archive:
            members = [info for info in archive.infolist() if _is_wanted(info)]
            if not (problem := _problem(members)):
                files = {(_name(info), _content(archive, info)) for info in members}
                return sorted(files, key=lambda file: (natural_order(file[0]), file[1]))
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        problem = "the zip is damaged, or was not copied whole"
    raise LevelError(str(path), [problem])


def _read_file(path: Path) -> bytes:
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            problem = "this is not a file"
        elif status.st_size > LARGEST_PACK:
            problem = "the zip is over 20 MB, which is the most for a pack"
        else:
            return path.read_bytes()
    except OSError as error:
        problem = f"can't read the zip: {error.strerror}"
    raise LevelError(str(path), [problem])


def size_problem(sizes: list[int]) -> str:
    """Why levels of these sizes, in bytes, are too much for one pack; or nothing."""
    if len(sizes) > MOST_LEVELS:
        return f"it has {len(sizes):,} levels; a pack can have {MOST_LEVELS:,} at most"
    if sum(sizes) > LARGEST_PACK:
        return "its levels come to over 20 MB, which is the most for a pack"
    return ""


def _open(packed: BytesIO) -> ZipFile:
    """A zip often doesn't say how its names are written: macOS uses UTF-8, Windows a code page."""
    for encoding in "utf-8", *OWN_CODE_PAGE:
        with suppress(UnicodeDecodeError):
            return ZipFile(packed, metadata_encoding=encoding)
    return ZipFile(packed, metadata_encoding="cp850")  # Western Europe's, which can read any bytes


def _name(info: ZipInfo) -> PurePosixPath:
    """A path that can't lead out of the zip, and is the same whichever system wrote it."""
    # PowerShell writes backslashes, and macOS writes an accent apart from its letter.
    parts = unicodedata.normalize("NFC", info.filename).replace("\\", "/").split("/")
    return PurePosixPath(*(part.replace(":", "-") for part in parts if part.strip(".")))


def _is_wanted(info: ZipInfo) -> bool:
    if not info.filename.lower().endswith((".json", ".zip")):
        return False
    name = _name(info)
    is_level_or_zip = is_level_name(name.name) or is_zip_name(name.name)
    return is_level_or_zip and not any(map(is_hidden, name.parts))


def _problem(members: list[ZipInfo]) -> str:
    if any(info.flag_bits & LOCKED for info in members):
        return "the zip is locked with a password: unzip it first"
    # Python unpacks the other methods with no limit on size.
    if any(info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for info in members):
        return "the zip is packed by an unusual method: unzip it first"
    return size_problem([info.file_size for info in members])


def _content(archive: ZipFile, info: ZipInfo) -> bytes:
    """One byte past a level's limit is enough for the level's reader to refuse it."""
    limit = LARGEST_PACK if is_zip_name(_name(info).name) else LARGEST_FILE
    with archive.open(info) as member:
        return member.read(min(info.file_size, limit) + 1)
