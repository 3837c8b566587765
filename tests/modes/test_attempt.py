import pytest

from game.level import make_level
from game.modes import Attempt
from game.modes.replay import Replay, replaying
from game.rules import Command
from game.solver import solve

LEVEL = make_level({"map": ["h" * 20]})


@pytest.fixture(autouse=True)
def instant_machine(monkeypatch):
    monkeypatch.setattr("game.modes.clock.perf_counter", lambda: 0)


def bot(world):
    return Command(world.bears[0].x + 20, serve=True)


def test_the_run_is_the_same_at_any_frame_rate():
    ends = set()
    for rate in (30, 60, 120, 240):
        attempt = Attempt(LEVEL, bot)
        for _ in range(10 * rate):
            attempt.update(1 / rate)
        ends.add((attempt.world.tick, attempt.world.bears[0].x, attempt.world.catches))
    assert len(ends) == 1


def test_a_pause_stops_time_and_play_comes_back_slowly():
    attempt = Attempt(LEVEL, bot)
    attempt.tick()
    attempt.pause()
    assert (attempt.update(0.1), attempt.world.tick) == ([], 1)
    attempt.resume()
    attempt.update(0.1)
    assert 1 < attempt.world.tick < 7


def test_while_held_only_the_mushroom_moves_until_a_serve():
    commands = [Command(300)]
    level = make_level({"map": ["l"], "bears": [{"x": 100, "y": 400, "vy": -100}]})
    attempt = Attempt(level, lambda world: commands[-1])
    attempt.hold()
    attempt.update(0.1)
    assert (attempt.world.tick, attempt.world.mushroom.x) == (0, 300)
    commands.append(Command(serve=True))
    attempt.update(0.1)
    assert attempt.world.tick == 11


@pytest.mark.parametrize(
    ("lives_lost", "catches", "par", "stars"),
    [
        (0, 5, 5, (True, True, True)),
        (1, 4, 5, (True, False, True)),
        (1, 5, 5, (True, False, False)),
        (2, 0, 5, (True, False, False)),
        (2, 0, None, (True, False, True)),
        (0, 6, 5, (True, True, False)),
        (0, 99, None, (True, True, True)),
    ],
)
def test_a_win_earns_its_stars(lives_lost, catches, par, stars):
    attempt = Attempt(make_level({"map": ["l"], "par": par}), bot)
    assert attempt.record().stars == (False, False, False)
    world = attempt.world
    world.status, world.lives_lost, world.catches = "won", lives_lost, catches
    assert attempt.record().stars == stars


def test_a_replay_of_the_solvers_commands_wins():
    level = make_level({"map": ["ffff"]})
    replay = Replay(level, replaying(solve(level).commands))
    for _ in range(600):
        replay.update(0.1)
    assert replay.world.status == "won"
