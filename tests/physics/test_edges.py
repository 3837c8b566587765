"""Bounces off the sides, the ceiling and the floor."""

import pytest
from pytest import approx

from game.rules.events import EdgeHit
from tests.scenes import bear, run, run_until, toy, velocity


def test_a_wall_lets_go_of_a_bear_that_is_leaving():
    world = toy(bear(22, 300, 60, 0))
    assert run(world, 0.5) == []
    assert velocity(world.bears[0]) == (60, 0)


@pytest.mark.parametrize(
    ("before", "after"),
    [((-300, 0), (300, 0)), ((300, 0), (-300, 0)), ((0, 300), (0, -150)), ((0, -300), (0, 150))],
)
def test_sides_keep_all_speed_and_the_ceiling_and_floor_keep_the_damping(before, after):
    world = toy(bear(480, 360, *before), damping=0.5)
    run_until(world, EdgeHit)
    assert velocity(world.bears[0]) == after


def test_a_bounce_loses_no_distance():
    world = toy(bear(100, 300, -700, 0))
    run(world, 1)
    assert world.bears[0].x == approx(22 + 700 - 78)
