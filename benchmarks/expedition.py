"""uv run python -m benchmarks.expedition [FIRST_SEED] [SEEDS]    The expedition's balance.

Model players play whole runs through the game's own mode. To choose powers well, one first learns
what each quarter of up to three powers is worth, by trying it on landings from other seeds.
"""

import sys
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from math import log
from random import Random
from statistics import mean, median, quantiles
from time import process_time
from typing import Any, NamedTuple

from benchmarks.players import LONGEST_GAME, MOUSE, PERFECT, Hand, Mind, Person, best_shot
from game.generate.expedition import expedition_level
from game.level import POWERS
from game.modes import expedition as mode
from game.rules import TICK_RATE, World
from game.rules.mushroom import Mushroom
from game.solver.forecast import Forecast, Shot
from game.storage.expeditions import POWERS_A_QUARTER, Expeditions, Run

CHOOSING_TIME = 10  # s between two levels: the win's fireworks, and choosing a power
LANDINGS = 160  # that each quarter is tried on
LANDINGS_TO_COME = 30  # that a chooser expects a new power to help with
LANDING_HEIGHT = 100  # px: a falling bear below this is about to be caught
TYPICAL_DEPTH = 8  # at which points are turned into catches
QUARTERS = 2, 1, 3, 0  # in the order that a chooser prefers, if all else is equal
RUNS_A_POWER = 4

Quarter = tuple[str, ...]
Chooser = Callable[[Run, Random], tuple[str, int] | None]


class Outcome(NamedTuple):
    run: Run
    minutes: float


class Unsaved:
    """A store that keeps to memory."""

    def __init__(self) -> None:
        self.value = Expeditions()

    def change(self, edit: Callable[[Expeditions], object]) -> None:
        edit(self.value)


generating_times: list[float] = []


@cache
def level_keys(seed: str, depth: int) -> dict[str, Any]:
    start = process_time()
    keys = expedition_level(seed, depth)
    generating_times.append(process_time() - start)
    return keys


def play_run(
    seed: int, mind: Mind, chooser: Chooser, hand: Hand = MOUSE, goes_on: bool = False
) -> Outcome:
    expedition, random, seconds = mode.Expedition(Unsaved(), str(seed)), Random(seed), 0.0
    while (run := expedition.run).lives:
        if run.beat_owl_at and not goes_on:
            expedition.stop_here()
            continue
        if run.offers:
            if choice := chooser(run, random):
                expedition.choose(*choice)
            else:
                expedition.choose_nothing()
            seconds += CHOOSING_TIME
        expedition.enter(level_keys(run.seed, run.depth))
        attempt = mode.ExpeditionAttempt(
            expedition, Person(mind, hand, seed=random.getrandbits(32))
        )
        while attempt.world.status == "playing":
            attempt.tick()
            assert attempt.world.tick < LONGEST_GAME, f"{run} does not end"
        seconds += attempt.world.tick / TICK_RATE
    return Outcome(run, seconds / 60)


def at_random(run: Run, random: Random) -> tuple[str, int]:
    return random.choice(run.offers), random.randrange(len(run.powers))


def well(run: Run, random: Random) -> tuple[str, int] | None:
    """The offer and quarter that add most to the mushroom, or None if catches are worth more."""

    def total(run: Run) -> float:
        return sum(worth(tuple(sorted(quarter))) for quarter in run.powers)

    choices = product(run.offers, QUARTERS)
    best = max(choices, key=lambda choice: total(mode.with_power(run, *choice)))
    gain = total(mode.with_power(run, *best)) - total(run)
    return best if gain * LANDINGS_TO_COME > mode.CATCHES_FOR_NO_POWER else None


@cache
def worth(quarter: Quarter) -> float:
    """The catches that these powers save at a landing, where the best zone is always taken."""
    gain = mean(max(_value(world, quarter, zone), rival) for world, zone, rival in _tests())
    return gain - _plain()


@cache
def _plain() -> float:
    return mean(max(_value(world, (), zone), rival) for world, zone, rival in _tests())


@cache
def _tests() -> list[tuple[World, int, float]]:
    """Landings, each with a zone to try powers on, and the value of the best other zone."""
    random = Random(0)
    tests = []
    for world in random.sample(list(_landings()), LANDINGS):
        zones = list(Forecast(world).places)
        zone = zones.pop(random.randrange(len(zones)))
        own = tuple(power.name for power in world.mushroom.powers[0])
        tests.append((world, zone, max((_value(world, own, z) for z in zones), default=0)))
    return tests


def _landings() -> Iterator[World]:
    for seed, depth in product(range(3), range(2, 16)):
        powers = [Random(seed * 100 + depth).choices(list(POWERS), k=1)] * 4
        run = Run(seed=f"lesson {seed}", lives=9, powers=powers)
        world = World(mode.level_with(run, level_keys(run.seed, depth)))
        player, seen = Person(best_shot, seed=seed), -1
        while world.status == "playing":
            world.step(player(world))
            falling = any(
                b.vy < 0 and LANDING_HEIGHT - 8 < b.y < LANDING_HEIGHT for b in world.bears
            )
            if falling and seen != world.catches and Forecast(world).places:
                seen = world.catches
                yield world.copy()


def _value(world: World, quarter: Quarter, zone: int) -> float:
    """What one shot is worth, in catches."""
    trial, mushroom = world.copy(), _mushroom(quarter)
    trial.mushroom.powers, trial.mushroom.slopes = mushroom.powers, mushroom.slopes
    shot = Forecast(trial).shot(zone) or Shot(zone, True, {})
    # The fewer prizes are left, the more catches each takes: about six to halve them.
    left = world.prizes_left + 6
    progress = 9 * log(left / (left - shot.count - min(len(shot.cracked) / 4, 3)))
    free = shot.count * sum(POWERS[name].luck for name in quarter) >= 1
    return progress + free + min(shot.points / (mode.POINTS_A_CATCH * TYPICAL_DEPTH), 1)


@cache
def _mushroom(quarter: Quarter) -> Mushroom:
    return Mushroom.of(mode.level_with(Run(seed="", lives=1, powers=[quarter] * 4), {}))


def putting_first(power: str, stacked: bool) -> Chooser:
    """It takes this power whenever it is offered, and otherwise chooses well.

    The power is spread over the quarters or, if `stacked`, fills one after another.
    """

    def choose(run: Run, random: Random) -> tuple[str, int] | None:
        held = {quarter: run.powers[quarter].count(power) for quarter in QUARTERS}
        room = [quarter for quarter in QUARTERS if held[quarter] < POWERS_A_QUARTER]
        if power in run.offers and room:
            return power, room[0] if stacked else min(room, key=held.__getitem__)
        choice = well(run, random)
        loses_one = choice and len(run.powers[choice[1]]) == POWERS_A_QUARTER
        return None if choice and loses_one and run.powers[choice[1]][0] == power else choice

    return choose


PLAYERS = {
    "aims, chooses well": (best_shot, well),
    "aims, chooses at random": (best_shot, at_random),
    "only catches, chooses well": (None, well),
}


def report_players(seeds: range) -> None:
    """Each stops at the owl. The minutes are those of the runs that beat it."""
    print("| player | beats the owl | mean depth | minutes: median | 10% to 90% |")
    print("| --- " * 5 + "|")
    for name, how in PLAYERS.items():
        runs = [play_run(seed, *how) for seed in seeds]
        minutes, times = [each.minutes for each in runs if each.run.beat_owl_at], "|"
        if len(minutes) > 1:
            low, *_, high = quantiles(minutes, n=10)
            times = f"{median(minutes):.1f} | {low:.1f} to {high:.1f}"
        depth = mean(each.run.depth for each in runs)
        print(f"| {name} | {len(minutes)} of {len(runs)} | {depth:.1f} | {times} |", flush=True)


def report_powers(seeds: range) -> None:
    """A perfect hand puts each power first, on the first few seeds that offer it, and goes on."""
    print("\n| power put first | worth alone | beats the owl | median depth | deepest |")
    print("| --- " * 5 + "|")
    for power in POWERS:
        offering = [seed for seed in seeds if power in mode.powers_of(str(seed))][:RUNS_A_POWER]
        runs = [
            play_run(seed, best_shot, putting_first(power, index % 2 == 1), PERFECT, True).run
            for index, seed in enumerate(offering)
        ]
        wins, depths = sum(bool(run.beat_owl_at) for run in runs), [run.depth for run in runs]
        figures = f"{wins} of {len(runs)} | {median(depths):g} | {max(depths)}"
        print(f"| {power} | {worth((power,)):.2f} | {figures} |", flush=True)


def main(first: int = 5000, count: int = 100) -> None:
    seeds = range(first, first + count)
    report_players(seeds)
    report_powers(seeds)
    times = generating_times
    print(f"\n{len(times)} levels: median {median(times):.2f} s, slowest {max(times):.1f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
