"""Bears on the mushroom: waiting, riding along, and being served."""

from itertools import cycle
from typing import TYPE_CHECKING

from game.physics import rebound, zone_at
from game.physics.arena import CAP_TOP
from game.rules import tuning
from game.rules.bear import Bear
from game.rules.events import Served

if TYPE_CHECKING:
    from game.rules.world import World


def seat(world: "World", bear: Bear) -> None:
    """Put a bear on the cap to wait for a serve."""
    bear.true_radius = min(bear.true_radius, world.layout.headroom / 2)
    bear.resize(bear.true_radius)
    bear.perch, bear.stuck = 0.0, False
    world.waiting.append(bear)
    carry(world)


def stick(world: "World", bear: Bear) -> None:
    """Hold a bear where it has landed, unless it is too big to ride under the map."""
    if 2 * bear.radius <= world.layout.headroom and bear.perch is None:
        bear.perch, bear.stuck = (bear.x - world.arena.cap_x) / world.arena.cap_width, True
        world.waiting.append(bear)


def carry(world: "World") -> None:
    """Keep the waiting bears on the cap. The next to be served sits on the side it will go to."""
    perches = cycle(tuning.QUEUE_PERCHES)
    for bear in world.waiting:
        if not bear.stuck:
            bear.perch = world.side * next(perches)
        x = min(max(_seat_x(world, bear), bear.radius), world.arena.width - bear.radius)
        bear.place(x, CAP_TOP + bear.radius)
        bear.halt()
        bear.angle = 0.0


def serve(world: "World") -> None:
    """Release every stuck bear, and the first of the queue."""
    queue = [bear for bear in world.waiting if not bear.stuck]
    unstick(world)
    if queue:
        release(world, queue[0])


def unstick(world: "World") -> None:
    for bear in [bear for bear in world.waiting if bear.stuck]:
        release(world, bear)


def release(world: "World", bear: Bear) -> None:
    """A serve is a rebound from where the bear sits."""
    x = _seat_x(world, bear)
    bear.launch(*rebound(x, world.cap, world.arena.speed))
    bear.perch, bear.stuck, bear.combo = None, False, 0
    bear.note_busy(world.tick)
    world.waiting.remove(bear)
    world.events.append(Served(bear.x, bear.y, bear.number, zone_at(x, world.cap)))


def _seat_x(world: "World", bear: Bear) -> float:
    return world.arena.cap_x + (bear.perch or 0.0) * world.arena.cap_width
