import os
from functools import partial

import pytest
from PIL import Image, ImageChops
from pyglet.window import key

from game.level import Entry, LevelError, make_level
from game.rules import Command, World
from game.solver import Result, solve
from game.ui.menus.dialog import Dialog
from game.ui.menus.waiting import WaitingView
from game.ui.play.gif import record_gif
from game.ui.play.view import PlayView
from game.ui.play.watching import watch
from game.ui.screen import Screen
from tests.ui.desktop import frame, tap, wait_for
from tests.ui.playing import EASY, press, save, wait

pytestmark = pytest.mark.usefixtures("instant_machine")

WALLED_IN = {"map": ["#f#", "###"]}


def test_it_solves_in_the_background_then_plays_the_win(window):
    window.show_view(solving := watch(make_level(EASY), None))
    wait_for(lambda: solving.on_update(0) or window.current_view is not solving, "the solver")
    view = window.current_view
    wait(window, 5)
    assert view.world.status == "won"

    press(window, "Watch again")

    assert (window.current_view, view.world.tick) == (view, 0)


def test_it_can_be_paused_and_fast_forwarded(window):
    level = make_level({"map": ["ffff"]})
    window.show_view(watch(level, None, solve(level)))
    window.current_view.on_update(0)
    view = window.current_view
    tap(window, key.SPACE)
    wait(window, 1)
    tap(window, key.SPACE)
    window.dispatch_event("on_key_press", key.F, 0)
    wait(window, 0.5)
    assert view.world.tick == 180


def test_a_level_with_no_win_says_why(window):
    level = make_level(WALLED_IN)
    window.show_view(watch(level, None, solve(level)))
    wait(window, 0.1)
    assert isinstance(window.current_view, Dialog)
    assert "unwinnable" in window.current_view.message


def test_the_way_back_from_no_win_is_to_the_view_before_the_wait(window):
    window.show_view(watch(make_level(WALLED_IN), back := Screen()))
    wait_for(lambda: frame(window) or isinstance(window.current_view, Dialog), "the solver")
    tap(window, key.ESCAPE)
    assert window.current_view is back


def test_a_worker_that_dies_ends_the_wait_with_a_notice(window):
    window.show_view(WaitingView("Working", partial(os._exit, 1), pytest.fail, back := Screen()))
    wait_for(lambda: frame(window) or window.current_view is back, "the worker")
    assert any("try again" in notice for notice in window.notices)


def test_a_gif_shows_the_run_and_stores_only_what_moves(window, tmp_path):
    record_gif(Entry(save(tmp_path / "a.json", EASY)), out := tmp_path / "win.gif")
    with Image.open(out) as gif:
        first = gif.convert("RGB")
        gif.seek(gif.n_frames - 1)
        assert ImageChops.difference(first, gif.convert("RGB")).getbbox()
        assert out.stat().st_size < gif.n_frames * gif.width * gif.height / 20


@pytest.mark.parametrize(
    ("keys", "out", "words"),
    [
        (WALLED_IN, "win.gif", "no win"),
        (EASY, ".", "can't write"),
    ],
)
def test_a_gif_that_cannot_be_made_says_why_and_harms_nothing(window, tmp_path, keys, out, words):
    path = save(tmp_path / "a.json", keys)
    before = path.read_bytes()
    with pytest.raises(LevelError, match=words):
        record_gif(Entry(path), tmp_path / out)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_a_win_that_ripening_would_spoil_is_shown_to_its_end(window):
    """The acorns ripen long before they have had their hits, and then the bear flies otherwise."""
    legend = {"X": {"tile": "acorn", "hits": 9}}
    level = make_level({"cell": 192, "legend": legend, "map": ["XXX"]})
    world, commands = World(level, ripening=False), []
    while world.status == "playing" and world.tick < 100_000:
        commands.append(Command(world.bears[0].x + (-60, 20, 60)[world.catches % 3], serve=True))
        world.step(commands[-1])

    attempt = watch(level, None, Result("winnable", commands=commands)).attempt
    ripening = World(level)
    for command in commands:
        attempt.tick()
        ripening.step(command)

    assert (attempt.world.status, attempt.world.tick) == ("won", len(commands))
    assert (ripening.status, ripening.tick) != ("won", len(commands))


def test_a_puzzles_solution_shows_what_playing_it_shows(window):
    level = make_level({"shots": 2, "map": ["..............bb...."]})
    watched, played = watch(level, None, solve(level)).attempt, PlayView(level).attempt
    assert watched.lives() is None
    assert (watched.figures(), watched.tally()) == (played.figures(), played.tally())
