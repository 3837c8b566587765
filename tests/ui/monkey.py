"""Random clicks, keys, resizes and changes of focus, on the installed game.

The test suite runs a short one. For the long run:  uv run python -m tests.ui.monkey SECONDS
"""

import os
import sys
import time
from itertools import cycle
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.level import BUILT_IN, level_files, load_level
from game.storage import folders
from tests.ui.desktop import Game, virtual_display, wait_for

KEYS = [
    *("Left", "Right", "Up", "Down", "space", "Return", "Return", "Escape", "Tab", "Prior", "Next"),
    *("BackSpace", "Delete", "F11", "F5", "minus", *"admprfzebtw15"),
    *(f"ctrl+{letter}" for letter in "zysno"),
]
SIZES = [(1280, 720), (1280, 720), (800, 450), (500, 880), (1590, 400)]
# How to get to each screen: a command, then keys.
ROUTES = [
    ([], ["Down", "Return"]),
    ([], ["Down", "Down", "Return", "Return"]),
    (["play", "LEVEL"], []),
    (["edit", "LEVEL"], []),
    (["watch", "LEVEL"], []),
    ([], ["Up", "Up", "Return"]),
    ([], ["Up", "Up", "Up", "Return"]),
    ([], []),
]


def meddle(game, random):
    roll, spot = random.random(), (random.randrange(1280), random.randrange(720))
    if roll < 0.35:
        game.xdotool("key", random.choice(KEYS))
    elif roll < 0.45:
        game.xdotool(random.choice(["keydown", "keyup"]), random.choice(["Left", "Right", "f"]))
    elif roll < 0.8:
        game.click(*spot, random.choice([1, 1, 1, 1, 2, 3, 4, 5]))
    elif roll < 0.93:
        game.xdotool(random.choice(["mousedown", "mouseup"]), random.choice([1, 3]))
        game.point(*spot)
    elif roll < 0.96:
        game.xdotool("windowsize", game.id, *random.choice(SIZES))
    else:
        game.xdotool("windowfocus", game.xdotool("search", "--maxdepth", 0, "").strip())
        game.xdotool("windowfocus", game.id)


def rampage(display, route, seed, moves):
    """The game must keep a quiet terminal, still answer a key, and have lost no level."""
    level = folders.my_levels() / f"level-{seed}.json"
    level.parent.mkdir(parents=True, exist_ok=True)
    level.write_bytes(level_files(BUILT_IN)[seed % 30].read_bytes())
    folders.settings_file().unlink(missing_ok=True)
    arguments, keys = route
    count, random = len(every_level()), Random(seed)
    with patch.dict(os.environ, PATH=f"{mock_file_manager()}{os.pathsep}{os.environ['PATH']}"):
        game = Game(display, *(level if a == "LEVEL" else a for a in arguments))
    try:
        game.key(*keys)
        for _ in range(moves):
            if game.process.poll() is None:  # it may find Quit
                meddle(game, random)
        game.xdotool("keyup", "Left", "Right", "f")
        game.xdotool("mouseup", 1, "mouseup", 3)
        wait_for(lambda: game.process.poll() == 0 or answers(game), "an answer to F11")
    finally:
        game.kill()
    assert len(every_level()) >= count
    assert not level.exists() or load_level(level).name


def every_level():
    """The editor can rename a level, or move it to the deleted ones."""
    return level_files(folders.my_levels()) + level_files(folders.deleted())


def mock_file_manager():
    """A folder with an xdg-open that does nothing."""
    opener = folders.my_levels().with_name("xdg-open")
    opener.write_text("#!/bin/sh\n")
    opener.chmod(0o755)
    return opener.parent


def answers(game):
    """F11 works on every screen, and is saved."""
    folders.settings_file().unlink(missing_ok=True)
    game.xdotool("windowfocus", game.xdotool("search", "--name", "^Bear Bounce$").strip())
    game.key("F11")
    time.sleep(0.5)
    return folders.settings_file().exists()


if __name__ == "__main__":
    with virtual_display() as display, TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
        end = time.monotonic() + float(sys.argv[1])
        for seed, route in enumerate(cycle(ROUTES)):
            print(f"seed {seed}: {route}", flush=True)
            rampage(display, route, seed, moves=400)
            if time.monotonic() > end:
                break
