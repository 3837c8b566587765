"""Things that fall for the mushroom to catch: pickups, and prizes that have ripened."""

from math import floor

from game.level.layout import OWL
from game.physics.cap import CAP_TOP
from game.rules import pickups, tuning
from game.rules.events import FruitCaught, Ripened
from game.rules.state import Drop, State


def fall(state: State, ticks: int = 1) -> None:
    """A pickup falls straight down, and fruit drifts towards the mushroom."""
    arena, mushroom, falling, caught = state.arena, state.mushroom, [], []
    drift = tuning.FRUIT_DRIFT * arena.width * tuning.TICK
    for x, y, cell, pickup in state.drops:
        down = (tuning.PICKUP_FALL if pickup else tuning.FRUIT_FALL) * arena.height * tuning.TICK
        for _ in range(ticks):
            y -= down
            if not pickup:
                x += min(max(mushroom.x - x, -drift), drift)
        if mushroom.meets(x, y, tuning.DROP_RADIUS):
            caught.append(Drop(x, y, cell, pickup))
        elif y > -tuning.DROP_RADIUS:
            falling.append(Drop(x, y, cell, pickup))
        elif not pickup:
            falling.append(Drop(*state.grid.centre(cell), cell))  # missed fruit falls again
    state.drops = falling
    for drop in caught:
        _take(state, drop)


def ticks_above_cap(state: State, drop: Drop) -> int:
    """For how long it is too high to be caught. It is below 0 once it has reached the cap."""
    speed = (tuning.PICKUP_FALL if drop.pickup else tuning.FRUIT_FALL) * state.arena.height
    return floor((drop.y - tuning.DROP_RADIUS - CAP_TOP) / speed * tuning.TICK_RATE)


def _take(state: State, drop: Drop) -> None:
    if drop.pickup:
        pickups.take(state, drop.pickup)
    else:
        tile = state.layout.tiles[drop.cell]
        points = int(tile.points * tuning.FRUIT_SHARE)
        state.score += points
        state.prizes.left -= 1
        state.events.append(FruitCaught(drop.x, drop.y, tile, points))


def ripen(state: State) -> None:
    """When no prize has been taken for long, they drop, lowest first. The last few all drop.

    An owl with `hits` can't drop. Once nothing else is left to drop, it tires until its next hit.
    Nothing here depends on which fruit the player catches, so a flight can be foreseen.
    """
    prizes = state.prizes
    if len(state.mushroom.waiting) == len(state.bears):
        return
    prizes.ticks_since_prize += tuning.CHECK_EVERY
    if state.level.par is not None and state.catches <= state.level.par:
        return  # ripening must never help towards par, and a miss must not bring it sooner

    shortest_wait = state.timers.patience * tuning.RIPEN_WAIT_WHEN_FEW
    if prizes.ticks_since_prize < shortest_wait and not prizes.harvesting:
        return

    standing = prizes.left - prizes.owl_hits - sum(drop.pickup is None for drop in state.drops)
    few = standing <= max(tuning.FEW_PRIZES, tuning.FEW_SHARE * len(state.layout.prizes))
    wait = state.timers.patience * (tuning.RIPEN_WAIT_WHEN_FEW if few else tuning.RIPEN_WAIT)
    is_time = prizes.harvesting or prizes.ticks_since_prize >= wait
    if not is_time or state.tick < prizes.ripe_at:
        return
    prizes.harvesting = few
    prizes.ripe_at = state.tick + round(tuning.RIPEN_EVERY * tuning.TICK_RATE)
    for cell in reversed(state.layout.prizes):
        if cell in state.grid and cell not in prizes.unreachable():
            x, y = state.grid.centre(cell)
            state.remove_tile(cell)
            state.drops.append(Drop(x, y, cell))
            state.events.append(Ripened(x, y, cell, state.layout.tiles[cell]))
            return
    if prizes.owl_hits and prizes.ticks_since_prize >= tuning.OWL_PATIENCE * wait:
        prizes.owl_is_tired = OWL not in prizes.unreachable()
