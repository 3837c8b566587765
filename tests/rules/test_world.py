"""Serving, lives, winning, and that a run can be repeated."""

import pytest

from game.rules import Command, World
from game.rules.events import BearLost, LifeLost, Lost, Served, Won
from game.rules.tuning import CATCH_BONUS
from tests.random_play import play_randomly, random_level, state
from tests.scenes import STILL, bear, only, run, run_until, scene, velocity


def test_a_bear_rides_on_the_mushroom_until_it_is_served():
    world = scene(rows=["l"])
    assert run(world, 30, Command(x=200)) == []
    assert (world.bears[0].x, world.bears[0].y, world.status) == (180, 92, "playing")


@pytest.mark.parametrize(
    ("command", "vx"),
    [
        (Command(x=300, serve=True), -180),
        (Command(x=600, serve=True), 180),
        (Command(x=300, serve=True, side=1), 180),
        (Command(serve=True, side=-1), -180),
    ],
)
def test_the_serve_goes_to_the_chosen_side_or_the_way_the_mushroom_moved(command, vx):
    world = scene()
    assert len(only(Served, world.step(command))) == 1
    assert velocity(world.bears[0]) == (vx, 360)


def test_waiting_bears_are_served_one_at_a_time():
    world = scene({}, {})
    assert abs(world.bears[0].x - world.bears[1].x) > 44
    world.step(Command(serve=True))
    assert [b.vy for b in world.bears] == [360, 0]


def test_only_the_last_bear_costs_a_life():
    world = scene(bear(100, 100, 0, -360), bear(200, 300, 0, -360))
    run_until(world, BearLost)
    assert world.lives == 3
    run_until(world, LifeLost)
    assert (world.lives, len(world.mushroom.waiting), world.status) == (2, 1, "playing")


def test_the_last_life_loses_the_level_and_stops_the_world():
    world = scene(bear(100, 100, 0, -360), lives=1)
    run_until(world, Lost)
    stopped = state(world)
    assert world.status == "lost"
    assert run(world, 1, Command(x=100, serve=True)) == []
    assert state(world) == stopped


def test_the_last_prize_wins_though_stones_and_logs_remain():
    world = scene(bear(24, 600, 0, 360), rows=["l#=o"])
    run_until(world, Won)
    assert (world.status, world.prizes_left, world.score) == ("won", 0, 1)


def test_winning_and_losing_in_one_tick_is_a_win():
    # With no mushroom the map can reach the floor. The bear is out 22 px after the berry's top.
    rows = [""] * 59 + ["b"]
    keys = {"mushroom": None, "lives": 1, "cell": 12}
    world = scene(bear(366, 18.5, 0, -3000, radius=6), rows=rows, **keys)
    events = world.step(STILL)
    assert only(BearLost, events)
    assert (world.status, world.lives, only(LifeLost, events)) == ("won", 1, [])


def test_a_toy_is_never_won_and_has_no_wind():
    world = scene(bear(300, 300, 400, 0), rows=["#"], ripening=True)
    run(world, 30)
    assert (world.status, abs(world.bears[0].vx), world.bears[0].vy) == ("playing", 400, 0)


def test_a_bear_too_big_for_the_lane_comes_back_at_a_size_that_fits():
    world = scene(bear(800, 400, 0, -360, radius=100), rows=[""] * 11 + ["l"])
    run_until(world, LifeLost)
    assert world.bears[0].radius == (720 - 12 * 48 - 70) / 2


def test_stepping_a_copy_leaves_the_original_alone():
    world = scene(rows=["?h*" * 6] * 3, ripening=True)
    before, twin = state(world), world.copy()
    run(twin, 20, Command(x=300, serve=True))
    assert twin.prizes_left < world.prizes_left
    assert (state(world), world.prizes.damage) == (before, {})


def test_the_same_level_and_commands_give_the_same_run():
    for seed in range(5):
        worlds = [World(random_level(seed)) for _ in range(2)]
        for world in worlds:
            run(world, 1, Command(x=150, serve=True))
        assert state(worlds[0]) == state(worlds[1])


@pytest.mark.parametrize("seed", range(40))
def test_random_play_breaks_no_law(seed):
    assert play_randomly(seed, ticks=250) > 0


@pytest.mark.parametrize(("par", "bonus"), [(None, 0), (0, 0), (3, 3 * CATCH_BONUS)])
def test_catches_left_under_par_are_a_bonus(par, bonus):
    world = scene(bear(24, 600, 0, 360), rows=["l"], par=par)
    run_until(world, Won)
    assert world.score == 1 + bonus


@pytest.mark.parametrize("count", range(2, 9))
def test_a_serve_leaves_from_the_first_zone_past_the_middle(count):
    zones = [{"slope": zone / 4} for zone in range(count)]
    served = [
        scene(mushroom={"zones": zones}).step(Command(serve=True, side=side))[0].zone
        for side in (-1, 1)
    ]
    assert served == [count // 2 - 1, (count + 1) // 2]


def test_a_miss_forfeits_the_bonus_and_never_brings_ripening_sooner():
    world = scene(rows=["l"], par=3, floor="solid", ripening=True)
    assert world.bonus == 3 * 75
    world.lives_lost = 4
    world.step(Command(900, serve=True, side=1))
    world.prizes.ticks_since_prize = 10_000
    run(world, 1)
    assert (world.bonus, world.within_par, world.drops) == (0, False, [])
