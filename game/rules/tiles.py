"""What a bear does to the tile that it hits."""

from collections import deque
from itertools import product
from typing import TYPE_CHECKING

from game.level import PICKUPS
from game.level.kinds import SURPRISE
from game.physics import Cell
from game.rules import tuning
from game.rules.bear import Bear
from game.rules.drops import Drop
from game.rules.events import TileBroken, TileCracked, TileHit

if TYPE_CHECKING:
    from game.rules.world import World


def strike(world: "World", bear: Bear, cell: Cell, speed: float) -> bool:
    """A bear has met a tile. Returns whether it bounces."""
    tile = world.layout.tiles[cell]
    if not tile.hits or (tile.needs_big_bear and bear.radius < tuning.BIG_RADIUS):
        if speed >= tuning.QUIETEST_BOUNCE:
            world.events.append(TileHit(*world.grid.centre(cell), cell, tile, bear.number))
        return True

    sails_through = not tile.bounces or (tile.prize and "rocket" in world.effects)
    if tile.prize:
        bear.note_busy(world.tick)
    if sails_through:
        world.damage[cell] = tile.hits - 1
    # A queue, so that a chain of hives goes off in rings, however long it is.
    hits = deque([cell])
    while hits:
        if (target := hits.popleft()) in world.grid:
            hits += _damage(world, bear, target)
    return not sails_through


def _damage(world: "World", bear: Bear, cell: Cell) -> list[Cell]:
    """Give a tile one hit, and return the cells that it hits in turn."""
    tile, (x, y) = world.layout.tiles[cell], world.grid.centre(cell)
    world.damage[cell] = world.damage.get(cell, 0) + 1
    if world.damage[cell] < tile.hits:
        world.events.append(TileCracked(x, y, cell, tile, tile.hits - world.damage[cell]))
        return []

    world.remove_tile(cell)
    if tile.prize:
        bear.combo += 1
        world.prizes_left -= 1
        world.dry_ticks = 0
    points = tile.points * min(max(bear.combo, 1), tuning.HIGHEST_COMBO)
    world.score += points
    world.events.append(TileBroken(x, y, cell, tile, bear.number, points, bear.combo))
    if tile.drop and world.level.mushroom:
        pickup = world.dice().choice(list(PICKUPS)) if tile.drop == SURPRISE else tile.drop
        world.drops.append(Drop(x, y, cell, pickup))
    if not tile.bursts:
        return []
    around = product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))
    return [other for other in around if other in world.grid and world.layout.tiles[other].prize]
