"""Things that fall for the mushroom to catch: pickups, and prizes that have ripened."""

from typing import TYPE_CHECKING, NamedTuple

from game.physics import Cell
from game.rules import pickups, tuning
from game.rules.events import FruitCaught, Ripened

if TYPE_CHECKING:
    from game.rules.world import World


class Drop(NamedTuple):
    x: float
    y: float
    cell: Cell  # where it fell from
    pickup: str | None = None  # None for fruit: the prize of that cell


def fall(world: "World") -> None:
    arena, falling, caught = world.arena, [], []
    for x, y, cell, pickup in world.drops:
        y -= (tuning.PICKUP_FALL if pickup else tuning.FRUIT_FALL) * arena.height * tuning.TICK
        if not pickup:
            drift = tuning.FRUIT_DRIFT * arena.width * tuning.TICK
            x += min(max(arena.cap_x - x, -drift), drift)
        if arena.meets_cap(x, y, tuning.DROP_RADIUS):
            caught.append(Drop(x, y, cell, pickup))
        elif y > -tuning.DROP_RADIUS:
            falling.append(Drop(x, y, cell, pickup))
        elif not pickup:
            falling.append(Drop(*world.grid.centre(cell), cell))  # missed fruit falls again
    world.drops = falling
    for drop in caught:
        _take(world, drop)


def _take(world: "World", drop: Drop) -> None:
    if drop.pickup:
        pickups.take(world, drop.pickup)
    else:
        tile = world.layout.tiles[drop.cell]
        points = int(tile.points * tuning.FRUIT_SHARE)
        world.score += points
        world.prizes_left -= 1
        world.events.append(FruitCaught(drop.x, drop.y, tile, points))


def ripen(world: "World") -> None:
    """After a dry spell prizes drop, lowest first. Once the last few start, they don't stop."""
    if len(world.waiting) == len(world.bears):
        return
    world.dry_ticks += tuning.BEAT
    few = world.prizes_left <= max(tuning.FEW_PRIZES, tuning.FEW_SHARE * len(world.layout.prizes))
    wait = world.patience * (tuning.RIPEN_WAIT_WHEN_FEW if few else tuning.RIPEN_WAIT)
    if world.dry_ticks < wait and not world.harvesting:
        return
    world.harvesting = few
    fruit = sum(drop.pickup is None for drop in world.drops)
    if world.tick >= world.ripe_at and fruit < min(tuning.MOST_FRUIT, world.prizes_left):
        cell = next(cell for cell in reversed(world.layout.prizes) if cell in world.grid)
        x, y = world.grid.centre(cell)
        world.remove_tile(cell)
        world.drops.append(Drop(x, y, cell))
        world.events.append(Ripened(x, y, cell, world.layout.tiles[cell]))
        world.ripe_at = world.tick + round(tuning.RIPEN_EVERY * tuning.TICK_RATE)
