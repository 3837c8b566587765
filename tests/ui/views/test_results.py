import pytest
from pyglet.window import key

from game.level import make_level
from game.rules import World
from game.storage import folders, library
from game.ui.views.play import PlayView
from game.ui.views.results import ResultsView, reasons
from tests.ui.desktop import tap
from tests.ui.views.playing import EASY, press, save, wait

pytestmark = pytest.mark.usefixtures("instant_machine")


def win(window, path):
    window.push(PlayView(path))
    tap(window, key.SPACE)
    wait(window, 3)
    assert isinstance(window.top, ResultsView)
    return window.top


@pytest.mark.parametrize(
    ("lost", "catches", "par", "words"),
    [
        (0, 5, 5, ("No life lost", "Within par of 5\n5 catches")),
        (1, 6, 5, ("1 life lost", "Over par of 5\n6 catches")),
        (2, 1, None, ("2 lives lost", "No par to beat\n1 catch")),
    ],
)
def test_each_star_has_its_reason(lost, catches, par, words):
    world = World(make_level({"par": par}))
    world.lives_lost, world.catches = lost, catches
    assert reasons(world)[1:] == words


def test_next_takes_the_place_of_the_level_just_won(window):
    first, second = (save(folders.my_levels() / f"{name}.json", EASY) for name in "ab")
    win(window, first)
    press(window, "Next")
    assert [screen.path for screen in window.screens] == [second.resolve()]


def test_a_broken_next_level_leaves_the_results_up(window):
    save(folders.my_levels() / "b.json", {"lives": 0})
    results = win(window, save(folders.my_levels() / "a.json", EASY))
    press(window, "Next")
    assert window.top is results


def test_a_serve_pressed_too_late_does_not_dismiss_the_results(window, tmp_path):
    window.push(PlayView(save(tmp_path / "a.json", EASY)))
    while not isinstance(window.top, ResultsView):
        tap(window, key.SPACE)
        window.top.update(1 / 60)
    tap(window, key.SPACE)
    assert isinstance(window.top, ResultsView)


def test_the_results_come_to_rest(window, tmp_path):
    results = win(window, save(tmp_path / "a.json", EASY))
    wait(window, 2)
    assert not results.animating


def test_the_last_level_is_celebrated_and_so_is_the_last_one_left(window, tmp_path, monkeypatch):
    paths = [save(tmp_path / f"{name}.json", EASY) for name in "abc"]
    monkeypatch.setattr(library, "campaign", lambda: paths)
    finales = [win(window, paths[index]).finale for index in (0, 2, 1, 1)]
    assert finales == [False, True, True, False]
