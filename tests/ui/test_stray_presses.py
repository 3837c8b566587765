"""A press meant for another window, or for the screen before, does nothing."""

import pytest
from pyglet.window import key

from game.ui.screen import Screen
from tests.ui.desktop import tap


class Page(Screen):
    """Each press that it hears turns the page."""

    def __init__(self, number=1):
        super().__init__()
        self.number = number

    def turn(self):
        self.window.show_view(Page(self.number + 1))

    def on_action(self, action):
        if action == "confirm":
            self.turn()

    def on_click(self, x, y, button):
        self.turn()


class Level(Page):
    """Presses leave it on show, and its first update wins it."""

    def turn(self):
        pass

    def on_update(self, delta_time):
        super().turn()


@pytest.fixture
def game(strict_window):
    strict_window.show_view(Page())
    return strict_window


def wait(game, seconds):
    for _ in range(round(seconds * 100)):
        game.dispatch_event("on_update", 0.01)


def click(game, x=100):
    game.dispatch_event("on_mouse_press", x, 100, 1, 0)


def space(game):
    tap(game, key.SPACE)


def pad(game):
    game.dispatch_event("on_pad_input", "a", "confirm")
    game.dispatch_event("on_pad_input", "a", None)


@pytest.mark.parametrize("events", [["on_deactivate"], ["on_deactivate", "on_activate"]])
def test_the_click_that_gives_the_focus_does_nothing_and_the_next_one_counts(game, events):
    for event in events:
        game.dispatch_event(event)
    click(game)
    assert (game.current_view.number, game.focused) == (1, True)
    click(game)
    assert game.current_view.number == 2


@pytest.mark.parametrize(("pause", "press"), [(0.2, click), (0, space)])
def test_after_coming_back_by_keyboard_the_first_press_counts(game, pause, press):
    game.dispatch_event("on_deactivate")
    game.dispatch_event("on_activate")
    wait(game, pause)
    press(game)
    assert game.current_view.number == 2


@pytest.mark.parametrize(
    ("gap", "x", "page"), [(0.1, 102, 2), (0.45, 100, 2), (0.55, 100, 3), (0.1, 150, 3)]
)
def test_a_double_click_counts_once_but_a_later_click_or_one_elsewhere_counts(game, gap, x, page):
    click(game)
    wait(game, gap)
    click(game, x)
    assert game.current_view.number == page


def test_a_double_click_counts_once_however_slowly_the_next_screen_loads(game):
    click(game)
    game.dispatch_event("on_update", 3.0)
    click(game)
    assert game.current_view.number == 2


@pytest.mark.parametrize("press", [space, pad])
def test_a_quick_player_loses_no_press_in_the_menus(game, press):
    for _ in range(10):
        press(game)
        wait(game, 0.05)
    assert game.current_view.number == 11


@pytest.mark.parametrize("press", [space, pad, click])
@pytest.mark.parametrize("gap", [0.1, 0.5])
def test_tapping_through_a_win_does_nothing_until_the_player_pauses(game, press, gap):
    game.show_view(Level())
    press(game)
    for _ in range(20):
        wait(game, gap)
        press(game)
    assert game.current_view.number == 2
    wait(game, 0.6)
    press(game)
    assert game.current_view.number == 3


def test_a_player_who_was_not_tapping_can_press_as_soon_as_they_see_the_change(game):
    game.show_view(Level())
    wait(game, 0.33)
    space(game)
    assert game.current_view.number == 3


def test_a_view_can_say_that_a_press_has_changed_its_meaning_and_an_arrow_ends_the_tapping(game):
    game.ignore_late_presses()
    for _ in range(3):
        wait(game, 0.2)
        space(game)
    assert game.current_view.number == 1
    tap(game, key.RIGHT, key.SPACE)
    assert game.current_view.number == 2
