"""Boxes, and the test that decides whether something has met the mushroom."""

from typing import NamedTuple


class Box(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, radius: float) -> "Box":
        return cls(x - radius, y - radius, 2 * radius, 2 * radius)


def check_intersect(a: Box, b: Box, overlap: float = 0) -> bool:
    """CheckIntersect: with both boxes shrunk by `overlap` on every side, do they share any area?"""
    left = max(a.left, b.left) + overlap
    right = min(a.left + a.width, b.left + b.width) - overlap
    bottom = max(a.bottom, b.bottom) + overlap
    top = min(a.bottom + a.height, b.bottom + b.height) - overlap
    return left < right and bottom < top
