from functools import cache
from random import Random

import pytest

from game.generate import expedition, pictures
from game.generate.dice import Dice
from game.generate.expedition import expedition_level, family_at
from game.generate.families import EDGE, FAMILIES, LOWEST_ROW, picture
from game.level import POWERS, THEMES, make_level
from game.level.layout import lay_out
from game.rules import World
from game.rules.reach import out_of_reach
from game.solver import first_win
from game.solver.pace import casual_player
from tests.ui.desktop import wait_for

keys_at = cache(expedition_level)
ROUND = range(1, len(FAMILIES) + 1)


@pytest.mark.parametrize("depth", [*ROUND, 15, 100])
def test_a_level_is_won_at_its_par_with_the_plain_mushroom(depth):
    keys = keys_at("proof", depth)
    world = World(make_level(keys))
    for command in first_win(world.level, within=keys["par"]).commands:
        world.step(command)
    assert "mushroom" not in keys
    assert (world.status, world.catches, world.lives_lost) == ("won", keys["par"], 0)


def test_a_seed_gives_the_same_level_on_every_system_however_it_is_typed():
    assert expedition_level(" Honey  Pot", 5) == keys_at("honey pot", 5)
    assert keys_at("honey pot", 5)["map"] == [
        ".......fffffff.........",
        "....fffaaahaaafff......",
        "..ffaahbbbbbbbhaaff....",
        ".faabbb.......bbbaaf...",
        "fahb.............bhaf..",
        "fab...............baf..",
        "*ab...............ba*..",
        "###...............###..",
    ]
    assert keys_at("honey pots", 5) != keys_at("honey pot", 5)


def test_no_layout_comes_twice_on_the_way_to_the_owl():
    for seed in range(50):
        assert len({family_at(seed, depth).nouns for depth in range(1, 16)}) == 15


def test_the_first_level_has_a_par_of_ten_or_under():
    assert max(keys_at(seed, 1)["par"] for seed in range(12)) <= 10


def test_depth_15_is_the_duel_and_no_earlier_owl_is_a_prize():
    owls = [keys_at("proof", depth).get("owl", {}) for depth in range(1, 16)]
    assert [bool(owl.get("hits")) for owl in owls] == [False] * 14 + [True]
    assert keys_at("proof", 15)["theme"] == "night"


@pytest.mark.parametrize("theme", [*THEMES, "duels"])
def test_every_picture_fits_the_field_and_walls_no_prize_in(theme):
    sheet = pictures.BY_THEME.get(theme, pictures.DUELS)
    for rows in pictures.pictures_in(sheet).values():
        for seed in range(8):
            sketch = picture(rows, Dice(seed), 0)
            assert all(0 <= row <= LOWEST_ROW and abs(x) <= EDGE for row, x in sketch)
        level = make_level({"cell": 40, "map": expedition._paint(sketch, Dice(0), 4)})
        assert not out_of_reach(level)


def test_the_themes_come_in_turn_and_start_again():
    themes = [keys_at("proof", depth)["theme"] for depth in range(1, 17, 3)]
    assert themes == [*THEMES, THEMES[0]]


def test_deeper_levels_have_more_to_break_but_stop_growing():
    def hits(first):
        levels = [make_level(keys_at("proof", first + depth)) for depth in ROUND]
        return sum(t.hits for level in levels for t in lay_out(level).tiles.values() if t.prize)

    assert 1.3 * hits(0) < hits(7)
    assert hits(15 * 10**6 + 7) < 1.3 * hits(22)


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.nouns[0])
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
