"""What pyglet's Windows and macOS back ends send, played to the window on any system."""

import ast
import inspect
import re
from pathlib import Path
from types import SimpleNamespace

import pyglet
import pytest
from pyglet.window import key

from game.storage.settings import Settings
from game.ui import systems
from game.ui.input.keys import action_of, key_name
from game.ui.screen import Screen

X11 = "window/__init__.py", "window/xlib/*.py", "display/xlib.py", "libs/x11/xlib.py"
COCOA = "app/cocoa.py", "window/cocoa/*.py"
# AppKit's own methods, which pyglet passes on without naming them. Only a Mac can check these.
APPKIT = {
    "mainMenu",
    "itemAtIndex_",
    "submenu",
    "numberOfItems",
    "setKeyEquivalent_",
    "setFireDate_",
}
PYTHON = {"clear", "clock", "get_sleep_time", "ljust", "schedule_once", "search"}


@pytest.mark.parametrize(
    ("function", "sources"),
    [
        ("mend_x11_dpi", X11),
        ("before_full_screen", X11),
        ("_mend_x11_keys", X11),
        ("_mend_x11_drops", X11),
        ("_mend_x11_clipboard", X11),
        ("key_symbol", COCOA),
        ("_mac_application", COCOA),
        ("_free_command_q", COCOA),
        ("_let_the_loop_sleep", COCOA),
    ],
)
def test_each_name_that_is_patched_or_called_is_in_pyglets_source(function, sources):
    files = (file for pattern in sources for file in Path(pyglet.__path__[0]).glob(pattern))
    words = {word for file in files for word in re.findall(r"\w+", file.read_text("utf-8"))}
    used = ast.walk(ast.parse(inspect.getsource(getattr(systems, function))))
    names = {node.attr for node in used if isinstance(node, ast.Attribute)}
    assert names and names - APPKIT - PYTHON - words == set()


@pytest.fixture
def view(window):
    window.show_view(view := Screen())
    view.scrolls = []
    view.on_scroll = lambda *scroll: view.scrolls.append(scroll)
    return view


@pytest.fixture
def mac(monkeypatch):
    """Its `event` is the one that Cocoa is handling."""
    mac = SimpleNamespace(event=None, currentEvent=lambda: mac.event)
    monkeypatch.setattr(systems, "SYSTEM", "darwin")
    monkeypatch.setattr(systems, "_mac_application", lambda: mac)
    return mac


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
    assert view.scrolls == [(700, 300, 1)]


def test_on_a_mac_the_wheel_is_turned_the_right_way_again(window, view, mac):
    source = Path(pyglet.__path__[0], "window/cocoa/pyglet_view.py").read_text("utf-8")
    assert "dy = -nsevent.deltaY()" in source and "scroll_x, scroll_y = getMouseDelta(" in source
    window.dispatch_event("on_mouse_scroll", 700, 300, 0, -1)
    assert view.scrolls == [(700, 300, 1)]


def test_on_windows_vsync_is_turned_on_again_after_pyglet_turns_it_off(window, monkeypatch):
    intervals = []
    monkeypatch.setattr(systems, "SYSTEM", "win32")
    monkeypatch.setattr(window.context, "set_vsync", intervals.append)
    monkeypatch.setattr("arcade.Window.set_vsync", lambda self, on: self.context.set_vsync(0))
    window.set_vsync(True)
    assert intervals == [0, True]


class WindowsClipboard:
    """Like pyglet, it keeps one UTF-16 unit for each character, and drops the text when busy."""

    def __init__(self, busy_for):
        self.busy_for, self.text = busy_for, "old"

    def set_clipboard_text(self, text):
        self.busy_for -= 1
        if self.busy_for < 0:
            kept = (text + "\0").encode("utf-16-le")[: 2 * (len(text) + 1)]
            self.text = (kept.decode("utf-16-le", "replace") + "junk").partition("\0")[0]

    def get_clipboard_text(self):
        return self.text


@pytest.mark.parametrize(("busy_for", "works"), [(0, True), (2, True), (99, False)])
def test_on_windows_a_copy_is_whole_or_is_said_to_have_failed(window, monkeypatch, busy_for, works):
    clipboard, text = WindowsClipboard(busy_for), "🐻🍄🐻 seed"
    monkeypatch.setattr(systems, "SYSTEM", "win32")
    monkeypatch.setattr(window, "set_clipboard_text", clipboard.set_clipboard_text)
    monkeypatch.setattr(window, "get_clipboard_text", clipboard.get_clipboard_text)
    assert window.copy(text, "Copied.") == works
    (notice,) = window.notices
    assert clipboard.text == (text if works else "old")
    assert notice.startswith("Copied." if works else "Can't copy")


@pytest.mark.parametrize(("code", "actions"), [(0, ["left"]), (19, ["zone 2"]), (10, [])])
def test_a_mac_key_with_no_symbol_goes_by_its_place(window, view, mac, code, actions):
    mac.event = SimpleNamespace(type=lambda: 10, keyCode=lambda: code)  # ф, é or § goes down
    window.dispatch_event("on_key_press", None, 0)
    assert list(view.held.values()) == actions
    window.dispatch_event("on_key_release", None, 0)
    assert not view.held


@pytest.mark.parametrize("event", [None, SimpleNamespace(type=lambda: 5)], ids=["none", "motion"])
def test_on_a_mac_a_program_can_send_a_key_when_no_key_is_down(window, view, mac, event):
    mac.event = event
    window.dispatch_event("on_key_press", key.A, 0)
    assert list(view.held.values()) == ["left"]


def test_command_q_asks_the_view_as_the_close_button_does(window):
    asked = []

    class Unsaved(Screen):
        def on_close(self):
            asked.append(True)
            return True

    window.show_view(view := Unsaved())
    window.dispatch_event("on_key_press", key.Q, key.MOD_COMMAND)
    assert (asked, window.current_view) == ([True], view)


def test_control_command_f_asks_for_full_screen_and_control_f_does_not(window, view, monkeypatch):
    asked = []
    monkeypatch.setattr(window, "_set_full_screen", asked.append)
    monkeypatch.setattr("game.ui.window.FALSE_MOTION", 0)  # or the next test's pointer is ignored
    for modifiers in key.MOD_CTRL, key.MOD_COMMAND, key.MOD_CTRL | key.MOD_COMMAND:
        window.dispatch_event("on_key_press", key.F, modifiers)
    assert (asked, view.held) == ([True], {})


@pytest.mark.parametrize(("due", "sleep"), [(0.005, 0.005), (0.1, systems.LONGEST_SLEEP)])
def test_the_loop_of_an_m1_sleeps_until_something_is_due(monkeypatch, due, sleep):
    calls, dates = [], SimpleNamespace(dateWithTimeIntervalSinceNow_=float)
    monkeypatch.setattr(pyglet.clock, "get_sleep_time", lambda idle: due)
    monkeypatch.setattr(systems, "import_module", lambda name: SimpleNamespace(NSDate=dates))
    timer = SimpleNamespace(setFireDate_=calls.append)
    loop = SimpleNamespace(nsapp_step=lambda: calls.append("step"), _timer=timer)
    systems._let_the_loop_sleep(loop)
    loop.nsapp_step()
    assert calls == ["step", sleep]


def test_a_key_that_was_saved_by_its_code_still_works_and_has_a_name(monkeypatch):
    monkeypatch.setattr("game.ui.input.keys.sys", SimpleNamespace(platform="linux"))
    settings = Settings(keys={"left": "user_key(18)", "right": "user_key(5e)"})
    assert (action_of(key.Q, settings), key_name("left", settings)) == ("left", "Q")
    assert key_name("right", settings) == "Key 94"
