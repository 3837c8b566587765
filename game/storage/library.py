"""Which levels there are, and in what order."""

from functools import cache
from pathlib import Path

from game.level import BUILT_IN, level_files
from game.storage import folders
from game.storage.progress import Progress


@cache
def chapters() -> dict[str, list[Path]]:
    """The campaign's files, by theme. The folder 2-meadow is the second chapter."""
    found = sorted(BUILT_IN.glob("[0-9]-*"))
    return {folder.name.partition("-")[2]: level_files(folder) for folder in found}


def campaign() -> list[Path]:
    return [path for chapter in chapters().values() for path in chapter]


def toys() -> list[Path]:
    return level_files(BUILT_IN / "toys")


def mine() -> list[Path]:
    return level_files(folders.my_levels())


def following(level_file: Path) -> Path | None:
    """The next level of the campaign, or of My levels."""
    for shelf in (campaign, mine):
        files = [path.resolve() for path in shelf()]
        if level_file.resolve() in files[:-1]:
            return files[files.index(level_file.resolve()) + 1]
    return None


def next_to_win(progress: Progress) -> Path:
    """What Continue opens: the first level not yet won; after that, the first short of a star."""

    def done(path: Path) -> tuple[bool, bool]:
        record = progress.record(path)
        return record.won, all(record.stars)

    return min(campaign(), key=done)
