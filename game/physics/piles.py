"""Tidying up between neighbours after a tick."""

from math import hypot

from game.physics.arena import Arena
from game.physics.broad_phase import Pairs

DEEPEST_OVERLAP = 0.25  # px
EASING = 1.0  # px a tick


def wake_the_unsupported(pairs: Pairs) -> None:
    """A resting body may be lying on one that is on the move, so it must find support again."""
    sleepers = [
        sleeper
        for a, b in pairs
        for sleeper, mover in ((a, b), (b, a))
        if sleeper.resting and not mover.resting and mover.y < sleeper.y + mover.radius
    ]
    for sleeper in sleepers:
        sleeper.let_go()


def ease_apart(pairs: Pairs, arena: Arena) -> None:
    """Push apart bodies that overlap. They move only sideways, since lifting would add energy."""
    for a, b in pairs:
        if hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius - DEEPEST_OVERLAP:
            step = EASING / (a.mass + b.mass) * (1 if a.x > b.x else -1)
            for body, x in ((a, a.x + step * b.mass), (b, b.x - step * a.mass)):
                if arena.has_room(x, body.y, body.radius):
                    body.place(x, body.y)
                    body.let_go()
