r"""The rule that the game is built on: the quarter of the cap picks the shot.

\    |   |    /
 \   \   /   /
[ 0 | 1 | 2 | 3 ]
"""

from game.physics.overlap import Box

SLOPES = (-1.0, -0.5, 0.5, 1.0)  # each zone's vx, as a share of the level's speed


def zone_at(x: float, cap: Box) -> int:
    """The quarter under `x`, 0 to 3 from the left. An overhang counts as the outer one."""
    t = (x - cap.left) / cap.width
    if t < 0.25:
        return 0
    if t < 0.5:
        return 1
    if t < 0.75:
        return 2
    return 3


def rebound(x: float, cap: Box, speed: float) -> tuple[float, float]:
    """The (vx, vy) of a bear that lands on the cap with its centre at `x`."""
    return SLOPES[zone_at(x, cap)] * speed, speed
