"""Each kind of tile. The bear rises under column 1, whose centre is x = 72."""

import pytest

from game.level import PICKUPS
from game.rules.events import Caught, TileBroken, TileCracked, TileHit
from tests.scenes import bear, only, run, run_until, scene

RISING = bear(72, 400, 0, 360)


@pytest.mark.parametrize(("character", "points"), [("l", 1), ("a", 2), ("f", 3)])
def test_a_plain_prize_takes_one_hit_and_bounces_the_bear(character, points):
    world = scene(RISING, rows=[f".{character}.l"])
    run_until(world, TileBroken)
    assert (world.score, world.prizes_left, world.bears[0].vy) == (points, 1, -360)


def test_the_bear_sails_through_berries_and_the_combo_climbs_to_five():
    world = scene(bear(72, 200, 0, 360), rows=["...l"] + [".b"] * 7)
    broken = only(TileBroken, run(world, 1.25))
    assert [event.points for event in broken] == [1, 2, 3, 4, 5, 5, 5]
    assert world.bears[0].vy == 360


def test_a_catch_ends_the_combo():
    world = scene(bear(456, 400, 0, 360), rows=["l" * 20])
    run_until(world, Caught)
    assert only(TileBroken, run_until(world, TileBroken))[0].combo == 1


def test_a_honeypot_cracks_twice_and_then_breaks():
    world = scene(RISING, rows=[".h"], floor="solid", speed=360)
    events = run(world, 9)
    assert [event.hits_left for event in only(TileCracked, events)] == [2, 1]
    assert world.status == "won"


def test_a_hive_hits_its_eight_neighbours_once_and_spares_stones_and_logs():
    world = scene(RISING, rows=["lh=l", "#*al", "f..l"])
    run_until(world, TileBroken)
    left = {cell for cell in world.layout.tiles if cell in world.grid}
    assert left == {(0, 1), (0, 2), (1, 0), (0, 3), (1, 3), (2, 3)}
    assert world.prizes.damage == {(0, 1): 1}


def test_a_chain_of_two_thousand_hives_goes_off_in_one_tick():
    world = scene(bear(480, 200, 0, 360), cell=12, rows=["*" * 80] * 25)
    assert len(only(TileBroken, run_until(world, TileBroken))) == 2000
    assert world.status == "won"


def test_the_seed_picks_what_a_gift_drops():
    def drop(seed):
        world = scene(RISING, rows=[".?.l"], seed=seed)
        run_until(world, TileBroken)
        return world.drops[0].pickup.name

    assert {drop(seed) for seed in range(60)} == set(PICKUPS)
    assert drop(7) == drop(7)


def test_a_stone_never_breaks():
    world = scene(bear(72, 400, 0, 360, radius=40), rows=[".#..l"])
    run_until(world, TileHit)
    assert (0, 1) in world.grid


@pytest.mark.parametrize(("radius", "stands"), [(29.9, True), (30, False)])
def test_only_a_big_bear_breaks_a_log(radius, stands):
    world = scene({**RISING, "radius": radius}, rows=[".=..l"])
    run(world, 1)
    assert ((0, 1) in world.grid, world.bears[0].vy, world.prizes_left) == (stands, -360, 1)


def test_a_legend_changes_hits_points_and_drop():
    legend = {"x": {"tile": "acorn", "hits": 2, "points": 50, "drop": "cub"}}
    world = scene(RISING, rows=[".x.l"], legend=legend, floor="solid")
    run_until(world, TileCracked)
    run_until(world, TileBroken)
    assert (world.score, [drop.pickup.name for drop in world.drops]) == (50, ["cub"])


@pytest.mark.parametrize(("radius", "status"), [(13, "won"), (22, "playing")])
def test_a_cub_fits_a_gap_that_a_bear_does_not(radius, status):
    world = scene(bear(208, 400, 0, 360, radius=radius), cell=32, rows=["#l#", "#.#"])
    run(world, 1)
    assert world.status == status


def test_a_heavy_bear_kicks_a_cub_higher_than_the_mushroom_can():
    # The mushroom's shot rises 90 px. The prize is 570 px above it.
    keys = {"rows": ["l" * 20], "gravity": 720}
    cub, heavy = bear(450, 230, 0, -400, radius=13), bear(450, 100, 0, 360, radius=30, mass=50)
    alone, together = scene(cub, **keys), scene(cub, heavy, **keys)
    assert not only(TileBroken, run(alone, 3))
    assert only(TileBroken, run(together, 3))
