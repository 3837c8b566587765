"""Levels: the model, the kinds of tile, and reading files."""

from game.level.kinds import PICKUPS, POWERS, TILES, Effect, Tile
from game.level.model import THEMES, BearSpec, Level
from game.level.problems import LevelError, printable
from game.level.reading import BUILT_IN, level_files, load_level, make_level, read_data

__all__ = [
    "BUILT_IN",
    "PICKUPS",
    "POWERS",
    "THEMES",
    "TILES",
    "BearSpec",
    "Effect",
    "Level",
    "LevelError",
    "Tile",
    "level_files",
    "load_level",
    "make_level",
    "printable",
    "read_data",
]
