"""The player's folders. Each is made when something is first written to it."""

from pathlib import Path

from platformdirs import PlatformDirs

_FOLDERS = PlatformDirs("bear-bounce", appauthor=False)


def settings_file() -> Path:
    return _FOLDERS.user_config_path / "settings.json"


def progress_file() -> Path:
    return _FOLDERS.user_data_path / "progress.json"


def my_levels() -> Path:
    return _FOLDERS.user_data_path / "levels"


def drafts() -> Path:
    return _FOLDERS.user_data_path / "drafts"
