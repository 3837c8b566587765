"""A virtual X display, and the installed game running on it."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

PATIENCE = 60  # s


@contextmanager
def virtual_display(size="1600x900"):
    if sys.platform != "linux":
        pytest.skip("needs X11")
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        pytest.skip(f"window tests need {' and '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def wait_for(condition, what="the game"):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


class Game:
    def __init__(self, display, *arguments, program=None):
        self.display, self._environment = display, os.environ | {"DISPLAY": display}
        command = [program or Path(sys.executable).with_name("bear-bounce"), *map(str, arguments)]
        self.process = subprocess.Popen(command, env=self._environment, stderr=subprocess.PIPE)
        self.id = wait_for(self.find_window, "the window")
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)
        wait_for(lambda: self.picture().getbbox(), "the first frame")

    def find_window(self):
        assert self.process.poll() is None, self.process.stderr.read().decode()
        return self.xdotool("search", "--onlyvisible", "--name", "^Bear Bounce$").strip()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def key(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def point(self, x, y):
        """On the canvas, so y is up."""
        self.xdotool("mousemove", round(x), round(720 - y))

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", button)

    def picture(self):
        from PIL import ImageGrab

        return ImageGrab.grab((0, 0, 1280, 720), xdisplay=self.display)

    def kill(self):
        """Stop the game, and fail if it has written anything to the terminal."""
        if not self.process.stderr.closed:
            self.process.kill()
            assert self.process.communicate()[1].decode() == ""


def tap(window, *symbols):
    """Press and release keys in the in-process window."""
    for symbol in symbols:
        window.dispatch_event("on_key_press", symbol, 0)
        window.dispatch_event("on_key_release", symbol, 0)


def frame(window, seconds=1 / 60):
    """One turn of Arcade's loop, in the in-process window."""
    window.dispatch_event("on_update", seconds)
    window.draw(seconds)


def scroll(window, x, y, notches):
    """Point, then turn the wheel. On Windows the game goes by where the pointer last moved to."""
    window.dispatch_event("on_mouse_motion", x, y, 0, 0)
    window.dispatch_event(
        "on_mouse_scroll", x, y, 0, -notches if sys.platform == "darwin" else notches
    )
