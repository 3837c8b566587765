r"""The rule that the game is built on: the quarter of the cap picks the shot.

\    |   |    /
 \   \   /   /
[ 0 | 1 | 2 | 3 ]
"""

from collections.abc import Sequence
from math import floor

from game.physics.overlap import Box

SLOPES = (-1.0, -0.5, 0.5, 1.0)  # each zone's vx / vy, from the left. A level can set its own


def zone_at(x: float, cap: Box, slopes: Sequence[float] = SLOPES) -> int:
    """The zone under `x`, from 0 at the left. An overhang counts as the outer one."""
    zone = floor((x - cap.left) * len(slopes) / cap.width)
    return min(max(zone, 0), len(slopes) - 1)


def rebound(
    x: float, cap: Box, speed: float, slopes: Sequence[float] = SLOPES
) -> tuple[float, float]:
    """The (vx, vy) of a bear that lands on the cap with its centre at `x`."""
    return slopes[zone_at(x, cap, slopes)] * speed, speed
