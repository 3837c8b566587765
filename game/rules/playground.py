"""Changing a world while it runs, and measuring it."""

from math import hypot

from game.level import BearSpec
from game.level.model import MOST_BEARS
from game.rules.world import World


def tune(world: World, gravity: float, damping: float, restitution: float) -> None:
    world.gravity, world.arena.damping, world.arena.restitution = gravity, damping, restitution
    for bear in world.bears:
        bear.gravity = gravity
        bear.let_go()


def drop_in(world: World, spec: BearSpec, x: float, y: float, vx: float, vy: float) -> bool:
    """Add a bear in flight, if there is room for it."""
    crowded = world.arena.bodies_collide and any(
        hypot(bear.x - x, bear.y - y) < bear.radius + spec.radius for bear in world.bears
    )
    if crowded or len(world.bears) >= MOST_BEARS or not world.arena.has_room(x, y, spec.radius):
        return False
    bear = world.add_bear(spec)
    bear.place(x, y)
    bear.launch(vx, vy)
    return True


def energy(world: World) -> float:
    """Kinetic energy plus that of height, which is 0 for a bear on the floor."""
    return sum(
        bear.mass * ((bear.vx**2 + bear.vy**2) / 2 + world.gravity * (bear.y - bear.radius))
        for bear in world.bears
    )


def momentum(world: World) -> tuple[float, float]:
    bears = world.bears
    return sum(bear.mass * bear.vx for bear in bears), sum(bear.mass * bear.vy for bear in bears)
