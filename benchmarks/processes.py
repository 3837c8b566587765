"""The whole program, from outside: launch time, lag, CPU and memory. It reads Linux's /proc."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks.lag import mouse_lag
from benchmarks.measure import Row
from game.storage import library
from game.ui.menus.title import DOZE_AFTER
from tests.ui.desktop import Game, virtual_display

EXIT_AT_FIRST_FRAME = """
import os, pyglet
pyglet.options.shadow_window = False
import pyglet.window.xlib
pyglet.window.xlib.XlibWindow.flip = lambda window: (pyglet.gl.glFinish(), os._exit(0))
"""
OURS = "from game.cli import main; main()"
BARE = """
import arcade
window = arcade.Window(1280, 720)
window.on_draw = window.clear
arcade.run()
"""
WATCH = 8  # s
SCREEN = "1280x720"  # LBreakoutHD fills the screen, so this makes the two windows alike
PADDLE_ROW = 674  # px from the top, through both games' paddles


def launch_time(program: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-c", EXIT_AT_FIRST_FRAME + program]
    subprocess.run(command, check=True, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def cpu_percent(pid: int) -> float:
    def used() -> float:
        user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    time.sleep(3)
    before = used()
    time.sleep(WATCH)
    return (used() - before) / WATCH * 100


def mebibytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@contextmanager
def running(command: list[str], display: str) -> Iterator[int]:
    environment = os.environ | {"DISPLAY": display, "HOME": os.environ["XDG_DATA_HOME"]}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **quiet) as process:
        try:
            time.sleep(4)
            yield process.pid
        finally:
            process.kill()


def start(display: str, *arguments: object) -> Game:
    """By itself the game would leave room on the screen for a title bar."""
    game = Game(display, *arguments)
    game.xdotool("windowsize", game.id, *SCREEN.split("x"), "sleep", 1)
    return game


def peer_figures(display: str) -> tuple[float, float, float]:
    """LBreakoutHD's CPU in its menu and in play, and its lag."""
    program = shutil.which("lbreakouthd", path=os.environ["PATH"] + ":/usr/games")
    if not program:
        raise SystemExit("This section needs lbreakouthd.")
    with running([program], display) as pid:
        in_menu = cpu_percent(pid)
        for y in (348, 312):  # New Game, and then Start Original Levels
            click = f"xdotool mousemove 96 {y} sleep 0.5 click 1 sleep 2".split()
            subprocess.run(click, env=os.environ | {"DISPLAY": display}, check=True)
        return in_menu, cpu_percent(pid), mouse_lag(display, PADDLE_ROW)


def rows() -> Iterator[Row]:
    ours, bare = zip(*((launch_time(OURS), launch_time(BARE)) for _ in range(9)), strict=True)
    yield Row("launch to the title's first frame", median(ours), "a bare window", median(bare), "s")
    with virtual_display(SCREEN) as display:
        yield from running_rows(display)


def running_rows(display: str) -> Iterator[Row]:
    with running([sys.executable, "-c", BARE], display) as pid:
        bare_memory = mebibytes(pid)
    in_menu, in_play, lag = peer_figures(display)
    menu, level = "LBreakoutHD's menu", library.campaign()[1].path

    for work, arguments, keys in [
        ("paused", ["play", level], ["space", "Escape"]),
        ("level select", [], ["Down", "Return"]),
        ("the editor", ["edit", level], []),
        ("the title, while its demo plays", [], []),
    ]:
        game = start(display, *arguments)
        game.key(*keys)
        yield Row(f"CPU: {work}", cpu_percent(game.process.pid), menu, in_menu, "%")
        if not arguments and not keys:
            time.sleep(DOZE_AFTER - WATCH)
            yield Row(
                "CPU: the title, left alone", cpu_percent(game.process.pid), menu, in_menu, "%"
            )
        game.kill()

    # The same level with a solid floor, so that the bear stays in flight with nobody playing.
    rally = Path(os.environ["XDG_DATA_HOME"], "rally.json")
    rally.write_text(json.dumps(library.campaign()[1].data() | {"floor": "solid"}))
    game, peer = start(display, "play", rally), "LBreakoutHD in play"
    game.point(640, 300)
    yield Row("mouse move to a changed picture", mouse_lag(display, PADDLE_ROW), peer, lag, "ms")
    game.key("space")
    yield Row("CPU: in play", cpu_percent(game.process.pid), peer, in_play, "%")
    yield Row("memory in play", mebibytes(game.process.pid), "a bare window", bare_memory, "MiB")
    game.kill()
