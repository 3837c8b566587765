"""Input reaches the top screen as actions, and an idle screen is not drawn."""

import gc
import json
from types import SimpleNamespace

import arcade
import pytest
from pyglet.math import Vec2
from pyglet.window import key

from game.storage import folders
from game.ui import style
from game.ui.screen import Screen
from game.ui.widgets.camera import letterbox
from tests.ui.desktop import frame, scroll, tap


@pytest.fixture
def heard(window):
    heard = []

    class Listener(Screen):
        def on_action(self, action):
            heard.append(action)

        def on_release(self, action):
            heard.append(f"not {action}")

        def on_deactivate(self):
            super().on_deactivate()
            heard.append("blur")

    window.show_view(Listener())
    return heard


def test_losing_focus_lets_go_of_held_keys(window, heard):
    window.dispatch_event("on_key_press", key.LEFT, 0)
    window.dispatch_event("on_deactivate")
    assert (heard, window.current_view.held) == (["left", "not left", "blur"], {})


def test_two_keys_for_one_action_hold_it_until_both_are_up(window, heard):
    window.dispatch_event("on_key_press", key.LEFT, 0)
    tap(window, key.A)
    assert heard == ["left"]


def test_a_rebound_key_takes_over(window, heard):
    window.settings.change(lambda settings: settings.bind("left", "Q"))
    tap(window, key.A, key.Q)
    assert heard == ["left", "not left"]


def test_m_mutes_and_is_saved(window, heard):
    tap(window, key.M)
    assert json.loads(folders.settings_file().read_text())["muted"] is True


def test_a_gamepad_plugged_in_later_is_heard_and_lets_go_when_unplugged(window, heard):
    from pyglet.input import Controller

    device = SimpleNamespace(name="pad", get_controls=list, open=lambda *arguments: None)
    pad = Controller(device, {"name": "pad", "guid": "0"})
    window.gamepads.on_connect(pad)
    pad.dispatch_event("on_button_press", pad, "a")
    pad.dispatch_event("on_button_release", pad, "a")
    pad.dispatch_event("on_stick_motion", pad, "leftstick", Vec2(-0.9, 0.2))
    window.gamepads.on_disconnect(pad)
    assert heard == ["confirm", "not confirm", "left", "not left"]


def test_the_canvas_is_letterboxed_and_the_pointer_follows(window, heard):
    window.set_size(1000, 450)
    try:
        window.dispatch_event("on_mouse_motion", 100, 450, 0, 0)
        assert (letterbox().lbwh, window.pointer) == ((100, 0, 800, 450), (0, 720))
    finally:
        window.set_size(1280, 720)


def test_a_pad_that_is_plugged_in_again_counts_each_press_once(window, heard):
    from pyglet.input import Controller

    device = SimpleNamespace(name="pad", get_controls=list, open=lambda *arguments: None)
    pad = Controller(device, {"name": "pad", "guid": "0"})
    window.gamepads.on_connect(pad)
    window.gamepads.on_disconnect(pad)
    window.gamepads.on_connect(pad)
    presses = []
    window.push_handlers(on_pad_input=lambda *press: presses.append(press))
    pad.dispatch_event("on_button_press", pad, "a")
    window.pop_handlers()
    assert presses == [("a", "confirm")]


def test_the_bars_are_cleared_every_frame(window, heard):
    window.set_size(1280, 600)
    frame(window)
    window.clear(arcade.color.RED, viewport=(0, 0, 1280, 600))
    window.dispatch_event("on_draw")
    assert arcade.get_pixel(5, 300)[:3] == arcade.get_pixel(1275, 300)[:3] == style.BARS
    window.set_size(1280, 720)


def test_a_trackpads_small_scrolls_add_up_to_one_step(window, heard):
    window.current_view.on_scroll = lambda x, y, step: heard.append(step)
    for _ in range(20):
        scroll(window, 5, 5, -0.05)
    assert heard == [-1]


def drawn_in(window, seconds):
    """How many frames Arcade draws while its clock runs for so long."""
    frames = []
    window.push_handlers(on_draw=lambda: frames.append(1))
    while seconds > 0:
        seconds -= window._update_rate
        window._dispatch_frame(window._update_rate)
    window.pop_handlers()
    return len(frames)


def test_a_still_view_is_seldom_drawn_until_there_is_input(window, heard, monkeypatch):
    monkeypatch.setattr("game.ui.window.monotonic", lambda: window._awake_until + 1)
    assert drawn_in(window, 3) <= 3
    window.dispatch_event("on_mouse_motion", 5, 5, 0, 0)
    assert window._update_rate <= 1 / 60


@pytest.mark.parametrize(("monitor", "rate"), [(144, 144), (0, 60)])
def test_any_other_view_is_drawn_at_the_monitors_rate(window, monkeypatch, monitor, rate):
    monkeypatch.setattr(window.screen, "get_mode", lambda: SimpleNamespace(rate=monitor))
    monkeypatch.delitem(vars(window), "_refresh_rate")
    window._set_rates(moving=False)
    window.show_view(arcade.View())
    assert drawn_in(window, 0.249) == rate / 4


def test_closing_asks_the_views_further_back(window):
    class Unsaved(Screen):
        def on_close(self):
            return True

    window.show_view(view := Screen(back=Screen(back=Unsaved())))
    window.dispatch_event("on_close")
    assert window.current_view is view
    window.show_view(Screen(back=Screen()))
    window.dispatch_event("on_close")
    assert window.current_view is None


def test_the_garbage_collector_leaves_out_what_was_loaded_before_the_window_opened(window):
    assert gc.get_freeze_count() > 0
    assert not any(each is arcade.Sprite for each in gc.get_objects())
