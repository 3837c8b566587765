"""Opening the window. With no way to open one, the game says so in one sentence."""

import os
import subprocess
import sys

import pytest

from tests.cli.test_commands import bear_bounce
from tests.ui.desktop import PATIENCE, virtual_display

NAME_THE_FIRST_VIEW = """
import arcade
from game.level import make_level
from game.ui import GameWindow
from game.ui import PlayView

window = GameWindow()
window.show_view(PlayView(make_level({"map": ["f"]})))
arcade.schedule_once(lambda _: arcade.exit(), 0.3)
arcade.run()
print(type(window.current_view).__name__)
"""


def assert_one_sentence(done, words):
    assert (done.returncode, done.stderr.count("\n"), done.stdout) == (1, 1, "")
    assert words in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display():
    assert_one_sentence(bear_bounce(), "needs a display")


@pytest.mark.window
def test_no_opengl_3_3():
    with virtual_display() as display:
        assert_one_sentence(
            bear_bounce(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1"), "OpenGL 3.3"
        )


@pytest.mark.window
def test_a_window_that_opens_under_the_pointer_does_not_start_paused():
    with virtual_display() as display:
        command, environment = [sys.executable, "-c", NAME_THE_FIRST_VIEW], {"DISPLAY": display}
        printed = subprocess.check_output(command, env=os.environ | environment, timeout=PATIENCE)
    assert printed == b"PlayView\n"


@pytest.mark.parametrize("command", ["play", "watch"])
def test_a_level_that_is_wrong_from_the_start_is_reported_in_the_terminal(tmp_path, command):
    (tmp_path / "a.json").write_text('{"sped": 1}')
    assert_one_sentence(bear_bounce(command, tmp_path / "a.json"), 'Did you mean "speed"?')


def test_a_driver_that_lacks_a_function_gets_the_same_advice(monkeypatch):
    from pyglet.gl.lib import MissingFunctionException

    from game.ui.launch import NoWindowError, open_window

    def old_driver():
        raise MissingFunctionException("glGenVertexArrays is not exported")

    monkeypatch.setattr("game.ui.window.GameWindow", old_driver)
    with pytest.raises(NoWindowError, match="update your graphics driver"):
        open_window()


def test_with_no_terminal_a_drivers_complaints_stay_out_of_the_error_box(monkeypatch, capsys):
    from pyglet.gl import ContextException

    from game.ui.launch import NoWindowError, open_window

    def old_driver():
        print("Error happened while querying of limits", file=sys.stderr)
        raise ContextException

    monkeypatch.setattr("game.ui.window.GameWindow", old_driver)
    monkeypatch.setattr(sys, "__stderr__", None)
    with pytest.raises(NoWindowError):
        open_window()
    assert capsys.readouterr().err == ""
