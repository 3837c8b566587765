"""An owl with `hits` is a prize. It starts at the left wall, so a slow one stays near x = 28."""

from random import Random

import pytest

from game.level import LevelError, make_level
from game.rules import TICK_RATE, Command, World, tuning
from game.rules.events import OwlHit, OwlHurt, TileBroken
from game.solver.forecast import Forecast
from game.solver.pace import casual_player, pace
from game.solver.verdict import first_win
from tests.scenes import bear, only, run, run_until, scene


def slow_owl(hits, y=400):
    return {"y": y, "speed": 20, "hits": hits}


def with_power(power, x, **keys):
    """A bear that rises at `x` with a power."""
    zones = [{"slope": 0, "powers": [power]}] * 2
    world = scene(bear(x, 120, vy=-360), mushroom={"zones": zones}, **keys)
    return world, run(world, 1.9, Command(x))


def test_each_contact_is_one_hit_and_the_last_wins_a_level_with_no_map():
    world = scene(bear(40, 200, vy=360), owl=slow_owl(1))
    assert (world.is_toy, world.prizes_left) == (False, 1)
    run_until(world, OwlHit)
    assert (world.status, world.score) == ("won", 10)


def test_an_owl_without_hits_is_no_prize():
    world = scene(bear(40, 200, vy=360), owl=slow_owl(None))
    assert world.is_toy
    assert not only(OwlHurt, run_until(world, OwlHit))


def test_the_level_is_not_won_while_the_owl_flies():
    world = scene(bear(500, 500, vy=360), rows=["..........l"], owl=slow_owl(2))
    run_until(world, TileBroken)
    assert (world.status, world.prizes_left) == ("playing", 2)


def test_a_beaten_owl_leaves_and_the_other_prizes_remain():
    world = scene(bear(40, 200, vy=360), rows=["..........l"], owl=slow_owl(1))
    run(world, 0.6)
    assert (world.status, world.prizes_left, world.arena.owl) == ("playing", 1, None)


def test_a_bear_that_rattles_between_the_owl_and_a_wall_hits_it_once():
    world = scene(bear(22, 400, vx=300), owl=slow_owl(9))
    events = run(world, 0.2)
    assert len(only(OwlHit, events)) > 1
    assert len(only(OwlHurt, events)) == 1


@pytest.mark.parametrize(
    ("power", "x", "row"),
    [
        ("thunder", 700, ""),
        ("bees", 700, "..............l"),
        ("sweep", 260, ".....l"),
        ("burst", 120, "..l"),
        ("golden", 120, "..*"),
    ],
)
def test_a_power_or_a_hive_hits_the_owl_from_afar(power, x, row):
    world, events = with_power(power, x, rows=[row], owl=slow_owl(5, y=700))
    assert not only(OwlHit, events)
    assert world.prizes.owl_hits == 4


def test_striking_the_owl_sets_off_powers_and_is_still_one_hit():
    world, _ = with_power("bees", 45, rows=["..........llll"], owl=slow_owl(5))
    assert (world.prizes.owl_hits, world.prizes_left) == (4, 5)


@pytest.mark.parametrize(
    "keys",
    [
        {"owl": {"hits": 12}},
        {"owl": {"hits": 12, "y": 0, "speed": 1000}},
        {"owl": {"hits": 12, "y": 700}, "map": ["", "", "#########..#########"]},
        {"owl": {"hits": 12, "y": 200}, "gravity": 400, "par": 3},
    ],
)
def test_a_player_who_never_aims_still_wins(keys):
    world = World(make_level(keys), endless_lives=True)
    wait, longest_flight = tuning.OWL_PATIENCE * tuning.RIPEN_WAIT_WHEN_FEW, 5
    for command in casual_player(world, Random(1)):
        world.step(command)
        assert world.tick < 12 * (wait + longest_flight) * TICK_RATE
    assert world.status == "won"


def test_the_owl_never_tires_within_par():
    world = World(make_level({"owl": slow_owl(9), "par": 99}))
    for _ in range(20 * TICK_RATE):
        world.step(Command(world.bears[0].x + 20, serve=True))
        assert world.arena.owl[1] == 400


def test_the_counts_are_exact_even_while_the_owl_is_tired():
    world, was_tired = World(make_level({"owl": {"hits": 8, "y": 650}})), False
    world.step(Command(serve=True))
    promised = None
    while world.status == "playing":
        forecast = Forecast(world)
        if not (shots := forecast.shots()):
            run(world, 0.1)
            continue
        zone = min(shots, key=lambda zone: shots[zone].count)
        while world.tick < forecast.tick and world.status == "playing":
            world.step(Command(forecast.places[zone]))
            was_tired |= world.prizes.owl_is_tired
        assert promised in (None, world.prizes_left)
        promised = world.prizes_left - shots[zone].count
    assert (world.status, was_tired) == ("won", True)


def test_the_solver_and_the_pace_know_the_owl():
    level = make_level({"owl": {"hits": 3}, "par": 20})
    world = World(level)
    for command in first_win(level).commands:
        world.step(command)
    assert world.status == "won"
    assert pace(level).seconds > 3


@pytest.mark.parametrize(
    ("keys", "reason"),
    [({"map": ["", "", "", "#" * 20]}, "walled in"), ({"gravity": 400}, "higher than any bear")],
)
def test_an_owl_out_of_reach_makes_a_level_unwinnable(keys, reason):
    result = first_win(make_level({"owl": slow_owl(3, y=700), **keys}))
    assert (result.verdict, result.cells) == ("unwinnable", [])
    assert result.problems[0].startswith(reason)
    assert result.problems[0].endswith(": the owl")


@pytest.mark.parametrize("hits", [0, 100, 2.5])
def test_hits_are_from_1_to_99(hits):
    with pytest.raises(LevelError, match=r"owl\.hits"):
        make_level({"owl": {"hits": hits}})
