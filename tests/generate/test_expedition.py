from functools import cache
from random import Random

import pytest

from game.generate import expedition
from game.generate.dice import Dice
from game.generate.expedition import expedition_level, family_at
from game.generate.families import EDGE, FAMILIES, LOWEST_ROW
from game.level import POWERS, THEMES, make_level
from game.level.layout import lay_out
from game.rules import World
from game.solver import first_win
from game.solver.pace import casual_player
from tests.ui.desktop import wait_for

keys_at = cache(expedition_level)
ROUND = range(1, len(FAMILIES) + 1)


@pytest.mark.parametrize("depth", [*ROUND, 100])
def test_a_level_is_won_at_its_par_with_the_plain_mushroom(depth):
    keys = keys_at("proof", depth)
    world = World(make_level(keys))
    for command in first_win(world.level).commands:
        world.step(command)
    assert "mushroom" not in keys
    assert (world.status, world.catches, world.lives_lost) == ("won", keys["par"], 0)


def test_a_seed_gives_the_same_level_on_every_system_however_it_is_typed():
    assert expedition_level(" Honey  Pot", 5) == keys_at("honey pot", 5)
    assert keys_at("honey pot", 5)["map"] == [
        ".......................",
        "....ff...........ff....",
        "....ahffff...ffffha....",
        ".....laahafffahaal.....",
        "....=..lllahalll..=....",
        ".....==...lll...==.....",
        ".......=...b...=.......",
        "........==.b.==........",
    ]
    assert keys_at("honey pots", 5) != keys_at("honey pot", 5)


def test_every_family_comes_once_a_round():
    for start in (0, len(FAMILIES), 10 * len(FAMILIES)):
        assert {family_at(7, start + depth) for depth in ROUND} == set(FAMILIES)


def test_the_themes_come_in_turn_and_start_again():
    themes = [keys_at("proof", depth)["theme"] for depth in range(1, 17, 3)]
    assert themes == [*THEMES, THEMES[0]]


def test_deeper_levels_have_more_to_break_but_stop_growing():
    def hits(first):
        levels = [make_level(keys_at("proof", first + depth)) for depth in ROUND]
        return sum(t.hits for level in levels for t in lay_out(level).tiles.values() if t.prize)

    assert 1.5 * hits(0) < hits(14)
    assert hits(7 * 10**6) < 1.3 * hits(14)


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.draw.__name__)
def test_every_sketch_fits_the_field(family):
    for size in range(expedition.LARGEST_SIZE + 1):
        for seed in range(40):
            places = family.draw(Dice(seed), size)
            assert all(0 <= row <= LOWEST_ROW and abs(x) <= EDGE for row, x in places)


@pytest.mark.parametrize("power", POWERS)
def test_a_level_can_be_won_with_one_power_all_over_the_cap(power):
    """Steep narrows every shot and glide widens it, but the last prizes ripen for any cap."""
    zones = [{"slope": slope, "powers": [power] * 3} for slope in (-1, -0.5, 0.5, 1)]
    for depth in ROUND if POWERS[power].slope_scale != 1 else [2]:
        level = make_level(keys_at("proof", depth) | {"mushroom": {"zones": zones}})
        world = World(level, endless_lives=True)
        for _, command in zip(range(60_000), casual_player(world, Random(0)), strict=False):
            world.step(command)
        assert world.status == "won"


def test_the_next_level_comes_from_the_background_or_else_is_made_on_the_spot(monkeypatch):
    ahead, expected = expedition.NextLevel(), keys_at("proof", 2)
    assert ahead.take("proof", 2) == expected
    ahead.prepare("proof", 2)
    wait_for(lambda: ahead._work["proof", 2].result)
    monkeypatch.setattr(expedition, "expedition_level", lambda *_: None)
    assert ahead.take("proof", 2) == expected
