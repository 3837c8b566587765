"""Levels: the model, the kinds of tile, reading files, packs and share codes."""

from game.level.codes import entry_code, pasted, share_code
from game.level.kinds import PICKUPS, POWERS, TILES, Effect, Tile
from game.level.model import THEMES, BearSpec, Level
from game.level.packs import Entry, Pack, level_files
from game.level.problems import LevelError, printable
from game.level.reading import BUILT_IN, load_level, make_level, read_data

__all__ = [
    "BUILT_IN",
    "PICKUPS",
    "POWERS",
    "THEMES",
    "TILES",
    "BearSpec",
    "Effect",
    "Entry",
    "Level",
    "LevelError",
    "Pack",
    "Tile",
    "entry_code",
    "level_files",
    "load_level",
    "make_level",
    "pasted",
    "printable",
    "read_data",
    "share_code",
]
