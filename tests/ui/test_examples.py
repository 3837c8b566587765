"""The programs in examples/ run as they are written. first_bounce.py has tests of its own."""

import runpy
from pathlib import Path

import arcade
import pytest
from pyglet.window import key

from game.ui.play.results import ResultsView
from tests.ui.desktop import tap
from tests.ui.playing import wait

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(window, instant_machine, tmp_path, monkeypatch):
    """Five seconds of the test window stand in for a new window and its loop."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.ui.window.GameWindow", lambda: window)
    monkeypatch.setattr(arcade, "run", lambda: wait(window, 5))
    return lambda name: runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")


def test_the_bot_catches_the_bear(run):
    world = run("bot")["view"].world
    assert (world.catches, world.lives_lost) == (1, 0)


def test_the_bot_that_reads_the_counts_wins(run, capsys):
    assert run("bot_with_no_window")["world"].status == "won"
    assert "has won" in capsys.readouterr().out


def test_the_star_is_drawn_at_its_place_and_at_every_frame_while_the_bear_waits(run, window):
    run("own_sprite")
    window.current_view.on_draw()
    red, green, blue, _ = arcade.get_image().getpixel((160 + 200, 720 - 300))
    assert red > 240 and green > 180 and blue < 120
    assert window.current_view.animating


def test_the_time_attack_shows_its_clock_and_ends_in_its_own_words(run, window):
    view = run("time_attack")["view"]
    assert view.attempt.figures()["Time left"] == "55 s"
    tap(window, key.SPACE)
    while view.world.status == "playing":
        view.attempt.tick()
    wait(window, 1)
    assert isinstance(window.current_view, ResultsView)
    assert (view.world.lives_lost, view.world.tick) == (1, 55 * 120)
    assert view.attempt.heading() == "Out of time"
