"""When will two things touch? Solving for the time, not sampling, is why nothing tunnels."""

from math import inf, sqrt

EPSILON = 1e-6  # px: anything smaller is rounding error


def time_to_cover(gap: float, speed: float, acceleration: float) -> float:
    """When a point first crosses a line `gap` ahead of it, going forwards; or infinity."""
    gap = max(gap, 0.0)
    arrival_squared = speed * speed + 2 * acceleration * gap
    if arrival_squared < 0:
        return inf
    if speed > 0:
        return 2 * gap / (speed + sqrt(arrival_squared))  # the gap over the mean speed
    if acceleration > 0:
        return (sqrt(arrival_squared) - speed) / acceleration
    return inf


def time_of_impact(x: float, y: float, move_x: float, move_y: float, distance: float) -> float:
    """How much of a straight move takes (x, y) to `distance` from the origin; or infinity.

    It solves |p + s * move| = distance for s. A point that is already closer touches at once if
    it is heading further in, and never if it is leaving.
    """
    inward = -(x * move_x + y * move_y)
    if inward <= EPSILON * distance:
        return inf
    excess = x * x + y * y - distance * distance
    if excess <= 0:
        return 0.0
    discriminant = inward * inward - (move_x * move_x + move_y * move_y) * excess
    if discriminant <= 0:
        return inf
    return excess / (inward + sqrt(discriminant))
