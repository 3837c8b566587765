"""Which packs there are: the chapters, the toys, the puzzles, and the player's own."""

import os
from functools import cache
from pathlib import Path

from game.level import BUILT_IN, Entry, Pack
from game.level.names import is_hidden, is_zip_name, natural_order
from game.level.packs import pack_files
from game.storage import folders
from game.storage.naming import NUMBER
from game.storage.progress import Progress

MY_LEVELS = "My levels"


@cache
def chapters() -> list[Pack]:
    """The numbered folders of built-in levels. The folder 2-meadow is the chapter Meadow."""
    packs: list[Pack] = []
    for folder in sorted(BUILT_IN.glob("[0-9]*-*"), key=natural_order, reverse=True):
        name = NUMBER.sub("", folder.name).replace("-", " ").capitalize()
        packs.insert(0, Pack(folder, name, next_pack=packs[0] if packs else None))
    return packs


def campaign() -> list[Entry]:
    return [entry for chapter in chapters() for entry in chapter.entries]


def toys() -> Pack:
    return Pack(BUILT_IN / "toys", "Playground")


def puzzles() -> Pack:
    return Pack(BUILT_IN / "puzzles", "Puzzles")


def loose() -> Pack:
    return Pack(folders.my_levels(), MY_LEVELS, subfolders=False)


def mine() -> list[Pack]:
    """The levels that lie loose in My levels, and then each folder or zip there, as it is now."""
    return [loose(), *map(Pack, sorted(_my_pack_paths(), key=natural_order))]


def _my_pack_paths() -> list[Path]:
    home = folders.my_levels()
    _, inner_folders, files = next(os.walk(home), (home, [], []))
    names = inner_folders + [name for name in files if is_zip_name(name)]
    return [home / name for name in names if not is_hidden(name)]


def my_files(shown: Pack) -> list[Path]:
    """The paths to watch, to notice a pack being added or removed, or a change in `shown`."""
    levels = [] if shown.is_zip else pack_files(shown.path, shown.subfolders)
    return [*_my_pack_paths(), shown.path, *levels]


def pack_at(folder: Path) -> Pack:
    """The player's pack that a folder is, or is inside. Any other folder is a pack by itself."""
    first, *others = mine()
    if folders.real(folder) == folders.real(first.path):
        return first
    holders = (pack for pack in others if folders.is_inside(folder, pack.path))
    return next(holders, Pack(folder, subfolders=False))


def entry_for(file: Path) -> Entry:
    """The file's entry in a pack that the game lists, so that Next works; or else one by itself."""
    for pack in (*chapters(), toys(), puzzles(), *mine()):
        if not pack.is_zip and folders.is_inside(file, pack.path):
            for entry in pack.entries:
                if folders.real(entry.path) == folders.real(file):
                    return entry
    return Entry(file)


def next_to_win(progress: Progress, entries: list[Entry] | None = None) -> Entry:
    """The first level that is not won yet. Once all are, the first that lacks a star.

    It is chosen from the campaign, unless `entries` are given.
    """

    def done(entry: Entry) -> tuple[bool, bool]:
        record = progress.record(entry)
        return record.won, all(record.stars)

    return min(entries or campaign(), key=done)
