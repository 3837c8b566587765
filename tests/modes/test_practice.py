import pytest

from game.level import make_level
from game.modes import practice
from game.modes.practice import Practice
from game.rules import Command


def rally(catches):
    attempt = Practice(make_level({}), lambda world: Command(world.bears[0].x + 20, serve=True))
    while attempt.world.catches < catches:
        attempt.tick()
    return attempt


def test_each_rewind_goes_back_to_before_one_more_catch():
    attempt = rally(3)
    now = attempt.world.tick

    attempt.rewind()
    last = attempt.world
    attempt.rewind()

    assert (last.catches, attempt.world.catches) == (2, 1)
    assert last.bears[0].vy < 0
    assert 60 <= now - last.tick <= 90


def test_a_miss_costs_no_life_and_can_be_rewound():
    level = make_level({"lives": 1, "map": ["l"], "bears": [{"x": 100, "y": 600, "vy": -300}]})
    attempt = Practice(level, lambda world: Command())
    while not attempt.world.lives_lost:
        attempt.tick()
    assert (attempt.world.status, attempt.world.lives, attempt.lives()) == ("playing", 1, None)

    attempt.rewind()

    assert (attempt.world.lives_lost, attempt.held) == (0, True)
    assert attempt.world.bears[0].y > 100


def test_there_is_nothing_to_rewind_before_the_serve():
    attempt = rally(0)
    world = attempt.world
    attempt.rewind()
    assert attempt.world is world


@pytest.mark.parametrize(("limit", "kept"), [("CHECKPOINTS", 4), ("BEARS_KEPT", 3)])
def test_the_history_is_bounded(monkeypatch, limit, kept):
    monkeypatch.setattr(practice, f"MOST_{limit}", kept)
    assert len(rally(9).checkpoints) == kept
