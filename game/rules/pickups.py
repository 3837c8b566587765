"""What pickups do. One that lasts is a name in `world.effects`, which other rules look for."""

from typing import TYPE_CHECKING

from game.level import PICKUPS, BearSpec
from game.level.model import MOST_BEARS
from game.physics.arena import CAP_TOP
from game.rules import serving, tuning
from game.rules.bear import cub_radius, grown_radius
from game.rules.events import PickupEnded, PickupTaken

if TYPE_CHECKING:
    from game.rules.world import World

OPPOSITES = {"wide": "narrow", "narrow": "wide"}


def take(world: "World", pickup: str) -> None:
    world.events.append(PickupTaken(world.arena.cap_x, CAP_TOP, pickup))
    if seconds := PICKUPS[pickup].seconds:
        world.effects.pop(OPPOSITES.get(pickup, ""), None)
        world.effects[pickup] = world.tick + round(seconds * tuning.TICK_RATE)
        _fit_cap(world)
    elif pickup == "heart":
        world.lives = min(world.lives + 1, tuning.MOST_LIVES)
    elif pickup == "net":
        world.arena.net = not world.arena.solid_floor
    elif pickup == "cub" and len(world.bears) < MOST_BEARS:
        cub = world.add_bear(BearSpec(radius=cub_radius(world.level), colour="#e8b878"))
        serving.seat(world, cub)
        serving.release(world, cub)


def wear_off(world: "World", everything: bool = False) -> None:
    for pickup, end in list(world.effects.items()):
        if everything or world.tick >= end:
            del world.effects[pickup]
            world.events.append(PickupEnded(world.arena.cap_x, CAP_TOP, pickup))
            _fit_cap(world)
            if pickup == "sticky":
                serving.unstick(world)
            elif pickup == "big":
                for bear in world.bears:
                    bear.resize(bear.true_radius)
                world.unsettled = True
    if "big" in world.effects:
        _grow(world)


def _fit_cap(world: "World") -> None:
    if world.level.mushroom:
        scale = tuning.WIDE_SCALE if "wide" in world.effects else 1.0
        scale *= tuning.NARROW_SCALE if "narrow" in world.effects else 1.0
        world.arena.cap_width = min(world.level.mushroom.width * scale, world.arena.width)
        world.arena.move_cap(world.arena.cap_x)


def _grow(world: "World") -> None:
    """A bear grows only where there is room, so one in a narrow gap waits until it is out."""
    for bear in world.bears:
        radius = grown_radius(bear.true_radius)
        may_grow = bear.radius < radius and bear.perch is None
        if may_grow and world.arena.has_room(bear.x, bear.y, radius):
            bear.resize(radius)
