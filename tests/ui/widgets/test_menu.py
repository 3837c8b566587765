import pytest
from pyglet.window import key

from tests.ui.desktop import frame, tap


@pytest.fixture
def values(window):
    """A screen with a text field above a slider."""
    from arcade.types import LBWH

    from game.ui.screen import Screen
    from game.ui.widgets import Slider, TextField

    values, screen = {"name": "old", "size": 5}, Screen()

    def bound(name):
        return lambda: values[name], lambda value: values.update({name: value})

    screen.menu.add(TextField(LBWH(100, 400, 400, 40), "Name", *bound("name")))
    screen.menu.add(Slider(LBWH(100, 300, 400, 40), "Size", 0, 10, 1, *bound("size")))
    window.show_view(screen)
    return values


def test_typing_replaces_the_text_and_m_does_not_mute(window, values):
    tap(window, key.ENTER, key.M)
    window.dispatch_event("on_text", "mex")
    window.dispatch_event("on_text_motion", key.MOTION_BACKSPACE)
    frame(window, 0)
    tap(window, key.ENTER)
    assert (values["name"], window.settings.value.muted) == ("me", False)


def with_control(window, *symbols):
    for symbol in symbols:
        window.dispatch_event("on_key_press", symbol, key.MOD_CTRL)


def test_a_field_has_the_usual_shortcuts_for_selecting_copying_and_deleting_words(window, values):
    field = window.current_view.menu.focus
    tap(window, key.ENTER)
    window.dispatch_event("on_text", "big brown bear ")
    with_control(window, key.BACKSPACE)
    assert field.typed == "big brown "
    window.dispatch_event("on_text_motion", key.MOTION_PREVIOUS_WORD)
    with_control(window, key.DELETE, key.A, key.C)
    assert field.typed == window.get_clipboard_text() == "big  "
    window.dispatch_event("on_text", "cub")
    with_control(window, key.X)
    assert (field.typed, window.get_clipboard_text()) == ("cub", "big  ")
    with_control(window, key.A, key.X, key.V, key.V)
    assert field.typed == "cubcub"


def test_escape_gives_up_typing_and_stays_on_the_screen(window, values):
    screen = window.current_view
    tap(window, key.ENTER)
    window.dispatch_event("on_text", "new")
    tap(window, key.ESCAPE)
    assert (values["name"], window.current_view) == ("old", screen)


def test_a_slider_steps_by_key_and_stops_at_its_end_when_dragged_past_it(window, values):
    tap(window, key.DOWN, key.LEFT)
    assert values["size"] == 4
    window.dispatch_event("on_mouse_press", 400, 320, 1, 0)
    window.dispatch_event("on_mouse_drag", 1200, 50, 0, 0, 1, 0)
    assert values["size"] == 10
