import pytest

from game.level import make_level
from game.rules import World
from game.rules.tuning import TICK
from game.ui.play.steering import Steering

FIELDS = [(200, 40), (960, 160), (4000, 160)]


def world_of(width=960, cap=160):
    return World(make_level({"field": {"width": width}, "mushroom": {"width": cap}}))


def run(steering, world, seconds):
    for _ in range(round(seconds / TICK)):
        world.step(steering.command(world, TICK))
    return world.mushroom.x


@pytest.mark.parametrize(("width", "cap"), FIELDS)
def test_a_held_key_crosses_the_field_in_about_a_second(width, cap):
    world, steering = world_of(width, cap), Steering()
    world.mushroom.move_to(0)
    steering.press("right", world)
    assert run(steering, world, 0.7) < width - cap / 2
    assert run(steering, world, 0.4) == width - cap / 2


@pytest.mark.parametrize(("width", "cap"), FIELDS)
@pytest.mark.parametrize("seconds", [0, 0.06, 0.13])
def test_a_tap_moves_a_quarter_of_the_cap_or_less(width, cap, seconds):
    world, steering = world_of(width, cap), Steering()
    steering.press("left", world)
    run(steering, world, seconds)
    steering.release("left")
    assert cap / 20 < width / 2 - run(steering, world, 1) <= cap / 4


def test_the_latest_key_wins_and_the_other_resumes():
    world, steering = world_of(), Steering()
    steering.press("left", world)
    steering.press("right", world)
    assert (right := run(steering, world, 0.1)) > 480
    steering.release("right")
    assert run(steering, world, 0.1) < right


def test_keys_stick_and_pointer_take_over_from_each_other():
    world, steering = world_of(), Steering()
    steering.point(200, 0, world)
    assert run(steering, world, TICK) == 200
    steering.press("right", world)
    assert 200 < run(steering, world, 0.1) < 240
    steering.point(700, 0, world)
    assert run(steering, world, 0.1) == 700
    steering.release("right")
    steering.tilt(-0.5, 0)
    assert 650 < run(steering, world, 0.1) < 700


def test_a_jitter_of_the_pointer_does_not_change_the_side():
    world, steering, sides = world_of(), Steering(), []
    for x in 500, 400, 401, 400, 403, 430, 429:
        steering.point(x, 0, world)
        sides.append(steering.side)
    assert sides == [1, -1, -1, -1, -1, 1, 1]


def test_after_a_pause_the_mushroom_carries_on_from_its_place_and_rejoins_the_pointer():
    world, steering = world_of(), Steering()
    steering.point(700, 0, world)
    run(steering, world, TICK)
    steering.release_all()
    steering.point(250, 0, world)
    assert run(steering, world, TICK) == 700
    steering.point(260, 0, world)
    assert 700 < run(steering, world, TICK) <= 710
    for x in (600, 200, 500):
        steering.point(x, 0, world)
    assert run(steering, world, TICK) == 500


def test_one_press_is_one_serve():
    world, steering = world_of(), Steering()
    steering.press("confirm", world)
    assert [steering.command(world, TICK).serve for _ in range(2)] == [True, False]
