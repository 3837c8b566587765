"""Adding a dropped or pasted level, a folder or a zip to My levels."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.level import BUILT_IN, Entry, LevelError, Pack
from game.level.packs import count_problem, is_pack
from game.level.zips import size_problem
from game.storage import folders, library
from game.storage.atomic import locked
from game.storage.naming import file_stem, folder_name, free_path, write_once

STAGING = ".adding"  # a folder is copied here first. It is hidden, so half a pack is never listed


def add(source: Path | Entry) -> Entry:
    """Returns what to open: the level in My levels, or the pack's first that can be played.

    What is there already is not added again. Raises LevelError, having added nothing, if it can't.
    """
    name = source.path if isinstance(source, Entry) else source
    try:
        with locked(folders.my_levels()):
            if isinstance(source, Entry):
                return _add_level(source)
            return _add_pack(Pack(source)) if is_pack(source) else _add_level(Entry(source))
    except OSError as error:
        raise LevelError(str(name), [f"can't add it to My levels: {error.strerror}"]) from None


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


def _add_pack(pack: Pack) -> Entry:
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
    return Pack(_copy(pack, contents)).first_playable()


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


def _copy(pack: Pack, contents: list[bytes]) -> Path:
    """A zip is kept as it is, never unpacked. Of a folder, only the levels are taken."""
    home, name = folders.my_levels(), folder_name(pack.name)
    if pack.is_zip:
        return write_once(pack.path.read_bytes(), home, name, ".zip")
    staging = home / STAGING
    try:
        if staging.exists():  # left by a kill
            shutil.rmtree(staging)
        for entry, content in zip(pack.entries, contents, strict=True):
            copy = staging / entry.path.relative_to(pack.path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        return staging.rename(free_path(home, name))
    finally:
        shutil.rmtree(staging, ignore_errors=True)
