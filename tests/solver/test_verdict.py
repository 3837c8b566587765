"""A winnable verdict comes with a win that a person could copy."""

from itertools import pairwise

import pytest

from game.level import make_level
from game.rules import World
from game.rules.events import Caught
from game.solver import solve
from tests.scenes import bear, only

BLOCK = ["", "..ffffffff..", "..aaaaaaaa.."]

WINNABLE = {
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
def test_the_commands_win_the_real_world_at_a_human_speed_and_well_inside_each_quarter(keys):
    level = make_level(keys)
    result, world = solve(level), World(level, ripening=False)
    assert (result.verdict, result.problems) == ("winnable", [])

    places = [world.mushroom.x, *(command.x for command in result.commands)]
    assert max(abs(b - a) for a, b in pairwise(places)) <= 10 + 1e-9
    for command in result.commands:
        assert world.status == "playing"
        for catch in only(Caught, world.step(command)):
            t = (catch.x - world.cap.left) / world.cap.width
            assert min(abs(t - seam) for seam in (0.25, 0.5, 0.75)) >= 0.05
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


def test_it_looks_harder_to_meet_par():
    keys = {"map": ["ffff", "aaaa", "llll"]}
    first = solve(make_level(keys)).catches
    result = solve(make_level({**keys, "par": first - 1}))
    assert (result.catches < first, result.problems) == (True, [])


def test_a_par_that_it_cannot_meet_is_a_problem():
    result = solve(make_level({"map": ["h.h.h.h"], "par": 1}), ticks=200_000)
    assert result.verdict == "winnable"
    assert result.problems == [f"par is 1, but the fewest catches found is {result.catches}"]
