import pytest

from game.level import make_level
from game.rules import Command, World
from game.rules.events import Caught, Served
from game.ui.stage.aim import Aim

MAP = ["..ff..o...##..ff..", "..aa......##..aa..", "......llll........"]
FALLING = {"x": 400, "y": 400, "vx": 90, "vy": -360}


def aimed(world, reach=1.5):
    aim = Aim()
    aim.update(world, reach)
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
    command = Command(aimed(world).landing.x + 60 - 40 * zone)
    world.step(command)

    shot = aimed(world).shot

    assert len(shot.path) > 30
    assert (shot.zone, shot.path) == real_flight(world, command, len(shot.path))
    assert shot.zone == zone


@pytest.mark.parametrize(("side", "zone"), [(-1, 1), (1, 2)])
def test_a_waiting_bear_shows_its_serve(side, zone):
    world = World(make_level({"map": MAP}))
    world.step(Command(300, side=side))

    shot = aimed(world).shot

    assert (zone, shot.path) == real_flight(world, Command(300, serve=True), len(shot.path))


def test_a_kept_line_follows_the_cap_as_a_fresh_one_would():
    world, aim = World(make_level({"map": MAP, "bears": [FALLING]})), Aim()
    zones = set()
    for x in range(360, 600, 3):
        world.step(Command(x))
        aim.update(world, 1.5)
        assert aim.shot == aimed(world).shot
        zones.add(aim.shot and aim.shot.zone)
    assert zones == {None, 0, 1, 2, 3}


def test_a_miss_shows_where_the_bear_will_land_and_no_line():
    world = World(make_level({"map": MAP, "bears": [FALLING]}))
    world.step(Command(100))

    aim = aimed(world)

    assert aim.shot is None
    assert aim.landing.x == pytest.approx(400 + (400 - 92) / 4, abs=2)


def test_the_line_ends_at_the_prize_that_it_will_strike():
    world = World(make_level({"map": ["f" * 20]}))
    assert aimed(world).shot.target == (816 + 24 - 48, 696)


def test_the_line_can_be_long_short_or_off():
    world = World(make_level({"map": MAP}))
    assert len(aimed(world, 1.5).shot.path) > 2 * len(aimed(world, 0.25).shot.path)
    assert aimed(world, 0).shot is None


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
