"""Random clicks, keys, pastes, resizes and changes of focus, on the installed game.

The test suite runs a short one. For the long run:  uv run python -m tests.ui.monkey SECONDS
"""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import cycle
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.level import BUILT_IN, level_files, load_level, share_code
from game.storage import folders
from tests.ui.desktop import Game, virtual_display, wait_for

KEYS = [
    *("Left", "Right", "Up", "Down", "space", "Return", "Return", "Escape", "Tab", "Prior", "Next"),
    *("BackSpace", "Delete", "F11", "F5", "minus", *"admprfzebtwhvo15"),
    *(f"ctrl+{letter}" for letter in "zysnovv"),
    "ctrl+shift+s",
]
SIZES = [(1280, 720), (1280, 720), (800, 450), (500, 880), (1590, 400)]
TINY = {"map": ["l" * 20], "speed": 1500, "floor": "solid", "cell": 48, "bears": [{"radius": 90}]}
PUZZLE = {"map": ["....l....l...."], "shots": 3, "speed": 1500}
DUEL = {"owl": {"hits": 2, "y": 200}, "speed": 1500}
SURE_WIN = PUZZLE | {"map": ["l"], "mushroom": {"zones": [{"slope": 0}] * 2}}
PASTES = [
    *map(share_code, (TINY, PUZZLE, DUEL, {}, {"map": ["~"]})),
    *(share_code(PUZZLE)[:-5], json.dumps(TINY), "", "honey", "熊\n\t{", "x" * 5000),
]
# Saved runs that resume on each of the expedition's screens.
RUN = {"seed": "honey", "depth": 2, "score": 500, "lives": 2, "stock": 9}
EXPEDITIONS = {
    "in a run": RUN | {"level": {"map": ["l"], "speed": 1500}},
    "power choice": RUN | {"offers": ["split", "burst", "bees"], "powers": [["split"] * 3] * 4},
    "owl": RUN | {"depth": 15, "level": DUEL},
    "owl beaten": RUN | {"depth": 16, "beat_owl_at": 15, "offers": ["split", "burst", "bees"]},
    "last life": RUN | {"lives": 1, "stock": 0, "level": {"map": ["h" * 20], "speed": 3000}},
}
# How to get to each screen: a command, then keys.
ROUTES = {
    "title": ([], []),
    "levels": ([], ["Down", "Return"]),
    "play": (["play", "LEVEL"], []),
    "editor": (["edit", "LEVEL"], []),
    "puzzles": ([], ["Down", "Down", "Return"]),
    "puzzle": (["play", share_code(PUZZLE)], []),
    "daily": (["daily"], []),
    "another": ([], ["Down", "Down", "Return", "Left", "Up", "Return"]),
    "expedition": ([], ["Down", "Down", "Down", "Return"]),
    **dict.fromkeys(EXPEDITIONS, (["expedition"], [])),
    "packs": (["play", "ZIP"], ["Escape", "Up", "Return"]),
    "open": (["edit", "LEVEL"], ["ctrl+o"]),
    "save as": (["edit", "LEVEL"], ["ctrl+shift+s"]),
    "results": (["play", share_code(SURE_WIN)], ["space"]),
    "watch": (["watch", "LEVEL"], []),
    "guide": ([], ["Escape", "Left", "Return"]),
    "settings": ([], [*["Down"] * 5, "Return"]),
}


def furnish(seed, start):
    """Fill the user's folders. Returns a level in them, and files to drop on the window."""
    mine, data = folders.my_levels(), folders.my_levels().parent
    level, pack = mine / f"level-{seed}.json", data / "from a friend"
    for path, keys in (pack / "1.json", TINY), (pack / "2.json", PUZZLE), (pack / "3.json", [0]):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(keys))
    shutil.copytree(pack, mine / "Forêt", copy_function=shutil.copy, dirs_exist_ok=True)
    corrected = data / "Forêt"  # a pack whose name is taken
    shutil.copytree(pack, corrected, copy_function=shutil.copy, dirs_exist_ok=True)
    (corrected / "3.json").write_text(json.dumps(DUEL))
    level.write_bytes(level_files(BUILT_IN)[seed % 30].read_bytes())
    saved = {"version": 1, "run": EXPEDITIONS.get(start), "best": [RUN | {"lives": 0}]}
    folders.expeditions_file().write_text(json.dumps(saved))
    zipped = shutil.make_archive(pack, "zip", pack)
    return level, [zipped, pack, corrected, pack / "3.json", data / "gone"]


@contextmanager
def copied(display, text):
    """Another program holds `text` on the clipboard."""
    script = (
        "import pyglet, sys; window = pyglet.window.Window(visible=False);"
        "window.set_clipboard_text(sys.argv[1]); print(flush=True); pyglet.app.run(None)"
    )
    command, environment = [sys.executable, "-c", script, text], os.environ | {"DISPLAY": display}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as program:
        try:
            program.stdout.readline()
            yield
        finally:
            program.kill()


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
    level, (zipped, *_) = furnish(seed, route)
    folders.settings_file().unlink(missing_ok=True)
    (arguments, keys), files = ROUTES[route], {"LEVEL": level, "ZIP": zipped}
    count, random = len(every_level()), Random(seed)
    with patch.dict(os.environ, PATH=f"{mock_file_manager()}{os.pathsep}{os.environ['PATH']}"):
        game = Game(display, *(files.get(word, word) for word in arguments))
    try:
        game.key(*keys)
        with copied(display, PASTES[seed % 6]):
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
            rampage(display, route, seed, moves=150)
            if time.monotonic() > end:
                break
