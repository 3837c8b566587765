import pytest
from pyglet.window import key

from game.level import make_level
from game.modes import Attempt
from game.modes.replay import Replay
from game.rules import Command
from game.storage import folders, library
from game.ui.play.level_view import LevelView
from game.ui.play.results import ResultsView
from game.ui.play.view import PlayView
from tests.ui.desktop import frame, tap, wait_for
from tests.ui.playing import DOOMED, EASY, press, save, wait

pytestmark = pytest.mark.usefixtures("instant_machine")


def win(window, path):
    window.show_view(LevelView(library.entry_for(path)))
    tap(window, key.SPACE)
    wait(window, 3)
    assert isinstance(window.current_view, ResultsView)
    return window.current_view


@pytest.mark.parametrize(
    ("lost", "catches", "par", "words"),
    [
        (0, 5, 5, ("No life lost", "Within par of 5\n5 catches")),
        (1, 6, 5, ("1 life lost", "Over par of 5\n6 catches and 1 miss")),
        (2, 1, 5, ("2 lives lost", "Par forgives one miss\n1 catch and 2 misses")),
        (2, 1, None, ("2 lives lost", "No par to beat\n1 catch")),
    ],
)
def test_each_star_has_its_reason(lost, catches, par, words):
    attempt = Attempt(make_level({"par": par}), lambda world: Command())
    attempt.world.lives_lost, attempt.world.catches = lost, catches
    assert tuple(star.reason for star in attempt.stars()[1:]) == words


def test_next_takes_the_place_of_the_level_just_won(window):
    first, second = (save(folders.my_levels() / f"{name}.json", EASY) for name in "ab")
    win(window, first)
    press(window, "Next")
    assert (window.current_view.source.entry.path, window.current_view.back) == (second, None)


def test_a_broken_next_level_is_not_offered(window):
    save(folders.my_levels() / "b.json", {"lives": 0})
    results = win(window, save(folders.my_levels() / "a.json", EASY))
    assert "Next" not in [button.caption for button in results.menu.widgets]


def test_a_serve_pressed_too_late_does_not_dismiss_the_results(strict_window):
    strict_window.show_view(LevelView(make_level(EASY)))
    while not isinstance(strict_window.current_view, ResultsView):
        tap(strict_window, key.SPACE)
        frame(strict_window, 0.1)
    tap(strict_window, key.SPACE)
    assert isinstance(strict_window.current_view, ResultsView)


def test_the_results_come_to_rest(window, tmp_path):
    results = win(window, save(tmp_path / "a.json", EASY))
    wait(window, 2)
    assert not results.animating


def test_the_end_of_a_pack_is_celebrated_and_so_is_the_last_level_left(window):
    pack = folders.my_levels() / "trio"
    paths = [save(pack / f"{seed}.json", {**EASY, "seed": seed}) for seed in range(3)]
    finales = [win(window, paths[index]).finale for index in (0, 2, 1, 1)]
    end = "You reached the end of trio, with {} of 9 stars."
    assert finales == ["", end.format(6), end.format(9), ""]


def test_show_me_plays_the_solvers_win_after_a_loss_and_comes_back(window):
    window.show_view(LevelView(make_level({**DOOMED, "bears": [{"x": 200, "y": 600, "vy": -400}]})))
    tap(window, key.SPACE)
    wait(window, 3)
    results = window.current_view

    press(window, "Show me")
    wait_for(lambda: window.current_view.on_update(0) or type(window.current_view) is PlayView)

    replay = window.current_view
    assert isinstance(replay.attempt, Replay)
    while window.current_view is replay:
        replay.on_update(0.1)
    assert replay.world.status == "won"
    wait(window, 0.5)
    press(window, "Back")
    assert window.current_view is results


@pytest.mark.parametrize(("par", "offered"), [(0, True), (1, False)])
def test_show_me_is_offered_after_a_win_only_if_par_was_missed(window, par, offered):
    bears = [{"x": 500, "y": 200, "vy": -900}]
    window.show_view(LevelView(make_level({**EASY, "par": par, "bears": bears})))
    tap(window, key.SPACE)
    wait(window, 3)
    assert ("Show me" in [button.caption for button in window.current_view.menu.widgets]) == offered


def test_the_card_after_a_loss_has_three_buttons(window, tmp_path):
    results = win(window, save(tmp_path / "a.json", DOOMED))
    assert [button.caption for button in results.menu.widgets] == ["Retry", "Show me", "Quit"]
