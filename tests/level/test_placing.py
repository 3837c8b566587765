from game.level import make_level
from game.rules import World
from tests.random_play import check_bears, deepest_overlap, state
from tests.scenes import bear, toy


def test_scattered_bears_are_clear_of_each_other_and_of_tiles():
    crowd = [{"radius": 8, "count": 600}, {"radius": 60, "count": 3}, bear(480, 200, radius=90)]
    world = toy(*crowd, rows=["#..o" * 5, "", "..##" * 5])
    assert (len(world.bears), world.mushroom.waiting, deepest_overlap(world)) == (604, [], 0)
    check_bears(world)


def test_the_seed_picks_the_scattering():
    a, b, c = (state(toy({"count": 5}, seed=seed)) for seed in (1, 1, 2))
    assert a == b != c


def test_a_given_velocity_holds_for_the_whole_group():
    assert {b.vy for b in toy({"count": 5, "vy": -40}).bears} == {-40}


def test_the_map_hangs_from_the_ceiling_and_is_centred():
    world = World(make_level({"map": ["fff", "l"]}))
    assert world.grid.centre((0, 1)) == (480, 696)
    assert world.grid.centre((1, 0)) == (432, 648)
