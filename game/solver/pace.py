"""How a level feels to someone who catches everything, but never aims."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import ceil, inf
from random import Random
from statistics import median
from typing import NamedTuple

from game.level import Level
from game.physics import time_to_land
from game.physics.cap import CAP_TOP
from game.rules import TICK_RATE, Command, World
from game.rules.tuning import FRUIT_FALL
from game.solver.budget import Budget, OutOfTicks

PLAYS = 9
TICKS = 2_000_000  # for all the plays together


class Pace(NamedTuple):
    seconds: float  # to clear the level
    longest_wait: float  # seconds with no prize
    last_tenth: float  # the share of the time that goes on the last tenth of the prizes


def pace(level: Level) -> Pace | None:
    """The medians of a few plays, with ripening on. None if not even one play is won."""
    budget, plays = Budget(TICKS), []
    with suppress(OutOfTicks):
        for seed in range(PLAYS):
            world = World(level, endless_lives=True)
            total = world.prizes_left
            taken_at: list[float] = []
            for _ in budget.play(world, casual_player(world, Random(seed))):
                taken_at += [world.tick / TICK_RATE] * (total - world.prizes_left - len(taken_at))
            if world.status == "won":
                times = [0.0, *taken_at]
                wait = max(later - earlier for earlier, later in pairwise(times))
                plays.append(Pace(times[-1], wait, 1 - times[-1 - ceil(total / 10)] / times[-1]))
    return Pace(*map(median, zip(*plays, strict=True))) if plays else None


def casual_player(world: World, random: Random) -> Iterator[Command]:
    """Get any old part of the cap under whichever bear or fruit will land first."""
    catches, offset = -1, 0.0
    while world.status == "playing":
        if world.mushroom.waiting:
            yield Command(random.uniform(0, world.arena.width), serve=True)
        if catches != world.catches:
            catches, offset = world.catches, random.uniform(-0.48, 0.48)
        soonest, x = inf, None
        for bear in world.bears:
            if bear.vy < 0 < bear.y - bear.radius:
                time = time_to_land(bear)
                if time < soonest:
                    soonest, x = time, bear.x + offset * world.mushroom.width
        for drop in world.drops:
            time = (drop.y - CAP_TOP) / (FRUIT_FALL * world.arena.height) + 0.2
            if not drop.pickup and drop.y > CAP_TOP / 2 and time < soonest:
                soonest, x = time, drop.x
        yield Command(x)
