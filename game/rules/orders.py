"""What a mode can do to a world, besides playing it: `world.step(Command(order=give_up))`.

An order takes the place of a tick, so no time passes while it is carried out.
"""

from math import hypot

from game.level import BearSpec
from game.level.model import MOST_BEARS
from game.physics.cap import CAP_TOP
from game.rules.events import LifeLost
from game.rules.world import Order, World


def wait(world: World) -> None:
    """Do nothing, so that the mushroom can move while everything else stands still."""


def give_up(world: World) -> None:
    world.lose()


def pay_life(world: World) -> None:
    """Lose a life, although no bear was missed. The bears fly on."""
    world.lives -= 1
    world.events.append(LifeLost(world.mushroom.x, CAP_TOP))
    if not world.lives:
        world.lose()


def tune(gravity: float, damping: float, restitution: float) -> Order:
    def order(world: World) -> None:
        world.gravity, world.arena.damping, world.arena.restitution = gravity, damping, restitution
        for bear in world.bears:
            bear.gravity = gravity
            bear.let_go()

    return order


def drop_in(spec: BearSpec, x: float, y: float, vx: float, vy: float) -> Order:
    """Add a bear in flight, if there is room for it."""

    def order(world: World) -> None:
        crowded = len(world.bears) >= MOST_BEARS or (
            world.arena.bodies_collide
            and any(hypot(b.x - x, b.y - y) < b.radius + spec.radius for b in world.bears)
        )
        if not crowded and world.arena.has_room(x, y, spec.radius):
            bear = world.add_bear(spec)
            bear.place(x, y)
            bear.launch(vx, vy)

    return order
