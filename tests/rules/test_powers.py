"""Each power, then how they stack and combine. A map's last row is the first that a bear meets."""

from itertools import combinations_with_replacement
from pathlib import Path
from random import Random

import pytest

from game.level import PICKUPS, POWERS, make_level
from game.rules import Command, World
from game.rules.events import Caught, FreeCatch, PowerHit, Sprang, TwinLeft
from game.rules.reach import out_of_reach
from game.solver.forecast import Forecast
from game.solver.pace import casual_player
from tests.scenes import bear, only, run, run_until, scene, velocity

COLUMN = 4  # of the drawn map, where the bear goes up
MARGIN = "." * 6  # which puts that column at x = 504
WALL = ["lllllllll"] * 3


def launch(powers, rows, slope=0, **keys):
    """A bear has just left a zone with these powers. A far prize keeps the level going."""
    zones = [{"slope": 0}, {"slope": slope, "powers": powers.split()}]
    rows = [MARGIN + row for row in rows]
    rows[0] = "l" + rows[0][1:]
    world = scene(bear(504, 100, vy=-360), rows=rows, mushroom={"zones": zones}, **keys)
    run_until(world, Caught)
    return world


def land(world):
    world.catch_everywhere()
    events = []
    while not only(Caught, events) and world.status == "playing":
        events += world.step(Command())
    return events


def left_after(powers, rows, **keys):
    """The map after one flight."""
    world = launch(powers, rows, **keys)
    land(world)
    return [
        "".join(
            character if (row, len(MARGIN) + column) in world.grid else "."
            for column, character in enumerate(text)
        )
        for row, text in enumerate(rows)
    ]


def prizes_taken(world):
    return len(world.layout.prizes) - world.prizes_left


SCENES = {
    "": (WALL, ["lllllllll", "lllllllll", "llll.llll"]),
    "pierce": (["....l"] * 4, ["....l", ".....", ".....", "....."]),
    "pierce pierce": (["....l"] * 6, ["....l", *["....."] * 5]),
    "burst": (WALL, ["lllllllll", "lll...lll", "lll...lll"]),
    "heavy": (["....l", "....l", "....h", "....h"], ["....l", *["....."] * 3]),
    "steep": (["...ll"] * 9, ["...ll", *["...l."] * 8]),
    "sweep": (["l" * 14] * 2, ["l" * 14, "............ll"]),
    "sweep sweep": (["l" * 14] * 2, ["l" * 14, "." * 14]),
    "bees": (["l..l..ll.", "....l...."], ["l........", "........."]),
    "spring": (WALL, ["lllllllll", "llll.llll", "llll.llll"]),
    "spring spring": (WALL, ["llll.llll"] * 3),
    "spring spring spring": (["....l"] * 4, ["....l", *["....."] * 3]),
    "thunder": (["l.ll.ll.l"], ["l.......l"]),
    "thunder thunder": (["llll.llll....l"], [".............l"]),
    # Together
    "heavy burst": (["..hhhhh"] * 2, ["..h...h"] * 2),
    "heavy sweep": (["hhhhhhhhh"], ["........."]),
    "pierce thunder": (["l.lllll.l"], ["l.......l"]),
    "pierce burst": (
        ["...lll", "...lll", "...lll", "......", "...lll"],
        ["...l.l", *["......"] * 4],
    ),
    "spring bees": (["l...l.lll", "...lll..."], ["l.....lll", "........."]),
    "sweep steep": (WALL, ["llll.llll", "llll.llll", "........."]),
}


@pytest.mark.parametrize("powers", SCENES)
def test_what_one_flight_leaves(powers):
    before, after = SCENES[powers]
    assert left_after(powers, before) == after


def test_a_power_lasts_for_one_flight_and_belongs_to_its_zone():
    world = launch("burst", ["lllllllll"] * 4)
    run(world, 0.1)
    run_until(world, Caught, Command(540))  # on the plain zone
    before = prizes_taken(world)
    land(world)
    assert (before, prizes_taken(world)) == (6, 7)


def test_a_serve_takes_the_powers_of_its_zone():
    zones = [{"slope": 0}, {"slope": 0, "powers": ["sweep"]}]
    world = scene(rows=["l" * 20], mushroom={"zones": zones})
    world.step(Command(464, serve=True, side=1))
    land(world)
    assert prizes_taken(world) == 15


def test_powers_that_hit_from_afar_only_crack_a_honeypot_and_spare_stones_and_logs():
    world = launch("sweep", [".#h=l=h#."])
    land(world)
    assert (prizes_taken(world), list(world.prizes.damage.values())) == (1, [1, 1])


def test_a_hive_that_a_power_hits_bursts():
    assert left_after("sweep", ["ll.......", ".*..l...."]) == ["........."] * 2


def test_only_a_heavy_bear_breaks_a_log_and_none_breaks_a_stone():
    assert left_after("heavy", ["....="]) == ["....."]
    assert left_after("pierce", ["....="]) == ["....="]
    assert left_after("heavy pierce", ["....#"]) == ["....#"]


def test_berries_do_not_use_up_a_power():
    assert left_after("burst", ["...lll", "......", "....b."]) == ["......"] * 3


@pytest.mark.parametrize(("powers", "score"), [("", 3), ("golden", 30), ("golden golden", 57)])
def test_golden_multiplies_the_points(powers, score):
    world = launch(powers, ["....f"])
    land(world)
    assert world.score == score


def test_golden_multiplies_what_other_powers_take():
    world = launch("golden burst", ["...lll"])
    land(world)
    assert world.score == 10 * (1 + 2 + 3)


@pytest.mark.parametrize(
    ("powers", "slope"),
    [
        ("steep", 0.75),
        ("steep steep", 0.5625),
        ("glide", 1.5),
        ("glide glide", 2),
        ("steep glide", 1.125),
    ],
)
def test_slopes_multiply_up_to_the_widest(powers, slope):
    assert velocity(launch(powers, ["."], slope=1).bears[0]) == pytest.approx((360 * slope, 360))


@pytest.mark.parametrize(("powers", "hits"), [("glide", 1), ("glide glide", 2)])
def test_a_gliding_bear_hits_a_prize_from_each_of_its_first_wall_bounces(powers, hits):
    world = launch(powers, ["lllllllll", "#########"], slope=2, field={"height": 1400})
    assert len(only(PowerHit, land(world))) == prizes_taken(world) == hits


def test_a_twin_mirrors_the_bear_and_leaves_without_costing_a_catch_or_a_life():
    world = launch("split", ["."], slope=0.5)
    run(world, 0.5)
    assert [velocity(each) for each in world.bears] == [(180, 360), (-180, 360)]
    assert len(only(TwinLeft, land(world))) == 1
    assert (world.catches, world.lives_lost) == (2, 0)


def test_a_twin_does_not_save_a_missed_bear():
    world = launch("split", ["."], slope=0.5)
    run(world, 5, Command(80))
    assert world.lives_lost == 1


@pytest.mark.parametrize("twins", range(1, 7))
def test_every_twin_goes_its_own_way(twins):
    world = launch("split " * twins, ["."], slope=0.5)
    run(world, 0.5)
    assert len({round(each.vx) for each in world.bears}) == 1 + twins
    assert {each.vy for each in world.bears} == {360}


def test_a_twin_strikes_with_the_bears_powers():
    world = launch("split burst", [".lllllll."], slope=0.15)
    assert len(only(PowerHit, land(world))) == 2
    assert prizes_taken(world) == 6


def test_only_the_bear_itself_springs_and_thunders():
    world = launch("split spring thunder", ["h.......h"], slope=0.05)
    events = land(world)
    assert [event.bear for event in only(Sprang, events)] == [0]
    assert len(only(PowerHit, events)) == 1


@pytest.mark.parametrize(
    ("powers", "berries", "free"),
    [("clover", 1, False), ("clover", 2, True), ("clover clover", 1, True), ("", 9, False)],
)
def test_clover_makes_the_catch_after_a_rich_flight_free(powers, berries, free):
    world = launch(powers, [".", *["....b"] * berries])
    assert bool(only(FreeCatch, land(world))) == free
    assert world.catches == 2 - free


def test_a_twins_prizes_count_for_clover():
    world = launch("split clover", [".", "..b...b.."], slope=0.2)
    assert only(FreeCatch, land(world))
    assert prizes_taken(world) == 2


@pytest.mark.parametrize("pair", list(combinations_with_replacement(POWERS, 2)), ids="+".join)
def test_the_forecast_is_the_flight_with_any_two_powers(pair):
    zones = [{"slope": -1}, {"slope": 0.5, "powers": pair}]
    rows = ["", "..lah*lfalhlf*hal..", "..lhbllo..ollbhl...", "...==l.lllll.l=="]
    world = scene(bear(504, 150, vy=-700), rows=rows, mushroom={"zones": zones}, speed=700)
    shot = Forecast(world).shot_at(480)
    run_until(world, Caught)
    land(world)
    assert shot.sure
    assert set(shot.taken) == {cell for cell in world.layout.prizes if cell not in world.grid}
    assert shot.points == world.score


@pytest.mark.parametrize("power", POWERS)
def test_a_prize_that_a_power_takes_is_never_called_out_of_reach(power):
    zones = [{"slope": slope, "powers": [power] * 2} for slope in (-1, -0.5, 0.5, 1)]
    rows = ["#f#f=", "###==", "lllll"]
    keys = {"map": rows, "field": {"width": 240, "height": 340}, "speed": 900}
    level = make_level(keys | {"mushroom": {"width": 80, "zones": zones}})
    world = World(level, ripening=False, endless_lives=True)
    for _, command in zip(range(2000), casual_player(world, Random(0)), strict=False):
        world.step(command)
    doomed = [cell for cells in out_of_reach(level).values() for cell in cells]
    assert prizes_taken(world) >= 5
    assert [cell for cell in doomed if cell not in world.grid] == []


def test_the_manual_has_every_powers_own_words():
    page = (Path(__file__).parents[2] / "docs" / "expedition.md").read_text(encoding="utf-8")
    assert [name for name in POWERS if f"| `{name}` | {POWERS[name].about} |" not in page] == []


def test_a_bear_that_sticks_beside_a_wall_has_no_power_left_to_use_on_it():
    zones = [{"slope": -1, "powers": ["glide"]}] * 2
    world = scene(bear(22.01, 100, vy=-360), rows=["l"], mushroom={"zones": zones})
    world.bears[0].begin_flight(0, world.mushroom.powers[0])
    world.timers.start(PICKUPS["sticky"], 0)
    assert not only(PowerHit, run_until(world, Caught, Command(0)))
    assert world.bears[0].stuck
