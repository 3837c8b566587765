from game.modes.playground import energy, momentum
from tests.scenes import bear, toy


def test_energy_and_momentum_count_mass_speed_and_height():
    world = toy(bear(100, 122, 30, -40, mass=2), gravity=10)
    assert (energy(world), momentum(world)) == (2 * (1250 + 1000), (60, -80))
