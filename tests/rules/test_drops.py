"""Ripening."""

from random import Random

from pytest import approx

from game.rules import Command, tuning
from game.rules.events import Caught, FruitCaught, Ripened
from game.solver.pace import casual_player
from tests.scenes import bear, only, run, run_until, scene


def walled_off(prizes, ripening=True, **keys):
    """The prizes are in reach, but the bear only ever bounces under a ledge."""
    rows = [prizes, "#" * 18]
    return scene(bear(100, 300, 0, 360), rows=rows, floor="solid", ripening=ripening, **keys)


def test_the_last_few_prizes_ripen_soon():
    world = walled_off("lll")
    run_until(world, Ripened)
    assert world.tick / 120 == approx(tuning.RIPEN_WAIT_WHEN_FEW, abs=0.1)


def test_many_prizes_ripen_later_and_one_by_one():
    world = walled_off("l" * 20)
    assert len(only(Ripened, run_until(world, Ripened))) == 1
    assert world.tick / 120 == approx(tuning.RIPEN_WAIT, abs=0.1)


def test_nothing_ripens_with_ripening_off_or_before_the_serve():
    assert not only(Ripened, run(walled_off("l", ripening=False), 40))
    assert not only(Ripened, run(scene(rows=["l"], ripening=True), 40))


def test_fruit_counts_when_it_is_caught_and_pays_less_than_a_hit():
    world = walled_off("f")
    run_until(world, Ripened)
    assert world.prizes_left == 1
    run_until(world, FruitCaught)
    assert (world.status, world.score) == ("won", 1)


def test_missed_fruit_falls_again():
    world = walled_off("f")
    run_until(world, Ripened)
    run(world, 3, Command(x=960))
    assert (world.prizes_left, len(world.drops)) == (1, 1)
    run_until(world, FruitCaught, Command(x=100))


def test_nothing_ripens_until_par_is_lost():
    world = walled_off("l", par=1)
    assert not only(Ripened, run(world, 30, Command(x=900)))
    assert world.within_par
    run_until(world, Caught, Command(x=world.bears[0].x, serve=True))
    world.catches = 2
    run_until(world, Ripened, seconds=1)


def test_a_prize_that_no_bear_could_reach_never_ripens():
    world = scene(bear(600, 300, 0, 360), rows=["#l#", "###"], floor="solid", ripening=True)
    assert not only(Ripened, run(world, 40))
    assert (world.status, world.prizes.unreachable()) == ("playing", {(0, 1)})


def test_a_level_with_a_closed_orbit_still_ends():
    # The bear travels 1240 by 620, so it only ever lands on four spots.
    keys = {"field": {"width": 1284, "height": 724}, "ripening": True}
    world = scene(bear(642, 82, 360, 360), rows=["l..................l"], **keys)
    for command, _ in zip(casual_player(world, Random(0)), range(60 * 120), strict=False):
        world.step(command)
    assert world.status == "won"
