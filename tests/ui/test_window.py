"""Input reaches the top screen as actions, and an idle screen is not drawn."""

import json
from types import SimpleNamespace

import pytest
from pyglet.math import Vec2
from pyglet.window import key

from game.storage import folders
from game.ui.camera import letterbox
from tests.ui.desktop import tap


@pytest.fixture
def heard(window):
    from game.ui.screen import Screen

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
