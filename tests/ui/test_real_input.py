"""The window on X11, with real keys, layouts and changes of size."""

import json
import shutil
import signal
import subprocess
import sys
import time

import pytest

from game.storage import folders
from tests.ui.desktop import wait_for

# A view from Arcade's tutorial, which also writes down what it hears.
PROGRAM = """
import sys
import arcade
from pyglet.window import key
from game.ui import GameWindow

class Tutorial(arcade.View):
    x = 0

    def on_update(self, delta_time):
        self.x += 1

    def on_draw(self):
        self.clear((self.x % 256, 0, 200))

    def on_key_press(self, symbol, modifiers):
        self.note(key.symbol_string(symbol))

    def on_text(self, text):
        self.note(text)

    def on_mouse_motion(self, x, y, dx, dy):
        self.note(f"{x:.0f},{y:.0f}")

    def on_mouse_press(self, x, y, button, modifiers):
        self.note(f"button-{button}")

    def note(self, word):
        with open(sys.argv[1], "a", encoding="utf-8") as log:
            print(word, file=log)

window = GameWindow()
window.show_view(Tutorial())
arcade.run()
"""


@pytest.fixture
def start(launch, tmp_path):
    def start(layout="us"):
        if not shutil.which("setxkbmap"):
            pytest.skip("needs setxkbmap")
        subprocess.run(["setxkbmap", "-display", launch.display, layout], check=True)
        log = tmp_path / "heard.txt"
        log.touch()
        game = launch("-c", PROGRAM, log, program=sys.executable)
        game.hears = lambda word, times=1: wait_for(
            lambda: log.read_text("utf-8").split().count(word) == times, word
        )
        return game

    return start


def size_of(game):
    window = game.find_window()
    return window and game.xdotool("getwindowgeometry", window).split()[-1]


def toggle_full_screen(game):
    before = size_of(game)
    game.key("F11")
    wait_for(lambda: size_of(game) not in (before, ""), "F11")
    game.xdotool("windowfocus", game.find_window())


def test_a_tutorial_view_is_updated_drawn_and_given_input(start):
    game, seen = start(), set()
    wait_for(lambda: seen.add(game.picture().getpixel((5, 5))) or len(seen) > 10, "frames")
    game.point(300, 200)
    game.key("a")
    assert game.hears("300,199") and game.hears("A")


def test_a_russian_key_is_named_for_its_place_and_types_its_own_letter(start):
    game = start("ru")
    game.key(39)
    assert game.hears("S") and game.hears("ы")


def test_french_digits_need_no_shift_and_letters_follow_their_labels(start):
    game = start("fr")
    game.key(10, 11, 24)
    assert game.hears("_1") and game.hears("_2") and game.hears("é") and game.hears("A")


def test_the_keypads_arrows_are_arrows_with_num_lock_off(start):
    game = start()
    game.key(83, 85, 80, 88)
    assert all(game.hears(arrow) for arrow in ("LEFT", "RIGHT", "UP", "DOWN"))


def test_it_starts_on_a_desktop_whose_dpi_is_not_a_whole_number(start, launch):
    if not shutil.which("xprop"):
        pytest.skip("needs xprop")
    resources = "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t115.2\n"
    subprocess.run(["xprop", "-display", launch.display, "-root", *resources], check=True)
    assert size_of(start()) == "1387x779"  # 120%, and then shrunk to fit


def test_the_click_that_brings_the_focus_back_is_not_heard_but_the_next_is(start):
    game = start()
    game.point(1500, -100)
    game.xdotool("windowfocus", game.xdotool("search", "--maxdepth", 0, "").strip())
    game.xdotool("mousemove", 300, 300, "windowfocus", game.id, "click", 3, "click", 1)
    assert game.hears("button-1") and game.hears("button-4", times=0)


@pytest.mark.parametrize("leaving", [None, signal.SIGTERM])
def test_a_refused_write_is_tried_again_shortly_and_on_leaving(start, leaving):
    blocker = folders.settings_file().parent
    blocker.touch()  # a file stands where the folder should be
    game = start()
    game.key("F11")
    wait_for(lambda: size_of(game) == "1600x900", "F11")
    blocker.unlink()
    if leaving:
        game.process.send_signal(leaving)
    wait_for(folders.settings_file().exists, "the retry")
    assert json.loads(folders.settings_file().read_text())["full_screen"]


def test_a_dead_key_puts_its_accent_on_the_next_letter(start):
    game = start("fr")
    game.point(300, 200)
    game.key(34, 26)
    assert game.hears("ê")
    toggle_full_screen(game)
    game.key(34, 26)
    assert game.hears("ê", times=2)


def test_a_key_let_go_in_another_window_works_at_its_next_press(start):
    game = start()
    game.point(1500, -100)
    game.xdotool("keydown", "Left")
    game.hears("LEFT")
    game.xdotool("windowfocus", game.xdotool("search", "--maxdepth", 0, "").strip())
    game.xdotool("keyup", "Left", "windowfocus", game.id)
    game.key("Left")
    assert game.hears("LEFT", times=2)


def test_the_size_outlasts_full_screen_and_a_relaunch(start):
    game = start()
    game.xdotool("windowsize", game.id, 900, 600)
    wait_for(folders.settings_file().exists, "the size to be saved")
    toggle_full_screen(game)
    time.sleep(0.7)  # long enough for the screen's size to be saved by mistake
    assert json.loads(folders.settings_file().read_text())["window_size"] == [900, 600]
    toggle_full_screen(game)
    assert size_of(game) == "900x600"
    game.kill()
    assert size_of(start()) == "900x600"


def test_a_game_that_starts_in_full_screen_comes_out_at_the_saved_size(start):
    folders.settings_file().parent.mkdir(parents=True)
    saved = {"version": 1, "full_screen": True, "window_size": [900, 600]}
    folders.settings_file().write_text(json.dumps(saved))
    game = start()
    assert size_of(game) == "1600x900"
    toggle_full_screen(game)
    assert size_of(game) == "900x600"
