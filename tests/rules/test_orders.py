from pytest import approx

from game.level import BearSpec
from game.rules import Command, orders
from game.rules.events import LifeLost, Lost
from tests.scenes import bear, run, scene, toy


def give(world, order, x=None):
    return [type(event) for event in world.step(Command(x, order=order))]


def test_while_waiting_only_the_mushroom_moves():
    world = scene(bear(100, 500, vy=-100), rows=["l"])
    give(world, orders.wait, 300)
    assert (world.tick, world.bears[0].y, world.mushroom.x) == (0, 500, 300)


def test_giving_up_loses_with_the_lives_kept():
    world = scene(rows=["l"])
    assert (give(world, orders.give_up), world.status, world.lives) == ([Lost], "lost", 3)


def test_a_life_is_paid_with_the_bear_still_in_flight_and_the_last_one_loses():
    world = scene(bear(100, 500), rows=["l"], lives=2)
    assert (give(world, orders.pay_life), world.bears[0].y) == ([LifeLost], 500)
    assert give(world, orders.pay_life) == [LifeLost, Lost]


def test_new_gravity_acts_at_once():
    world = toy(bear(100, 500))
    give(world, orders.tune(gravity=100, damping=1, restitution=1))
    run(world, 1)
    assert world.bears[0].y == approx(450)


def test_a_bear_is_added_only_where_there_is_room():
    world = toy(bear(100, 500), rows=["#"])
    for x, y in (110, 500), (24, 690), (5, 300), (300, 300):
        give(world, orders.drop_in(BearSpec(), x, y, 0, 0))
    assert [(each.x, each.y) for each in world.bears] == [(100, 500), (300, 300)]
