"""No bear stays away for long."""

import pytest

from game.rules import Command
from game.rules.events import BlownHome, Bumped, Caught, Gust, TileBroken
from tests.scenes import bear, only, run, run_until, scene


def test_a_flat_flight_is_back_at_the_mushroom_within_12_seconds():
    world = scene(bear(300, 400, 400, 0), rows=["l"])
    run_until(world, Gust)
    assert world.tick == 8 * 120
    run_until(world, Caught, seconds=4)


def test_a_deflected_bear_never_crawls_sideways():
    world = scene(bear(300, 400, 300, 0), bear(400, 401), rows=["l"])
    run_until(world, Bumped)
    assert all(abs(b.vy) >= 0.35 * 360 for b in world.bears)


def test_a_bear_that_a_dead_ceiling_stops_comes_down():
    world = scene(bear(480, 600, 0, 360), rows=["l"], damping=0)
    assert not only(Gust, run(world, 1))
    assert world.bears[0].vy < 0


def test_a_trapped_bear_is_blown_home_at_no_cost():
    world = scene(bear(72, 648, 100, 50), rows=["###l", "#.#", "###"])
    run_until(world, BlownHome, seconds=20)
    assert (world.mushroom.waiting, world.lives) == (world.bears, 3)


def test_no_gust_turns_back_a_slow_bear_on_its_way_up():
    world = scene(bear(24, 100, 0, 30), rows=["l"], speed=30)
    events = run(world, 20)
    assert only(TileBroken, events)
    assert not only(Gust, events)


@pytest.mark.parametrize(
    "keys", [{"speed": 70, "gravity": 1}, {"field": {"height": 4000}, "gravity": 10}]
)
def test_no_gust_knocks_down_a_bear_that_is_rising_under_gravity(keys):
    world = scene(rows=["l" * 20], **keys)
    world.step(Command(serve=True))
    while world.prizes_left == 20:
        assert not only(Gust, world.step(Command()))


def test_a_gust_does_not_depend_on_where_the_mushroom_has_gone():
    worlds = [scene(bear(300, 400, 400, 0), rows=["l"]) for _ in range(2)]
    for world, x in zip(worlds, (100, 900), strict=True):
        run_until(world, Gust, Command(x))
    assert worlds[0].bears[0].vx == worlds[1].bears[0].vx
