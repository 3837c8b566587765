from random import Random

import pytest

from game.level import make_level
from game.modes.aim import Aim
from game.rules import Command, World
from game.rules.events import BlownHome, Caught, Landed, Served, TileBroken
from tests.random_play import random_level

MAP = ["..ff..o...##..ff..", "..aa......##..aa..", "......llll........"]
FALLING = {"x": 400, "y": 400, "vx": 90, "vy": -360}


def aimed(world):
    aim = Aim()
    for _ in range(9):
        aim.update(world)
    return aim


def real_flight(world, command, ticks):
    """The zone of the next shot, and the first bear's centre from then on."""
    shots = []
    while not shots:
        shots = [event for event in world.step(command) if isinstance(event, Caught | Served)]
    path = []
    for _ in range(ticks):
        path.append((world.bears[0].x, world.bears[0].y))
        world.step(Command(command.x))
    return shots[0].zone, path


@pytest.mark.parametrize("zone", range(4))
@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"gravity": 300, "speed": 600},
        {"owl": {"y": 250}},
        {"bears": [FALLING, {"x": 300, "y": 200, "vx": 50, "vy": 120}]},
    ],
    ids=["plain", "gravity", "owl", "two bears"],
)
def test_the_line_is_the_flight_that_follows(keys, zone):
    world = World(make_level({"map": MAP, "bears": [FALLING], **keys}))
    command = Command(aimed(world).forecast.bear.x + 60 - 40 * zone)
    world.step(command)

    shot = aimed(world).chosen

    assert len(shot.path) > 30
    assert (shot.zone, shot.path[:-1]) == real_flight(world, command, len(shot.path) - 1)
    assert shot.zone == zone


@pytest.mark.parametrize(("side", "zone"), [(-1, 1), (1, 2)])
def test_a_waiting_bear_shows_its_serve(side, zone):
    world = World(make_level({"map": MAP}))
    world.step(Command(300, side=side))

    shot = aimed(world).chosen

    assert (zone, shot.path[:-1]) == real_flight(world, Command(300, True), len(shot.path) - 1)


def test_a_kept_line_follows_the_cap_as_a_fresh_one_would():
    world, aim = World(make_level({"map": MAP, "bears": [FALLING]})), Aim()
    zones = set()
    for x in range(360, 600, 3):
        world.step(Command(x))
        aim.update(world)
        assert aim.chosen == aimed(world).chosen
        zones.add(aim.chosen and aim.chosen.zone)
    assert zones == {None, 0, 1, 2, 3}


def test_a_miss_shows_where_the_bear_will_land_and_no_line():
    world = World(make_level({"map": MAP, "bears": [FALLING]}))
    world.step(Command(100))

    aim = aimed(world)

    assert aim.chosen is None
    assert aim.forecast.bear.x == pytest.approx(400 + (400 - 82) / 4)


def test_every_zone_that_a_wall_leaves_free_has_a_count():
    world = World(make_level({"map": MAP, "bears": [{"x": 60, "y": 300, "vy": -360}]}))
    assert sorted(aimed(world).shots) == [0, 1]


def check_counts(level, seed, ticks):
    """Play with a wandering mushroom. Returns how many sure counts met the flight that followed."""
    world, aim, random = World(level), Aim(), Random(seed)
    promised, taken, checked = None, [], 0
    while world.tick < ticks and world.status == "playing":
        aim.update(world, zone := random.randrange(8))
        command = Command(random.uniform(0, level.field.width), zone=zone)
        if world.mushroom.waiting and not level.shots:
            command = Command(serve=True)
        elif aim.forecast and aim.forecast.places and aim.forecast.tick - world.tick < 3:
            places = list(aim.forecast.places.values())
            command = Command(places[world.catches * 7 % len(places)], zone=zone)
        shown = aim.chosen if command.x in (None, world.mushroom.x) or level.shots else None
        for event in world.step(command):
            number = getattr(event, "bear", None)
            if promised and isinstance(event, TileBroken) and number in promised.paths:
                taken += [event.cell] * event.tile.prize
            ends = isinstance(event, Caught | Landed | BlownHome)
            if promised and ends and number == next(iter(promised.paths)):
                assert taken == promised.taken
                promised, checked = None, checked + 1
            if isinstance(event, Caught | Served) and shown and number in shown.paths:
                promised, taken = shown if shown.sure else None, []
        if not any(promised and bear.number in promised.paths for bear in world.bears):
            promised = None
    return checked


def test_a_sure_count_is_what_the_flight_takes_with_gifts_gusts_powers_and_ripening():
    zones = [
        {"slope": -1, "powers": ["split", "bees"]},
        {"slope": 0, "powers": ["spring"]},
        {"slope": 1, "powers": ["burst", "pierce", "thunder"]},
    ]
    rows = ["?h?l?h?l?h?l?h", "l?b?a?b?l?b?a?", "##..o....o..##"]
    levels = [
        make_level({"map": rows, "speed": 700, "lives": 99, "seed": seed, **keys})
        for seed in range(2)
        for keys in ({}, {"owl": {}}, {"mushroom": {"zones": zones}}, {"gravity": 300})
    ]
    assert sum(check_counts(level, 0, 3000) for level in levels) > 40


def test_a_sure_count_is_right_in_random_levels():
    levels = [random_level(seed, toy=False) for seed in range(60)]
    few = [level for level in levels if sum(bear.count for bear in level.bears) < 3]
    assert sum(check_counts(level, 0, 600) for level in few) > 40


def test_aiming_leaves_the_world_alone():
    level = make_level({"map": MAP, "bears": [{"count": 9}]})
    world, untouched = World(level), World(level)
    for _ in range(200):
        aimed(world)
        assert world.step(Command()) == untouched.step(Command())
    assert [(b.x, b.y) for b in world.bears] == [(b.x, b.y) for b in untouched.bears]


def test_in_a_crowd_only_one_bear_is_played_ahead(monkeypatch):
    world = World(make_level({"bears": [{"radius": 8, "count": 1000}]}))
    sizes, step = [], World.step
    monkeypatch.setattr(World, "step", lambda w, c: sizes.append(len(w.bears)) or step(w, c))
    aimed(world)
    assert set(sizes) == {1}
