from itertools import pairwise
from random import Random

import pytest

from game.level import PICKUPS, make_level
from game.modes.aim import Aim
from game.rules import STILL, Command, Drop, World
from game.rules.events import BlownHome, Caught, Landed, Served, TileBroken
from game.solver.forecast import LONGEST_CHAIN, Forecast
from tests.random_play import random_level

MAP = ["..ff..o...##..ff..", "..aa......##..aa..", "......llll........"]
FALLING = {"x": 400, "y": 400, "vx": 90, "vy": -360}


def aimed(world):
    aim = Aim()
    for _ in range(30):
        aim.update(world)
    return aim


def assert_is_the_real_flight(shot, world, command):
    """Each point of its path is exactly where the first bear then is, with no long gap."""
    shots = []
    while not shots:
        shots = [event for event in world.step(command) if isinstance(event, Caught | Served)]
    path = []
    for _ in range(shot.ticks):
        path.append((world.bears[0].x, world.bears[0].y))
        world.step(Command(command.x))
    ticks = [0]
    for point in shot.path[:-1]:
        ticks.append(path.index(point, ticks[-1]))
    assert shot.zone == shots[0].zone
    assert max(later - earlier for earlier, later in pairwise([*ticks, shot.ticks])) <= 12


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

    assert shot.ticks > 30
    assert_is_the_real_flight(shot, world, command)
    assert shot.zone == zone


@pytest.mark.parametrize(("side", "zone"), [(-1, 1), (1, 2)])
def test_a_waiting_bear_shows_its_serve(side, zone):
    world = World(make_level({"map": MAP}))
    world.step(Command(300, side=side))

    shot = aimed(world).chosen

    assert shot.zone == zone
    assert_is_the_real_flight(shot, world, Command(300, True))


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


@pytest.mark.slow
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


def flown(world, command):
    """Catch the bear with this command, and count the prizes until the next catch or the end."""
    while not any(isinstance(event, Caught) for event in world.step(command)):
        if world.lives_lost:
            return None
    before = world.prizes_left
    world.catch_everywhere()
    while world.status == "playing" and not any(isinstance(e, Caught) for e in world.step(STILL)):
        pass
    return before - world.prizes_left


def test_a_count_is_exact_or_marked_wherever_the_bear_meets_the_end_of_the_cap():
    level = make_level({"cell": 12, "map": ["b.bb.l" * 13] * 30, "bears": [FALLING | {"y": 120}]})
    world, aim, seen = World(level), Aim(), set()
    landing = Forecast(world).bear.x
    for step in range(-80, 160):
        world.mushroom.x = landing + 92 + step / 20
        aim.update(world)
        count = flown(world.copy(), Command(world.mushroom.x))
        assert (aim.chosen and aim.chosen.count) == count
        seen.add(aim.chosen and (aim.chosen.sure, count))
    assert len({count for sure, count in seen - {None} if sure}) == 1
    assert len({count for sure, count in seen - {None} if not sure}) > 1


@pytest.mark.parametrize(
    ("pickup", "height", "sure"),
    [("rocket", 200, False), ("rocket", 600, True), ("wide", 200, True)],
)
def test_a_count_is_marked_while_a_pickup_could_still_change_the_shot(pickup, height, sure):
    world = World(make_level({"map": MAP, "bears": [FALLING]}))
    world.drops.append(Drop(480, height, (0, 0), PICKUPS[pickup]))
    assert {shot.sure for shot in aimed(world).shots.values()} == {sure}


def test_the_counts_are_shown_while_the_bear_is_still_going_up():
    world = World(make_level({"map": ["l" * 20] * 10, "bears": [{"x": 400, "y": 150, "vy": 360}]}))
    assert len(aimed(world).shots) == 4


def test_a_long_chain_of_hives_is_counted_only_in_part():
    world = World(make_level({"cell": 12, "map": ["*" * 80] * 40, "bears": [FALLING | {"y": 150}]}))
    shot = aimed(world).chosen
    assert (shot.count, shot.sure) == (LONGEST_CHAIN, False)


def test_a_set_up_is_a_best_shot_whose_next_counts_are_the_best_and_come_true():
    marked = 0
    for seed in range(40):
        random = Random(seed)
        rows = ["".join(random.choices("....lb*h", k=12)) for _ in range(3)]
        world = World(make_level({"map": rows, "bears": [FALLING | {"x": 200 + 12 * seed}]}))
        aim, real = aimed(world), {}
        for shot in aim.forecast.best_shots():
            after = world.copy()
            while not after.catches:
                after.step(Command(aim.forecast.places[shot.zone]))
            counts = {zone: each.count for zone, each in shot.then().shots().items()}
            places = shot.then().places
            assert counts == {
                zone: flown(_just_before(after, shot.then().tick), Command(places[zone]))
                for zone in places
            }
            real[shot.zone] = max(counts.values())
        if len(set(real.values())) > 1:
            assert aim.set_ups
            marked += 1
        assert all(real[zone] == max(real.values()) for zone in aim.set_ups)
    assert marked > 2


def _just_before(world, tick):
    world = world.copy()
    while world.tick < tick - 1:
        world.step(STILL)
    return world
