"""A level with `shots`."""

import pytest

from game.level import LevelError, make_level
from game.rules import Command
from game.rules.events import Landed, Lost, Ripened, Won
from tests.random_play import state
from tests.scenes import only, run, run_until, scene, velocity

ROWS = ["l" * 20]


def test_the_first_shot_is_taken_from_the_middle_and_only_a_zone_takes_it():
    world = scene(rows=ROWS, shots=2)
    assert run(world, 1, Command(x=100, serve=True)) == []
    assert (world.bears[0].x, world.choices) == (480, [0, 1, 2, 3])
    world.step(Command(zone=0))
    assert (velocity(world.bears[0]), world.choices, world.shots_left) == ((-360, 360), [], 1)


def test_the_bear_cannot_be_missed_and_waits_where_it_lands():
    world = scene(rows=ROWS, shots=2, ripening=True)
    world.step(Command(zone=2))
    (landed,) = only(Landed, run_until(world, Landed))
    assert not only(Ripened, run(world, 40))
    assert (world.bears[0].x, world.lives) == (pytest.approx(landed.x), 3)


@pytest.mark.parametrize(
    ("x", "choices"),
    [(22, [0]), (41, [0, 1]), (81, [0, 1, 2]), (121, [0, 1, 2, 3]), (919, [2, 3]), (938, [3])],
)
def test_a_wall_limits_the_choices(x, choices):
    world = scene(rows=ROWS, shots=2)
    world.bears[0].x = x
    assert world.choices == choices
    for zone in {-1, 0, 1, 2, 3, 4} - set(choices):
        assert (world.step(Command(zone=zone)), world.shots_left) == ([], 2)


def test_it_is_lost_when_the_last_shot_comes_down_with_prizes_left():
    world = scene(rows=ROWS, shots=1)
    world.step(Command(zone=2))
    assert only(Landed, run_until(world, Lost))
    assert world.choices == []


def test_it_is_won_at_the_last_prize():
    world = scene(rows=["." * 16 + "l"], shots=3)
    world.step(Command(zone=2))
    assert not only(Landed, run_until(world, Won))


def test_a_flight_is_the_same_however_long_the_player_thinks():
    ends = []
    for ticks in (0, 7):
        world = scene(rows=["l", "#"], shots=2, speed=60, gravity=0, damping=0)
        run(world, ticks / 120)
        world.step(Command(zone=3))
        run_until(world, Landed, seconds=200)
        ends.append(state(world)[0])
    assert ends[0] == ends[1]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"mushroom": None}, "needs a mushroom"),
        ({"bears": [{}, {}]}, "one bear"),
        ({"bears": [{"x": 99, "y": 99}]}, "one bear"),
        ({"owl": {}}, "owl"),
        ({"map": ["l?"]}, 'the tile "\\?" drops one'),
        ({"map": ["#"]}, "at least one prize"),
    ],
)
def test_what_makes_no_sense_in_a_puzzle_is_refused(keys, reason):
    with pytest.raises(LevelError, match=f"shots: .*{reason}"):
        make_level({"shots": 2, "map": ["l"], **keys})
