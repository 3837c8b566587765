"""Each pickup, caught as it falls onto the middle of the cap."""

import pytest

from game.level import PICKUPS
from game.rules import Command, Drop, pickups
from game.rules.events import (
    BearLost,
    Caught,
    LifeLost,
    NetUsed,
    PickupEnded,
    PickupTaken,
    Served,
    TileBroken,
)
from tests.random_play import check_bears
from tests.scenes import STILL, bear, only, run, run_until, scene, velocity


def give(world, pickup):
    world.drops.append(Drop(world.mushroom.x, 70, (0, 0), PICKUPS[pickup]))
    assert [event.pickup.name for event in only(PickupTaken, world.step(STILL))] == [pickup]
    return world


def at_work(world, pickup):
    """As if it had been caught, and a shot taken since."""
    pickups.start(world, PICKUPS[pickup])
    return world


@pytest.mark.parametrize(("x", "taken"), [(200, 1), (700, 0)])
def test_a_pickup_falls_and_is_taken_only_if_it_meets_the_cap(x, taken):
    world = scene()
    world.drops.append(Drop(200, 600, (0, 0), PICKUPS["heart"]))
    run(world, 5, Command(x=x))
    assert (world.lives, world.drops) == (3 + taken, [])


@pytest.mark.parametrize("name", [name for name, pickup in PICKUPS.items() if pickup.seconds])
def test_a_lasting_pickup_wears_off_on_time(name):
    world = at_work(scene(), name)
    run_until(world, PickupEnded)
    assert world.tick / 120 == pytest.approx(PICKUPS[name].seconds, abs=0.11)
    assert (world.timers.effects, world.cap.width) == ({}, 160)


def test_wide_against_a_wall_stays_inside_the_field():
    world = scene()
    world.step(Command(x=0))
    assert give(world, "wide").cap[::2] == (0, 240)


def test_wide_is_never_wider_than_the_field():
    assert give(scene(mushroom={"width": 900}), "wide").cap[::2] == (0, 960)


def test_narrow_replaces_wide():
    world = give(give(scene(), "wide"), "narrow")
    assert (list(world.timers.effects), world.cap.width) == ([PICKUPS["narrow"]], 104)


def test_sticky_holds_several_bears_and_each_leaves_by_its_own_quarter():
    world = give(scene(bear(410, 200, 0, -360), bear(500, 300, 0, -360)), "sticky")
    run(world, 2)
    world.step(Command(x=680))
    assert [(b.x, b.y) for b in world.bears] == [(610, 92), (700, 92)]
    world.step(Command(serve=True))
    assert [velocity(b) for b in world.bears] == [(-360, 360), (180, 360)]


def test_sticky_lets_go_when_it_wears_off():
    world = give(scene(bear(410, 200, 0, -360)), "sticky")
    assert only(Served, run_until(world, PickupEnded))


def test_slow_keeps_the_path_and_takes_longer():
    quick, slow = (scene(bear(300, 500, 180, 100), gravity=720) for _ in range(2))
    at_work(slow, "slow")
    landings = [run_until(world, Caught, Command(x=520))[0].x for world in (quick, slow)]
    assert landings[1] == pytest.approx(landings[0])
    assert slow.tick == pytest.approx(quick.tick / 0.6, abs=2)


def test_cub_adds_a_smaller_lighter_bear_in_flight():
    world = give(scene(bear(500, 400, 0, -360)), "cub")
    run_until(world, Caught)
    first, cub = world.bears
    assert (cub.radius, velocity(first), velocity(cub)) == (13, (180, 360), (-180, 360))
    assert cub.mass == pytest.approx(first.mass * (13 / 22) ** 2)


def test_big_breaks_logs_and_then_shrinks_back():
    world = at_work(scene(bear(72, 400, 0, 360), rows=[".="], floor="solid"), "big")
    run_until(world, TileBroken)
    assert (world.bears[0].radius, world.bears[0].mass) == (33, 2.25)
    run_until(world, PickupEnded)
    assert (world.bears[0].radius, world.bears[0].mass) == (22, pytest.approx(1))


def test_a_bear_in_a_narrow_gap_grows_only_once_it_is_out():
    world = at_work(scene(bear(72, 690, 0, -100), rows=["#.#"] * 3), "big")
    while world.bears[0].y > 576 - 33:
        assert world.bears[0].radius == 22
        world.step(STILL)
    run(world, 0.2)
    assert world.bears[0].radius == 33
    check_bears(world)


def test_rocket_goes_through_prizes_however_tough_but_not_stones():
    world = at_work(scene(bear(72, 400, 0, 360), rows=[".l", ".#", ".h", ".a"]), "rocket")
    assert [event.tile.name for event in only(TileBroken, run(world, 1))] == ["acorn", "honeypot"]
    assert world.bears[0].vy == -360


def test_the_net_gives_one_undamped_bounce():
    world = give(scene(bear(100, 200, 0, -360), damping=0.5), "net")
    run_until(world, NetUsed)
    assert world.bears[0].vy == 360
    assert not only(NetUsed, run_until(world, BearLost))


@pytest.mark.parametrize("name", ["slow", "cub", "big", "rocket"])
def test_a_pickup_that_changes_flight_waits_for_the_next_shot(name):
    plain, world = (scene(bear(500, 300, 0, 360), rows=["l" * 20] * 2) for _ in range(2))
    give(world, name)
    plain.step(STILL)
    assert run_until(world, Caught) == run_until(plain, Caught)
    assert (world.tick, world.prizes_left) == (plain.tick, plain.prizes_left)
    assert world.mushroom.loaded == ()
    assert list(world.timers.effects) == [PICKUPS[name]] or len(world.bears) == 2


def test_hearts_stop_at_99():
    assert give(scene(lives=99), "heart").lives == 99


def test_losing_a_life_ends_every_effect():
    world = give(scene(bear(100, 200, 0, -360)), "wide")
    run_until(world, LifeLost)
    assert (world.timers.effects, world.cap.width) == ({}, 160)
