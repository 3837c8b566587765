from pytest import approx

from game.level import BearSpec
from game.rules.playground import drop_in, energy, momentum, tune
from tests.scenes import bear, run, toy


def test_energy_and_momentum_count_mass_speed_and_height():
    world = toy(bear(100, 122, 30, -40, mass=2), gravity=10)
    assert (energy(world), momentum(world)) == (2 * (1250 + 1000), (60, -80))


def test_new_gravity_acts_at_once():
    world = toy(bear(100, 500))
    tune(world, gravity=100, damping=1, restitution=1)
    run(world, 1)
    assert world.bears[0].y == approx(450)


def test_a_bear_is_added_only_where_there_is_room():
    world = toy(bear(100, 500), rows=["#"])
    places = [(110, 500), (24, 690), (5, 300), (300, 300)]
    assert [drop_in(world, BearSpec(), x, y, 0, 0) for x, y in places] == [False] * 3 + [True]
    assert len(world.bears) == 2
