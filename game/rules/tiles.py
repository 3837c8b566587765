"""What a bear does to the tile that it hits, or to an owl that is a prize."""

from collections import Counter, deque
from collections.abc import Iterable
from itertools import product
from math import dist

from game.level import PICKUPS, Effect
from game.level.kinds import SURPRISE
from game.level.layout import OWL
from game.physics import Cell, Point
from game.rules import tuning
from game.rules.bear import Bear
from game.rules.events import OwlHurt, PowerHit, TileBroken, TileCracked, TileHit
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
        _spread(state, bear, cell)
    return not sails_through


def strike_owl(state: State, bear: Bear) -> None:
    """A bear has bounced off the owl. Squeezed against a wall it rattles, which is one contact."""
    is_new_contact = state.tick >= bear.on_owl_until
    bear.on_owl_until = state.tick + tuning.OWL_CONTACT * tuning.TICK_RATE
    if is_new_contact and state.prizes.owl_hits:
        bear.restart_gust_wait(state.tick)
        _hit(state, bear, [OWL])
        _spread(state, bear, _cell_of(state, OWL))


def thunder(state: State, bear: Bear) -> None:
    """The bear has touched the ceiling, which shakes the prizes nearest to it."""
    power = next(power for power in bear.powers if power.thunder)
    _shake(state, bear, power, bear.thunder_left)
    bear.thunder_left = 0


def echo(state: State, bear: Bear) -> None:
    """The bear has touched a side wall, which shakes the prize nearest to it."""
    _shake(state, bear, next(power for power in bear.powers if power.echoes), 1)
    bear.echoes_left -= 1


def _spread(state: State, bear: Bear, cell: Cell) -> None:
    """The bear has struck a solid prize here, and its powers carry the blow to others."""
    for effect, times in Counter(state.effects_on(bear)).items():
        also = _also_struck(state, cell, effect, times, bear.strikes)
        _hit_from_afar(state, bear, effect, cell, also)
    bear.strikes += 1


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
    return [other for other in cells if _cell_of(state, other) != cell]


def _hit_from_afar(state: State, bear: Bear, effect: Effect, cell: Cell, cells: list[Cell]) -> None:
    if cells:
        targets = tuple(_centre(state, target) for target in cells)
        state.events.append(PowerHit(*state.grid.centre(cell), effect, targets))
        _hit(state, bear, cells)


def _hit(state: State, bear: Bear, cells: list[Cell]) -> None:
    """The cells wait in a queue, so that a chain of hives goes off in rings."""
    queue = deque(cells)
    while queue and len(state.events) < state.most_events:
        if (cell := queue.popleft()) == OWL:
            _hurt_owl(state, bear)
        elif cell in state.grid:
            queue += _damage(state, bear, cell)


def _damage(state: State, bear: Bear, cell: Cell) -> list[Cell]:
    """Give a tile one hit, and return the cells that it hits in turn."""
    tile, (x, y), prizes = state.layout.tiles[cell], state.grid.centre(cell), state.prizes
    heavy = any(effect.heavy for effect in state.effects_on(bear))
    prizes.damage[cell] = tile.hits if heavy else prizes.damage.get(cell, 0) + 1
    if hits_left := tile.hits - prizes.damage[cell]:
        state.events.append(TileCracked(x, y, cell, tile, bear.number, hits_left))
        return []

    state.remove_tile(cell)
    if tile.prize:
        _count_prize(state, bear)
    points = _score(state, bear, tile.points)
    state.events.append(TileBroken(x, y, cell, tile, bear.number, points, bear.combo))
    if tile.drop and state.level.mushroom:
        pickup = state.dice().choice(SURPRISES) if tile.drop == SURPRISE else PICKUPS[tile.drop]
        state.drops.append(Drop(x, y, cell, pickup))
    return _neighbours(state, cell) if tile.bursts else []


def _hurt_owl(state: State, bear: Bear) -> None:
    """Each hit on the owl counts as a prize taken."""
    prizes = state.prizes
    if prizes.owl_hits:
        prizes.owl_hits -= 1
        prizes.owl_is_tired = False
        _count_prize(state, bear)
        points = _score(state, bear, tuning.OWL_POINTS)
        hurt = OwlHurt(*_centre(state, OWL), bear.number, prizes.owl_hits, points, bear.combo)
        state.events.append(hurt)


def _count_prize(state: State, bear: Bear) -> None:
    for other in state.bears if bear.powers else [bear]:  # twins share a combo
        if other.leader == bear.leader:
            other.combo += 1
    state.prizes.left -= 1
    state.prizes.ticks_since_prize = 0


def _score(state: State, bear: Bear, points: int) -> int:
    """Add points to the score, times the bear's combo and powers. Returns what was added."""
    points *= min(max(bear.combo, 1), tuning.HIGHEST_COMBO)
    points *= 1 + sum(effect.extra_points for effect in state.effects_on(bear))
    state.score += points
    return points


def _neighbours(state: State, cell: Cell) -> list[Cell]:
    row, column = cell
    return _prizes_among(state, product(range(row - 1, row + 2), range(column - 1, column + 2)))


def _nearest_prizes(state: State, cell: Cell, count: int) -> list[Cell]:
    """It looks in ever larger squares, so that a strike on a large map costs no more."""
    grid, cells_away = state.grid, 2
    while True:
        square = grid.near(*grid.centre(cell), cells_away * grid.size)
        prizes = _prizes_among(state, square) + [OWL] * bool(state.prizes.owl_hits)
        away = {other: dist(_cell_of(state, other), cell) for other in prizes}
        others = (other for other in away if away[other])
        nearest = sorted(others, key=lambda other: (away[other], other))[:count]
        enough = len(nearest) == count and away[nearest[-1]] <= cells_away
        if enough or cells_away * grid.size > max(state.arena.width, state.arena.height):
            return nearest
        cells_away *= 2


def _prizes_among(state: State, cells: Iterable[Cell]) -> list[Cell]:
    """The prizes in these cells, with the owl if it is flying through one of them."""
    cells = list(cells)
    prizes = [cell for cell in cells if cell in state.grid and state.layout.tiles[cell].prize]
    return [*prizes, OWL] if state.prizes.owl_hits and _cell_of(state, OWL) in cells else prizes


def _centre(state: State, prize: Cell) -> Point:
    return state.arena.owl if prize == OWL and state.arena.owl else state.grid.centre(prize)


def _cell_of(state: State, prize: Cell) -> Cell:
    return state.grid.cell_at(*_centre(state, OWL)) if prize == OWL else prize
