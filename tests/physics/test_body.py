"""Flight and gravity, against closed forms."""

from itertools import pairwise

import pytest
from pytest import approx

from game.level import BUILT_IN, load_level
from game.rules import World
from game.rules.events import EdgeHit
from tests.scenes import STILL, bear, run, run_until, toy, velocity


def next_apex(world):
    """The height of the top of the arc after the next bounce."""
    run_until(world, EdgeHit)
    body = world.bears[0]
    return body.y - body.radius + body.vy**2 / (2 * world.gravity)


def test_flight_is_an_exact_parabola():
    world = toy(bear(100, 300, 200, 400), gravity=1000)
    run(world, 0.75)
    body = world.bears[0]
    assert (body.x, body.y, body.vy) == approx((250, 300 + 300 - 500 * 0.75**2, -350), abs=1e-9)


def test_with_no_damping_a_bear_returns_to_the_same_height_for_ever():
    world = toy(bear(480, 322), gravity=1000)
    assert [next_apex(world) for _ in range(1000)] == approx([300] * 1000, abs=1e-6)


def test_a_damped_bear_comes_to_a_true_and_silent_rest():
    world = toy(bear(480, 222), gravity=1000, damping=0.5)
    assert [next_apex(world), next_apex(world)] == approx([50, 12.5])
    run(world, 2.5 - world.tick / 120)
    body, angle = world.bears[0], world.bears[0].angle
    assert run(world, 2) == []
    assert (body.y, body.vx, body.vy, body.angle) == (22, 0, 0, angle)


def test_a_bear_rests_on_a_stone():
    world = toy(bear(24, 650), rows=["", "", "", "#"], gravity=1000, damping=0.5)
    run(world, 2)
    assert (world.bears[0].y, world.bears[0].vy) == (approx(576 + 22), 0)


def test_a_bear_rolls_off_a_toadstool():
    world = toy(bear(140, 620), rows=["", "", "", "..o"], gravity=1000, damping=0)
    run(world, 5)
    assert (world.bears[0].y, *velocity(world.bears[0])) == (22, 0, 0)


@pytest.mark.parametrize("side", [-1, 1])
def test_a_bear_tumbles_the_way_it_goes_and_faster_on_wider_shots(side):
    world = toy(*(bear(480, 300, side * vx, 100) for vx in (360, 180)), bears_collide=False)
    run(world, 0.5)
    assert side * world.bears[0].angle > side * world.bears[1].angle > 0


def test_a_bear_tumbles_even_straight_down():
    world = toy(bear(480, 300, 0, -100))
    run(world, 0.5)
    assert world.bears[0].angle != 0


def test_drop_has_each_apex_at_081_of_the_last_and_stops_when_the_series_says():
    world = World(load_level(BUILT_IN / "toys/drop.json"))
    fall = 280 + 120**2 / (2 * 720)
    apexes = [fall, *(next_apex(world) for _ in range(15))]
    assert [b / a for a, b in pairwise(apexes)] == approx([0.81] * 15)

    impact = (2 * 720 * fall) ** 0.5
    every_bounce = (impact - 120) / 720 + 2 * impact / 720 * 0.9 / (1 - 0.9)
    while not world.bears[0].resting:
        world.step(STILL)
    # The hops too short to make would have lasted a third of a second in all.
    assert every_bounce - 0.34 < world.tick / 120 < every_bounce


def test_each_bear_of_the_rain_flies_as_it_would_alone():
    rain = World(load_level(BUILT_IN / "toys/bear-rain.json"))
    keys = {"field": {"width": 800, "height": 600}, "gravity": 720, "damping": 0.9}
    alone = [toy(bear(b.x, b.y, b.vx, b.vy, radius=20), **keys) for b in rain.bears]
    for world in (rain, *alone):
        run(world, 5)
    assert [(b.x, b.y) for b in rain.bears] == [(w.bears[0].x, w.bears[0].y) for w in alone]
    assert len({b.colour for b in rain.bears}) == len({b.vx for b in rain.bears}) == 10


def test_a_bear_tumbles_as_it_falls_from_a_support_that_has_gone():
    world = toy(bear(24, 650), rows=["", "", "", "#"], gravity=1000, damping=0)
    run(world, 1)
    body, angle = world.bears[0], world.bears[0].angle
    assert body.resting
    world.remove_tile((3, 0))
    body.let_go()
    run(world, 0.5)
    assert body.y < 500
    assert body.angle != angle
