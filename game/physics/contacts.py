"""What a body can meet, other than another body."""

from enum import Enum, auto
from typing import NamedTuple

from game.physics.grid import Cell


class Surface(Enum):
    SIDE = auto()
    CEILING = auto()
    FLOOR = auto()
    GONE = auto()  # the line that a body crosses when all of it is below an open floor
    CAP = auto()
    TILE = auto()
    OWL = auto()


class Contact(NamedTuple):
    time: float  # s from now
    surface: Surface
    nx: float = 0.0  # a flat surface's normal; a round one's depends on where the body is
    ny: float = 0.0
    cells: tuple[Cell, ...] = ()
