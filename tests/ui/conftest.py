"""Windows for tests, on a virtual display of their own on Linux, and elsewhere on the desktop."""

import os
import signal
import sys
from contextlib import nullcontext

import pyglet
import pytest

from tests.ui.desktop import Game, virtual_display

os.environ["PYGLET_AUDIO"] = "silent"
pyglet.options.audio = ("silent",)
pyglet.options.shadow_window = False  # so that its key names can be imported with no display
try:
    import arcade  # noqa: F401
except ImportError as error:
    pytest.skip(f"tests/ui needs the OpenGL libraries: {error}", allow_module_level=True)
pyglet.options.dpi_scaling = "real"  # one pixel to a unit, on a Retina or a 150% screen too


def pytest_collection_modifyitems(items):
    for item in items:
        if {"window", "launch"} & set(item.fixturenames):
            item.add_marker("window")
        if "launch" in item.fixturenames:
            item.add_marker("slow")  # it starts the installed game


@pytest.fixture(scope="session")
def _window():
    with virtual_display() if sys.platform == "linux" else nullcontext() as display:
        if display:
            os.environ["DISPLAY"] = display
        from game.ui.launch import NoWindowError, open_window

        try:
            window = open_window()
        except NoWindowError as error:
            pytest.skip(str(error))
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # the window's handler would end one test
        window._enable_event_queue = False  # as in the loop, each event is handled at once
        window.set_size(1280, 720)
        yield window
        window.close()


@pytest.fixture
def window(_window, home, monkeypatch):
    """The game's window in this process, with no view, and fresh settings and progress.

    Drive it through `window.dispatch_event`, and `tap` and `frame` from desktop.py.
    No press counts as stray, so a test can press at once. `strict_window` has the real rule.
    """
    if sys.platform != "linux":  # there, the virtual display has a clipboard of its own
        copied = [""]
        monkeypatch.setattr(_window, "set_clipboard_text", copied.append)
        monkeypatch.setattr(_window, "get_clipboard_text", lambda: copied[-1])
    _window.open_saves()
    _window.focused, _window.pointer, _window.device = True, None, "mouse"
    _window.strays = type(_window.strays)()
    _window.strays.is_stray = lambda click_at=None: False
    yield _window
    _window.quit()


@pytest.fixture
def strict_window(window):
    """The window as players have it, which ignores stray presses. Only frames move its clock."""
    del window.strays.is_stray
    return window


@pytest.fixture
def launch(home, _window):  # which skips if no window can open
    """`launch("play", path)` starts the installed game, for real mouse and key events."""
    games = []
    with virtual_display() as display:

        def launch(*arguments, **options):
            games.append(Game(display, *arguments, **options))
            return games[-1]

        launch.display = display
        yield launch
        for game in games:
            game.kill()


@pytest.fixture
def instant_machine(monkeypatch):
    """However busy this machine is, the game's clock never drops a tick to keep up."""
    monkeypatch.setattr("game.modes.clock.perf_counter", lambda: 0)
