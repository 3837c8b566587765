"""Bounces off the cap, tiles and the owl."""

from math import hypot

import pytest
from pytest import approx

from game.rules import Command
from game.rules.events import Caught, OwlHit, TileBroken, TileCracked, TileHit
from tests.scenes import bear, only, run, run_until, scene, toy, velocity


@pytest.mark.parametrize("radius", [6, 22])
def test_the_fastest_bear_rebounds_once_from_any_height(radius):
    for step in range(100):
        world = scene(bear(450, 200 + step * 0.37, 0, -3000, radius=radius))
        assert len(only(Caught, run(world, 0.15))) == 1
        assert velocity(world.bears[0]) == (-180, 360)


def test_a_bear_at_terminal_speed_is_still_caught():
    for step in range(50):
        field = {"width": 960, "height": 4000}
        world = scene(bear(450, 3900 + step, 0, -3000, radius=6), gravity=5000, field=field)
        assert run_until(world, Caught, seconds=1)[0].zone == 1


def test_the_zone_is_read_at_the_moment_of_contact():
    # It ends this tick 20 px into the second quarter, but meets the cap in the first.
    world = scene(bear(435, 83, 3000, -3000))
    assert [event.zone for event in world.step(Command())] == [0]


def test_a_mushroom_that_jumps_onto_a_falling_bear_bounces_it_once():
    world = scene(bear(690, 50, 0, -100))
    assert len(only(Caught, run(world, 0.5, Command(x=680)))) == 1
    assert velocity(world.bears[0]) == (180, 360)


def test_a_rising_bear_never_rebounds():
    world = scene(bear(480, 25, 0, 100))
    assert run(world, 1) == []


def test_a_fast_bear_cannot_slip_through_the_side_of_a_narrow_cap():
    for step in range(25):
        world = scene(bear(300 + step, 50, 3000, 0, radius=6), mushroom={"width": 40})
        assert run_until(world, Caught, seconds=0.1)[0].zone == 0


@pytest.mark.parametrize(("x", "left"), [(-999, 0), (9999, 800), (300, 220), (float("inf"), 800)])
def test_the_mushroom_stays_inside_the_field(x, left):
    world = scene()
    world.step(Command(x=x))
    assert world.cap.left == left


def test_two_tiles_met_at_once_give_one_bounce_and_take_one_hit_each():
    world = scene(bear(96, 600, 0, 300), rows=[".hh"])
    cracks = only(TileCracked, run(world, 0.5))
    assert sorted((crack.cell, crack.hits_left) for crack in cracks) == [((0, 1), 2), ((0, 2), 2)]
    assert velocity(world.bears[0]) == (0, -300)


def test_an_inside_corner_sends_the_bear_straight_back():
    world = toy(bear(122 - 50, 650 - 50, 200, 200), rows=["####", "...#", "...#"])
    run(world, 0.4)
    assert velocity(world.bears[0]) == (-200, -200)


def test_seams_are_not_felt():
    for step in range(500):
        world = toy(bear(100 + step / 10, 601, 300, -30), rows=["", "", "", "#" * 20])
        run(world, 0.25)
        assert velocity(world.bears[0]) == (300, 30)


def test_a_bear_dead_on_a_corner_bounces():
    world = toy(bear(96 - 22 - 30, 672 - 22 - 30, 360, 360), rows=["..#"])
    run_until(world, TileHit)
    assert velocity(world.bears[0]) == (360, -360)


def test_the_fastest_bear_does_not_pass_the_thinnest_wall():
    for step in range(50):
        world = toy(
            bear(480, 300 + step / 2, 1000, 3000, radius=6), cell=12, rows=["", "", "#" * 80]
        )
        for _ in range(40):
            world.step(Command())
            assert world.bears[0].y <= 720 - 36 - 6 + 1e-9


def test_a_fast_bear_breaks_only_the_first_of_a_column_of_prizes():
    world = scene(bear(366, 500, 0, 3000, radius=6), cell=12, rows=["l"] * 5)
    assert [event.cell for event in only(TileBroken, run(world, 0.1))] == [(4, 0)]


def test_a_toadstool_is_round_and_keeps_the_speed():
    # Met 30 degrees off centre, so the bear leaves at 60 degrees from the way that it came.
    world = toy(bear(120 + 46 / 2, 400, 0, 300), rows=["", "", "..o"])
    run_until(world, TileHit)
    assert velocity(world.bears[0]) == approx((300 * 3**0.5 / 2, -150))


def test_the_owl_knocks_a_bear_off_course_at_the_same_speed():
    world = toy(bear(160, 200, 0, 100), owl={"y": 350, "speed": 120})
    run_until(world, OwlHit)
    assert world.bears[0].vx != 0
    assert hypot(*velocity(world.bears[0])) == approx(100)


def test_the_owl_patrols_from_wall_to_wall():
    world = scene(owl={"speed": 600})
    path = [world.arena.owl[0] for _ in range(400) if world.step(Command()) == []]
    assert (min(path), max(path)) == approx((28, 932), abs=5)
