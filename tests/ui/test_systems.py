"""What pyglet's Windows and macOS back ends send, played to the window on any system."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet.window import key

from game.storage.settings import Settings
from game.ui import systems
from game.ui.input.keys import action_of, key_name
from game.ui.screen import Screen


@pytest.fixture
def view(window):
    window.show_view(view := Screen())
    view.on_scroll = MagicMock()
    return view


@pytest.fixture
def cocoa(monkeypatch):
    monkeypatch.setattr(systems, "SYSTEM", "darwin")
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa := MagicMock())
    cocoa.application = cocoa.NSApplication.sharedApplication()
    return cocoa


@pytest.mark.parametrize(
    ("system", "screen", "scale", "placed"),
    [
        ("win32", (1920, 1080), 1, (320, 180, 1280, 720)),
        ("win32", (1920, 1080), 1.5, (134, 75, 1102, 620)),
        ("linux", (1366, 768), 1, (89, 50, 1188, 668)),
        ("darwin", (1440, 900), 2, (80, 90, 1280, 720)),
    ],
)
def test_the_window_fits_the_screen_and_is_centred(monkeypatch, system, screen, scale, placed):
    monkeypatch.setattr(systems, "SYSTEM", system)
    screen = SimpleNamespace(x=0, y=0, width=screen[0], height=screen[1], get_scale=lambda: scale)
    assert systems.fit_on(screen, (1280, 720)) == placed


def test_on_windows_the_wheel_acts_under_the_pointer_at_150_percent(window, view, monkeypatch):
    monkeypatch.setattr(systems, "SYSTEM", "win32")
    window.dispatch_event("on_mouse_motion", 700, 300, 0, 0)
    window.dispatch_event("on_mouse_scroll", 1050, 450, 0, 1)
    view.on_scroll.assert_called_once_with(700, 300, 1)


@pytest.mark.parametrize(("code", "actions"), [(0, ["left"]), (19, ["zone 2"]), (10, [])])
def test_a_mac_key_with_no_symbol_goes_by_its_place(window, view, cocoa, code, actions):
    cocoa.application.currentEvent().type.return_value = 10  # NSKeyDown
    cocoa.application.currentEvent().keyCode.return_value = code  # ф, é and §
    window.dispatch_event("on_key_press", None, 0)
    assert list(view.held.values()) == actions
    window.dispatch_event("on_key_release", None, 0)
    assert not view.held


@pytest.mark.parametrize("event", [None, SimpleNamespace(type=lambda: 5)], ids=["none", "motion"])
def test_on_a_mac_a_program_can_send_a_key_when_no_key_is_down(window, view, cocoa, event):
    cocoa.application.currentEvent.return_value = event
    window.dispatch_event("on_key_press", key.A, 0)
    assert list(view.held.values()) == ["left"]


def test_command_q_asks_the_view_as_the_close_button_does(window, cocoa):
    asked = []

    class Unsaved(Screen):
        def on_close(self):
            asked.append(True)
            return True

    menu = cocoa.application.mainMenu().itemAtIndex_(0).submenu()
    systems._free_command_q()
    menu.itemAtIndex_().setKeyEquivalent_.assert_called_once()
    window.show_view(view := Unsaved())
    window.dispatch_event("on_key_press", key.Q, key.MOD_COMMAND)
    assert (asked, window.current_view) == ([True], view)


@pytest.mark.parametrize(("due", "sleep"), [(0.005, 0.005), (0.1, systems.LONGEST_SLEEP)])
def test_the_loop_of_an_m1_sleeps_until_something_is_due(cocoa, monkeypatch, due, sleep):
    monkeypatch.setattr(pyglet.clock, "get_sleep_time", lambda idle: due)
    cocoa.NSDate.dateWithTimeIntervalSinceNow_ = lambda seconds: seconds
    loop = MagicMock()
    step = loop.nsapp_step
    systems._let_the_loop_sleep(loop)
    loop.nsapp_step()
    step.assert_called_once()
    loop._timer.setFireDate_.assert_called_once_with(sleep)


def test_a_key_that_was_saved_by_its_code_still_works_and_has_a_name(monkeypatch):
    monkeypatch.setattr("game.ui.input.keys.sys", SimpleNamespace(platform="linux"))
    settings = Settings(keys={"left": "user_key(18)", "right": "user_key(5e)"})
    assert (action_of(key.Q, settings), key_name("left", settings)) == ("left", "Q")
    assert key_name("right", settings) == "Key 94"
