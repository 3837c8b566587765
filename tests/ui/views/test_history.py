import pytest

from game.level import make_level
from game.rules import Command, World
from game.ui.views import history
from game.ui.views.history import History


def rally(world, moments, catches):
    while world.catches < catches:
        world.step(Command(world.bears[0].x + 20, serve=True))
        moments.note(world)


def test_each_rewind_goes_back_to_before_one_more_catch():
    world = World(make_level({}))
    moments = History(world)
    rally(world, moments, 3)

    last, earlier = moments.rewind(), moments.rewind()

    assert (last.catches, earlier.catches) == (2, 1)
    assert last.bears[0].vy < 0
    assert 60 <= world.tick - last.tick <= 90


def test_a_miss_can_be_rewound():
    world = World(make_level({"bears": [{"x": 100, "y": 600, "vy": -300}]}))
    moments = History(world)
    while not world.lives_lost:
        world.step(Command())
        moments.note(world)

    before = moments.rewind()

    assert before.lives_lost == 0
    assert before.bears[0].y > 100


def test_there_is_nothing_to_rewind_before_the_serve():
    assert History(World(make_level({}))).rewind() is None


@pytest.mark.parametrize(("limit", "value", "kept"), [("MOMENTS", 4, 4), ("BEARS", 3, 3)])
def test_the_history_is_bounded(monkeypatch, limit, value, kept):
    monkeypatch.setattr(history, f"MOST_{limit}", value)
    world = World(make_level({}))
    moments = History(world)
    rally(world, moments, 9)
    assert len(moments.moments) == kept
