"""What a command's argument stands for: a level's file, a pack or a code."""

import os
from pathlib import Path

import typer

from game.level import Entry, LevelError, Pack, pasted, printable
from game.level.codes import PASTED, is_code
from game.level.packs import Refused, is_pack

GIF_STARTS = b"GIF87a", b"GIF89a"


def one_level(argument: str) -> Entry:
    """Raises LevelError, so that a level that is wrong from the start opens no window."""
    if _names_pack(argument):
        raise LevelError(argument, ["this is a pack: give one level's file, or its code"])
    entry = _entry(argument)
    entry.load()
    return entry


def entry_to_play(argument: str) -> Entry:
    from game.storage import library

    entry = Pack(Path(argument)).first_playable() if _names_pack(argument) else one_level(argument)
    return library.entry_for(entry.file) if entry.file and not entry.pack else entry


def entries_to_check(argument: str) -> list[Entry]:
    if not _names_pack(argument):
        return [_entry(argument)]
    pack = Pack(Path(argument))
    if pack.problem:
        return [Refused(pack.path, problem=pack.problem)]
    if not pack.entries:
        raise typer.BadParameter(f"there are no .json levels in {printable(argument)}")
    return pack.entries


def check_gif_path(path: Path) -> None:
    """Only a GIF is ever replaced: `watch --gif *.json` must not turn a level into one."""
    if not os.path.lexists(path):
        return
    try:
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(len(GIF_STARTS[0]))
            if start in GIF_STARTS or (not start and path.suffix.lower() == ".gif"):
                return
    except OSError as error:
        raise LevelError(str(path), [f"can't write the GIF: {error.strerror}"]) from None
    raise LevelError(str(path), ["this is not a GIF, so it is left alone: give the GIF a new name"])


def _names_code(argument: str) -> bool:
    return is_code(argument) and not os.path.lexists(argument)


def _names_pack(argument: str) -> bool:
    return not _names_code(argument) and is_pack(Path(argument))


def _entry(argument: str) -> Entry:
    try:
        return pasted(argument) if _names_code(argument) else Entry(Path(argument))
    except LevelError as error:
        return Refused(PASTED, problem=error.problems[0])
