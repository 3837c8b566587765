"""The one-file lesson plays by the game's own rules."""

import runpy
import sys
from pathlib import Path

import pytest
from pyglet.window import key

from game.physics import zones
from tests.ui.desktop import frame, tap, wait_for

LESSON = Path(__file__).parents[2] / "examples/first_bounce.py"


@pytest.fixture
def view(window):
    window.show_view(view := runpy.run_path(str(LESSON))["GameView"]())
    frame(window)
    return view


def play_until(view, condition):
    for _ in range(600):
        view.on_update(1 / 60)
        if condition():
            return
    pytest.fail("it never happened")


def catch(window, view, offset):
    window.dispatch_event("on_mouse_motion", view.bear.center_x - offset, 0, 0, 0)
    tap(window, key.SPACE)
    play_until(view, lambda: view.catches)


@pytest.mark.parametrize(("offset", "slope"), [(-60, -1), (-20, -0.5), (20, 0.5), (60, 1)])
def test_each_quarter_gives_its_shot_and_the_bear_turns_that_way(window, view, offset, slope):
    catch(window, view, offset)
    view.on_update(1 / 60)
    assert (view.vx / view.vy, view.catches) == (slope, 1)
    assert view.bear.angle * slope > 0


def test_changing_the_games_zone_rule_changes_it(window, view, monkeypatch):
    monkeypatch.setattr(zones, "zone_at", lambda x, cap, slopes: 0)
    catch(window, view, 60)
    assert view.vx / view.vy == -1


@pytest.mark.parametrize(
    ("place", "before", "after"),
    [
        ((5, 300), (-90, 80), (90, 80)),
        ((1115, 300), (90, 80), (-90, 80)),
        ((500, 715), (90, 80), (90, -80)),
        ((5, 715), (-90, 80), (90, -80)),
    ],
)
def test_an_edge_turns_the_bear_round_once(view, place, before, after):
    view.bear.position, (view.vx, view.vy) = place, before
    for _ in range(2):
        view.on_update(1 / 60)
        assert (view.vx, view.vy) == after


def test_berries_grow_again_and_a_miss_ends_the_game_but_keeps_the_best(window, view):
    catch(window, view, 20)
    for berry in view.berries:
        berry.position = view.bear.position
    view.on_update(1 / 60)
    assert (view.picked, len(view.berries)) == (8, 8)
    view.bear.position, view.vx, view.vy = (100, 100), 0, -400
    play_until(view, lambda: view.vy == 0)
    window.dispatch_event("on_mouse_press", 5, 5, 1, 0)
    assert (view.catches, view.picked, view.best, view.vy < 0) == (0, 0, 8, True)


def test_as_a_program_it_is_steered_by_the_real_mouse_and_keys(launch):
    game = launch(LESSON, program=sys.executable)

    def has_cap_at(x):
        red, green, _ = game.picture().getpixel((x, 682))[:3]
        return red > green + 20

    game.point(700, 300)
    wait_for(lambda: has_cap_at(730), "the mushroom to follow the pointer")
    assert not has_cap_at(30)
    game.xdotool("keydown", "Left")
    wait_for(lambda: has_cap_at(30), "the mushroom to reach the left edge")
    game.xdotool("keyup", "Left")
