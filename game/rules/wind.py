"""No dull moments: the wind steepens a crawling bear, and brings back one that is away too long."""

from math import copysign
from typing import TYPE_CHECKING

from game.physics.arena import CAP_TOP
from game.rules import serving, tuning
from game.rules.bear import Bear
from game.rules.events import BlownHome, Gust

if TYPE_CHECKING:
    from game.rules.world import World


def steepen(world: "World", bear: Bear) -> None:
    """Under gravity no flight stays flat, so this is only for levels without it."""
    least = tuning.FLATTEST_CLIMB * world.arena.speed
    if abs(bear.vy) < least and not bear.gravity and bear.perch is None:
        bear.launch(bear.vx, least if bear.vy > 0 else -least)


def blow(world: "World") -> None:
    wait = world.patience * tuning.GUST_WAIT
    for bear in world.bears:
        overdue = world.tick - bear.busy_at - wait
        if overdue < 0 or bear.perch is not None:
            continue
        if overdue < bear.gusts * wait * tuning.GUST_REPEAT / tuning.GUST_WAIT:
            continue
        if bear.gusts < tuning.MOST_GUSTS or not world.level.mushroom:
            _gust(world, bear)
        else:
            world.events.append(BlownHome(bear.x, bear.y, bear.number))
            serving.seat(world, bear)


def _gust(world: "World", bear: Bear) -> None:
    speed = world.arena.speed
    slope = (world.arena.cap_x - bear.x) / max(bear.y - CAP_TOP, bear.radius)
    if bear.gusts:
        slope += world.dice().uniform(-1, 1) * tuning.GUST_SCATTER * bear.gusts
    # Gravity brings a bear down by itself. Adding to that would let it bounce higher than a shot.
    fall = abs(bear.vy) if bear.gravity else speed
    bear.launch(copysign(min(abs(slope), 1.0), slope) * speed, -fall)
    bear.gusts += 1
    world.events.append(Gust(bear.x, bear.y, bear.number))
