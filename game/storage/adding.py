"""Adding a level, a folder or a zip to My levels, and replacing or removing a pack there."""

import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import normalize

from game.level import BUILT_IN, Entry, LevelError, Pack
from game.level.packs import count_problem, is_pack
from game.level.zips import size_problem
from game.storage import folders, library
from game.storage.atomic import locked
from game.storage.naming import (
    file_stem,
    folder_name,
    free_path,
    move_without_replacing,
    numbered_paths,
    write_once,
)

STAGING = ".adding"  # a folder is copied here first. It is hidden, so half a pack is never listed
COPY_NUMBER = re.compile(r" ?\(\d+\)$|-\d+$")  # that a browser gives to a second download


def add(source: Path | Entry, replace: bool = False) -> Entry:
    """Returns what to open: the level in My levels, or the pack's first that can be played.

    What is there already is not added again. Raises LevelError, having added nothing, if it can't.
    With `replace`, a pack takes the place of its `namesake`. Otherwise it gets a number.
    """
    name = source.path if isinstance(source, Entry) else source
    try:
        with locked(folders.my_levels()):
            if isinstance(source, Entry):
                return _add_level(source)
            if not is_pack(source):
                return _add_level(Entry(source))
            pack = Pack(source)
            return _find_pack(pack) or _add_pack(pack, replace).first_playable()
    except OSError as error:
        raise LevelError(str(name), [f"can't add it to My levels: {error.strerror}"]) from None


def namesake(source: Path) -> Pack | None:
    """If `source` is a new pack, and a different one in My levels has its name, that other pack."""
    with suppress(LevelError, OSError):
        if is_pack(source) and not _find_pack(pack := Pack(source)):
            return _pack_named(_name_for(pack))
    return None


def remove_pack(pack: Pack) -> Path:
    """Move it to the deleted folder, and return its path there. Raises OSError if it can't."""
    return move_without_replacing(pack.path, folders.deleted() / pack.path.name)


def _add_level(entry: Entry) -> Entry:
    if entry.file and entry.file.suffix.lower() != ".json" and entry.problems():
        raise LevelError(str(entry.path), ["it is not a level's .json file, a folder or a zip"])
    level = entry.load()
    if entry.file and (listed := library.entry_for(entry.file)).pack:
        return listed
    content, keys = entry.read(), _named_keys(entry)
    for mine in library.loose().entries:
        with suppress(LevelError):
            if mine.read() == content or _named_keys(mine) == keys:
                return mine
    # A level with no name of its own goes by its file's.
    stem = file_stem(level.name) if entry.data().get("name") else folder_name(entry.path.stem)
    return library.entry_for(write_once(content, folders.my_levels(), stem, ".json"))


def _named_keys(entry: Entry) -> dict[str, Any]:
    """The same for two copies of a level, whether its name is a key or its file's."""
    data = entry.data()
    return data | {"name": data.get("name") or entry.path.stem, "$schema": None}


def _find_pack(pack: Pack) -> Entry | None:
    """Its first level, if the game has the pack already. Raises LevelError if it can't be added."""
    if not pack.is_zip:
        problem = count_problem(pack.path)  # before `entries`, which lists the whole folder
        problem = problem or size_problem([_size(entry) for entry in pack.entries])
        if problem:
            raise LevelError(str(pack.path), [problem])
    first = pack.first_playable()
    if not pack.is_zip and folders.is_inside(pack.path, BUILT_IN):
        return library.entry_for(first.path)
    contents = _contents(pack)
    for mine in library.mine():
        if len(mine.entries) == len(pack.entries) and _contents(mine) == contents:
            return mine.first_playable()
    if not pack.is_zip and folders.is_inside(pack.path, folders.my_levels()):
        return library.entry_for(first.path)
    return None


def _add_pack(pack: Pack, replace: bool) -> Pack:
    """The new pack is whole before the old one leaves, so a kill at any moment loses neither."""
    home, name = folders.my_levels(), _name_for(pack)
    free_name = next(path.name for path in numbered_paths(home, name) if not _pack_named(path.name))
    path = _copy(pack, free_name)
    if replace and (old := _pack_named(name)):
        remove_pack(old)
        path = path.rename(free_path(home, name, ".zip" if pack.is_zip else ""))
    return Pack(path)


def _name_for(pack: Pack) -> str:
    """A zip called "Wood (1)" that holds a folder called Wood is the pack Wood."""
    plain = COPY_NUMBER.sub("", pack.name)
    is_copy = pack.is_zip and all(pack.path / plain in each.path.parents for each in pack.entries)
    return folder_name(plain if is_copy else pack.name)


def _pack_named(name: str) -> Pack | None:
    """Capitals make no difference, as in the file names of Windows and macOS."""
    _, *packs = library.mine()
    return next((pack for pack in packs if _folded(pack.name) == _folded(name)), None)


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()


def _size(entry: Entry) -> int:
    return entry.path.lstat().st_size if entry.content is None else len(entry.content)


def _contents(pack: Pack) -> list[bytes]:
    """A file that can't be read counts as empty, so that it doesn't stop the rest."""
    contents = []
    for entry in pack.entries:
        try:
            contents.append(entry.read())
        except LevelError:
            contents.append(b"")
    return contents


def _copy(pack: Pack, name: str) -> Path:
    """A zip is kept as it is, never unpacked. Of a folder, only the levels are taken."""
    home = folders.my_levels()
    if pack.is_zip:
        return write_once(pack.path.read_bytes(), home, name, ".zip")
    staging = home / STAGING
    try:
        if staging.exists():  # left by a kill
            shutil.rmtree(staging)
        for entry, content in zip(pack.entries, _contents(pack), strict=True):
            copy = staging / entry.path.relative_to(pack.path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        return staging.rename(free_path(home, name))
    finally:
        shutil.rmtree(staging, ignore_errors=True)
