"""The player's folders. Each is made when something is first written to it."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_FOLDERS = PlatformDirs("bear-bounce", appauthor=False)


def settings_file() -> Path:
    return _FOLDERS.user_config_path / "settings.json"


def progress_file() -> Path:
    return _FOLDERS.user_data_path / "progress.json"


def expeditions_file() -> Path:
    return _FOLDERS.user_data_path / "expeditions.json"


def daily_file() -> Path:
    return _FOLDERS.user_data_path / "daily.json"


def my_levels() -> Path:
    return _FOLDERS.user_data_path / "levels"


def drafts() -> Path:
    return _FOLDERS.user_data_path / "drafts"


def deleted() -> Path:
    return _FOLDERS.user_data_path / "deleted"


def exports() -> Path:
    return _FOLDERS.user_data_path / "exports"


def real(path: Path) -> Path:
    """Like Path.resolve, which before Python 3.13 raises for a link to itself."""
    return Path(os.path.realpath(path))


def is_inside(path: Path, folder: Path) -> bool:
    return real(path).is_relative_to(real(folder))
