"""The bear is an arcade.Sprite, and it turns as the bear tumbles."""

import arcade
import pytest

from game.rules import Command
from game.ui.sprites import Scene
from tests.scenes import bear, run, scene


@pytest.mark.parametrize("vx", [-180, 180])
def test_a_flying_bears_sprite_turns_the_way_that_it_flies(window, vx):
    world = scene(bear(480, 300, vx, 100))
    drawn = Scene(world)
    (sprite,) = drawn.bears

    run(world, 0.25)
    drawn.update(0.25, [])

    assert isinstance(sprite, arcade.Sprite)
    assert sprite.position == pytest.approx((480 + vx / 4, 325))
    assert sprite.angle == world.bears[0].angle
    assert sprite.angle * vx > 0  # Arcade's angles are clockwise


def test_a_waiting_bear_sits_upright_and_rides_on_the_mushroom(window):
    world = scene()
    drawn = Scene(world)
    run(world, 0.25, Command(x=200))
    drawn.update(0.25, [])
    assert (*drawn.bears[0].position, drawn.bears[0].angle) == (180, 92, 0)
