"""The whole program, from outside: launch time, idle CPU and memory. It reads Linux's /proc."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import Row
from game.storage import library
from game.ui.views.title import DOZE_AFTER
from tests.ui.desktop import Game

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


def rows() -> Iterator[Row]:
    ours, bare = zip(*((launch_time(OURS), launch_time(BARE)) for _ in range(9)), strict=True)
    yield Row("launch to the title's first frame", median(ours), "a bare window", median(bare), "s")

    with subprocess.Popen([sys.executable, "-c", BARE], stderr=subprocess.DEVNULL) as process:
        time.sleep(5)
        bare_memory = mebibytes(process.pid)
        process.kill()
    peer, peer_cpu = "LBreakoutHD is not installed", float("nan")
    if program := shutil.which("lbreakouthd", path=os.environ["PATH"] + ":/usr/games"):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(
            program, env=os.environ | {"HOME": os.environ["XDG_DATA_HOME"]}, **quiet
        ) as process:
            peer, peer_cpu = "LBreakoutHD's menu", cpu_percent(process.pid)
            process.kill()

    level = library.campaign()[-1].path
    for work, arguments, keys in [
        ("paused", ["play", level], ["space", "Escape"]),
        ("level select", [], ["Down", "Return"]),
        ("the editor", ["edit", level], []),
        ("the title, while its demo plays", [], []),
    ]:
        game = Game(os.environ["DISPLAY"], *arguments)
        game.key(*keys)
        yield Row(f"CPU: {work}", cpu_percent(game.process.pid), peer, peer_cpu, "%")
        if not arguments and not keys:
            time.sleep(DOZE_AFTER - WATCH)
            yield Row(
                "CPU: the title, left alone", cpu_percent(game.process.pid), peer, peer_cpu, "%"
            )
        game.kill()

    game = Game(os.environ["DISPLAY"])
    time.sleep(3)
    game.key("Return", "space")
    time.sleep(WATCH)
    yield Row("memory in play", mebibytes(game.process.pid), "a bare window", bare_memory, "MiB")
    game.kill()
