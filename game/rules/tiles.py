"""What a bear does to the tile that it hits."""

from collections import Counter, deque
from collections.abc import Iterable
from itertools import product
from math import dist

from game.level import PICKUPS, Effect
from game.level.kinds import SURPRISE
from game.physics import Cell
from game.rules import tuning
from game.rules.bear import Bear
from game.rules.events import PowerHit, TileBroken, TileCracked, TileHit
from game.rules.state import Drop, State

SURPRISES = [pickup for pickup in PICKUPS.values() if pickup.surprise]


def strike(state: State, bear: Bear, cell: Cell, speed: float) -> bool:
    """A bear has met a tile. Returns whether it bounces."""
    tile, effects = state.layout.tiles[cell], state.effects_on(bear)
    heavy = any(effect.heavy for effect in effects)
    too_light = tile.needs_big_bear and bear.radius < tuning.BIG_RADIUS and not heavy
    if not tile.hits or too_light:
        if speed >= tuning.QUIETEST_BOUNCE:
            state.events.append(TileHit(*state.grid.centre(cell), cell, tile, bear.number))
        return True

    pierces = tile.prize and bear.strikes < sum(effect.pierces for effect in effects)
    smashes = heavy and tile.prize and tile.hits > 1
    sails_through = pierces or smashes or not tile.bounces
    if sails_through:
        state.prizes.damage[cell] = tile.hits - 1
    if tile.prize:
        bear.restart_gust_wait(state.tick)
    _hit(state, bear, [cell])
    if tile.prize and tile.bounces:
        for effect, times in Counter(effects).items():
            also = _also_struck(state, cell, effect, times, bear.strikes)
            _hit_from_afar(state, bear, effect, cell, also)
        bear.strikes += 1
    return not sails_through


def thunder(state: State, bear: Bear) -> None:
    """The bear has touched the ceiling, which shakes the prizes nearest to it."""
    power = next(power for power in bear.powers if power.thunder)
    _shake(state, bear, power, bear.thunder_left)
    bear.thunder_left = 0


def echo(state: State, bear: Bear) -> None:
    """The bear has touched a side wall, which shakes the prize nearest to it."""
    _shake(state, bear, next(power for power in bear.powers if power.echoes), 1)
    bear.echoes_left -= 1


def _shake(state: State, bear: Bear, power: Effect, count: int) -> None:
    here = state.grid.cell_at(bear.x, bear.y)
    _hit_from_afar(state, bear, power, here, _nearest_prizes(state, here, count))


def _also_struck(state: State, cell: Cell, effect: Effect, times: int, strike: int) -> list[Cell]:
    """The other prizes that an effect hits, if the bear has it so many `times`.

    `strike` is the number of solid prizes that the bear met before this one.
    """
    row, column = cell
    cells = []
    if strike < effect.bursts * times:
        cells += _neighbours(state, cell)
    if strike == 0 and effect.bees:
        cells += _nearest_prizes(state, cell, effect.bees * times)
    if strike == 0 and (span := effect.sweeps * times):
        cells += _prizes_among(state, product([row], range(column - span, column + span + 1)))
    if depth := effect.drills * times:
        cells += _prizes_among(state, product(range(row - 1, row - depth - 1, -1), [column]))
    return [other for other in cells if other != cell]


def _hit_from_afar(state: State, bear: Bear, effect: Effect, cell: Cell, cells: list[Cell]) -> None:
    if cells:
        targets = tuple(map(state.grid.centre, cells))
        state.events.append(PowerHit(*state.grid.centre(cell), effect, targets))
        _hit(state, bear, cells)


def _hit(state: State, bear: Bear, cells: list[Cell]) -> None:
    """A queue, so that a chain of hives goes off in rings, however long it is."""
    queue = deque(cells)
    while queue:
        if (cell := queue.popleft()) in state.grid:
            queue += _damage(state, bear, cell)


def _damage(state: State, bear: Bear, cell: Cell) -> list[Cell]:
    """Give a tile one hit, and return the cells that it hits in turn."""
    tile, (x, y), prizes = state.layout.tiles[cell], state.grid.centre(cell), state.prizes
    effects = state.effects_on(bear)
    heavy = any(effect.heavy for effect in effects)
    prizes.damage[cell] = tile.hits if heavy else prizes.damage.get(cell, 0) + 1
    if hits_left := tile.hits - prizes.damage[cell]:
        state.events.append(TileCracked(x, y, cell, tile, bear.number, hits_left))
        return []

    state.remove_tile(cell)
    if tile.prize:
        for other in state.bears if bear.powers else [bear]:  # twins share a combo
            if other.leader == bear.leader:
                other.combo += 1
        prizes.left -= 1
        prizes.ticks_since_prize = 0
    points = tile.points * min(max(bear.combo, 1), tuning.HIGHEST_COMBO)
    points *= 1 + sum(effect.extra_points for effect in effects)
    state.score += points
    state.events.append(TileBroken(x, y, cell, tile, bear.number, points, bear.combo))
    if tile.drop and state.level.mushroom:
        pickup = state.dice().choice(SURPRISES) if tile.drop == SURPRISE else PICKUPS[tile.drop]
        state.drops.append(Drop(x, y, cell, pickup))
    return _neighbours(state, cell) if tile.bursts else []


def _neighbours(state: State, cell: Cell) -> list[Cell]:
    row, column = cell
    return _prizes_among(state, product(range(row - 1, row + 2), range(column - 1, column + 2)))


def _nearest_prizes(state: State, cell: Cell, count: int) -> list[Cell]:
    """It looks in ever larger squares, so that a strike on a large map costs no more."""
    grid, cells_away = state.grid, 2
    while True:
        square = grid.near(*grid.centre(cell), cells_away * grid.size)
        others = (other for other in _prizes_among(state, square) if other != cell)
        nearest = sorted(others, key=lambda other: (dist(other, cell), other))[:count]
        enough = len(nearest) == count and dist(nearest[-1], cell) <= cells_away
        if enough or cells_away * grid.size > max(state.arena.width, state.arena.height):
            return nearest
        cells_away *= 2


def _prizes_among(state: State, cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell in state.grid and state.layout.tiles[cell].prize]
