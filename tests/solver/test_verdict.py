"""A winnable verdict comes with a win that a person could copy."""

from itertools import pairwise

import pytest

from game.level import POWERS, make_level
from game.rules import World
from game.rules.events import Caught
from game.solver import first_win, improving_results, solve
from tests.scenes import bear, only

BLOCK = ["", "..ffffffff..", "..aaaaaaaa.."]

WALLED_IN = ["#l#", "###", "", "fff"]
EIGHT_SLOPES = (-2, -1.2, -0.6, 0, 0.1, 0.6, 1.2, 2)


def zones(*slopes, powers=()):
    return {"mushroom": {"zones": [{"slope": slope, "powers": powers} for slope in slopes]}}


WINNABLE = {
    "two zones": {"map": BLOCK, **zones(-0.7, 0.4)},
    "three zones that all go right": {"map": BLOCK, **zones(1.5, 0.3, 0.8)},
    "eight zones": {"map": BLOCK, **zones(*EIGHT_SLOPES)},
    **{name: {"map": BLOCK, **zones(-1, -0.4, 0.6, powers=[name])} for name in POWERS},
    "a power hits through a wall": {"map": WALLED_IN, **zones(-1, 0.5, powers=["bees"])},
    "twenty bears in a queue": {"map": ["llll"], "bears": [{}] * 20},
    "a slow shot under gravity": {"map": ["l"], "speed": 70, "gravity": 1},
    "a tall field under gravity": {"map": ["l" * 20], "field": {"height": 4000}, "gravity": 10},
    "a solid floor": {"map": BLOCK, "floor": "solid"},
    "a prize that ripens long before it breaks": {
        "map": ["xx"],
        "legend": {"x": {"tile": "honeypot", "hits": 6}},
    },
    "plain": {"map": ["ffff", "aaaa", "llll"]},
    "every tile": {"map": ["?h*b.o.b*h?", "l.=.#.#.=.l"]},
    "a maze": {"map": ["#ll....ll#", "#..####..#", "#........#", "####..####"]},
    "250 prizes in small cells": {"cell": 24, "map": ["", ""] + ["l" * 25] * 10},
    "gravity": {"map": ["", "", *BLOCK], "gravity": 400, "speed": 700},
    "three bears": {"map": BLOCK, "bears": [{}, {"radius": 13}, bear(100, 300, 200, 200)]},
    "fast": {"map": BLOCK, "speed": 1200},
    "the owl": {"map": BLOCK, "owl": {}},
    "no mushroom": {"map": ["l"], "mushroom": None, "bears": [bear(480, 300, 0, 100)]},
    "needs the big pickup": {
        "map": ["." * 8 + "ffff", "=" * 20, "." * 9 + "xx"],
        "legend": {"x": {"tile": "gift", "drop": "big"}},
    },
    "needs the cub": {
        "cell": 40,
        "map": ["." * 11 + "ff", "#." * 12, "." * 11 + "xx"],
        "legend": {"x": {"tile": "gift", "drop": "cub"}},
    },
}


@pytest.mark.parametrize("keys", WINNABLE.values(), ids=WINNABLE)
def test_the_commands_win_the_real_world_at_a_human_speed_and_well_inside_each_zone(keys):
    level = make_level(keys)
    result, world = first_win(level), World(level, ripening=False)
    assert (result.verdict, result.problems) == ("winnable", [])

    places = [world.mushroom.x, *(command.x for command in result.commands)]
    places = [x for x in places if x is not None]  # with none, the mushroom stays where it is
    assert all(abs(b - a) <= 10 + 1e-9 for a, b in pairwise(places))
    for command in result.commands:
        assert world.status == "playing"
        for catch in only(Caught, world.step(command)):
            t = (catch.x - world.cap.left) / world.cap.width
            parts = len(level.mushroom.zones)
            if len(world.bears) <= 5:
                assert min(abs(t * parts - seam) for seam in range(1, parts)) >= 0.2
    assert (world.status, world.lives_lost, world.catches) == ("won", 0, result.catches)


def test_a_level_with_no_prizes_is_a_toy():
    assert solve(make_level({"map": ["#o="]})).verdict == "toy"


def test_when_the_ticks_run_out_it_names_the_prizes_left_the_same_way_each_time():
    level = make_level({"map": ["l" * 20] * 6})
    result = solve(level, ticks=5000)
    assert (result.verdict, result.commands) == ("unproven", [])
    assert 0 < len(result.cells) < 120
    assert "row 1, column 1" in result.problems[0]
    assert solve(level, ticks=5000) == result


@pytest.mark.parametrize("keys", WINNABLE.values(), ids=WINNABLE)
def test_a_win_replays_with_ripening_on_with_and_without_a_par(keys):
    result = first_win(make_level(keys))
    for par in (None, result.catches):
        world = World(make_level({**keys, "par": par}))
        for command in result.commands:
            world.step(command)
        assert (world.status, world.lives_lost) == ("won", 0)


def test_the_fewest_catches_are_the_same_whatever_the_par():
    results = [solve(make_level({"map": ["ffff"], "par": par})) for par in (None, 2, 50)]
    assert results[0] == results[1] == results[2]
    assert results[0].catches <= 2


def test_the_results_get_better_and_only_the_last_is_final():
    level = make_level({"map": ["ffff", "aaaa", "llll"]})
    *earlier, last = improving_results(level)
    catches = [result.catches for result in earlier]
    assert len(catches) > 1
    assert catches == sorted(set(catches), reverse=True)
    assert not any(result.final for result in earlier)
    assert (last.final, last.catches) == (True, catches[-1])
    assert first_win(level) == earlier[0]
    assert first_win(level, within=catches[1]) == earlier[1]


def test_a_win_that_is_too_quick_for_a_person_is_a_problem():
    tiny = {"field": {"width": 200, "height": 200}, "cell": 12, "mushroom": {"width": 40}}
    level = make_level({**tiny, "speed": 3000, "bears": [{"radius": 6}], "map": ["l" * 16] * 3})
    result = first_win(level)
    assert result.verdict == "winnable"
    assert result.problems[0].startswith("it is too quick for a person: ")


def test_a_par_that_it_cannot_meet_is_a_problem():
    result = solve(make_level({"map": ["h.h.h.h"], "par": 1}), ticks=200_000)
    assert result.verdict == "winnable"
    assert result.problems == [f"par is 1, but the fewest catches found is {result.catches}"]
