"""Unwinnable is said only with a sound reason."""

from contextlib import suppress
from random import Random

import pytest

from game.level import PICKUPS, POWERS, LevelError, make_level
from game.rules import World
from game.rules.reach import out_of_reach
from game.solver import solve
from game.solver.pace import casual_player
from tests.scenes import bear

CELL = ["#f#", "###"]
NARROW = {"cell": 32, "map": ["#f#", "#.#", "#.#", ".x."]}
LOGS = {"map": ["#f#", "#=#", "...", ".x."]}
HIGH = {"map": ["f"], "gravity": 720}


def dropping(pickup):
    return {"legend": {"x": {"tile": "leaf", "drop": pickup}}}


def zones_with(power):
    return {"zones": [{"slope": slope, "powers": [power]} for slope in (-1, 0.5)]}


UNWINNABLE = {
    "walled in: the prize at row 1, column": {"map": ["#h#.", "##*."]},
    "walled in: the prize at row 1, column 2": {"map": CELL},
    "walled in: the 2 prizes at row 1, column 2; row 1, column 3": {"map": ["#*f#", ".##."]},
    "too narrow for the smallest bear, 44 px across: the prize at row 1": NARROW | dropping("big"),
    "too narrow for the smallest bear": {"map": ["f", "#" * 19]},
    "no big bear to break them: the prize at row 1, column 2": LOGS | dropping("cub"),
    "higher than any bear can rise, which is 204 px": HIGH,
    "the 2 prizes": {"cell": 32, "map": ["#?f#", "#.##", "#.##"]},
}
MAYBE = {
    "a hive reaches through the corner": {"map": ["#f#.", "##*."]},
    "a heavy bear's hive breaks a honeypot": {
        "map": ["#h#.", "##*."],
        "mushroom": zones_with("heavy"),
    },
    "thunder goes through walls": {"map": CELL, "mushroom": zones_with("thunder")},
    "a cub drops": NARROW | dropping("cub"),
    "a gift may hold a cub": NARROW | dropping("surprise"),
    "big drops": LOGS | dropping("big"),
    "a bear is big": {"map": ["#ff#", "#==#"], "bears": [{"radius": 30}]},
    "a bear starts inside": {"map": ["#f#", "#.#", "###"], "bears": [bear(480, 648, 0, 99)]},
    "a bear starts high": HIGH | {"bears": [bear(480, 400, 0, 700)]},
    "bears can kick each other": HIGH | {"bears": [{}, {}]},
    "a toadstool can turn speed upwards": HIGH | {"map": ["fo"]},
    "there is room beside the map": {"map": ["f", "#" * 18]},
}


@pytest.mark.parametrize(("reason", "keys"), UNWINNABLE.items(), ids=UNWINNABLE)
def test_it_gives_the_reason_and_names_the_prizes(reason, keys):
    result = solve(make_level(keys))
    assert result.verdict == "unwinnable"
    assert reason in result.problems[0]


@pytest.mark.parametrize("keys", MAYBE.values(), ids=MAYBE)
def test_it_allows_for(keys):
    assert out_of_reach(make_level(keys)) == {}


def cramped_level(random):
    """Small and stony, so that random play gets into every corner that it can."""
    pick = random.choice
    while True:
        cell = pick([20, 30, 44])
        paint = pick(["##..ll", "###...l*=x", "##.**h", "##.bl=o?", "....l#"])
        with suppress(LevelError):
            return make_level(
                {
                    "field": {"width": pick([200, 215, 260]), "height": 130 + 5 * cell},
                    "cell": cell,
                    "map": ["".join(random.choices(paint, k=200 // cell)) for _ in range(5)],
                    "legend": {"x": {"tile": "leaf", "drop": pick(list(PICKUPS))}},
                    "speed": 900,
                    "gravity": pick([0, 0, 3000, 5000]),
                    "bears": [{"radius": pick([8, 15, 22, 30]), "count": pick([1, 1, 1, 2])}],
                    "mushroom": {"width": 80} | pick([{}, {}, zones_with(pick(list(POWERS)))]),
                    "lives": 99,
                }
            )


def doomed_prizes_taken(seed, ticks):
    """How many prizes were called out of reach, and those of them that random play took."""
    random = Random(seed)
    level = cramped_level(random)
    doomed = [cell for cells in out_of_reach(level).values() for cell in cells]
    world = World(level, ripening=False)
    for _, command in zip(
        range(ticks if doomed else 0), casual_player(world, random), strict=False
    ):
        world.step(command)
    return len(doomed), [cell for cell in doomed if cell not in world.grid]


def test_no_prize_called_out_of_reach_is_ever_taken():
    results = [doomed_prizes_taken(seed, ticks=2500) for seed in range(80)]
    assert sum(doomed > 0 for doomed, _ in results) > 40
    assert [taken for _, taken in results if taken] == []
