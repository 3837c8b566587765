import multiprocessing
import subprocess
import sys
import time

from game.level import make_level
from game.solver import solve
from game.solver.background import Solving

ENDLESS = {"map": ["h" * 20] * 10, "par": 1}


def test_a_worker_gives_the_same_result():
    level = make_level({"map": ["ffff"]})
    solving = Solving(level)
    for _ in range(3000):
        if solving.result:
            break
        time.sleep(0.02)
    assert solving.result == solve(level)


def test_a_cancelled_worker_ends_with_no_result():
    before = set(multiprocessing.active_children())
    solving = Solving(make_level(ENDLESS))
    (worker,) = set(multiprocessing.active_children()) - before
    solving.cancel()
    worker.join(30)
    assert (worker.is_alive(), solving.result) == (False, None)


def test_a_worker_does_not_outlive_a_parent_that_dies():
    script = (
        "import os; from game.level import make_level; from game.solver.background import Solving;"
        f"Solving(make_level({ENDLESS})); os._exit(9)"
    )
    # The worker holds the same pipes, so this returns only once it has gone. One that had gone on
    # to finish its search would complain on stderr that there was nobody to tell.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (9, b"")
