import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path

from game.level import make_level
from game.solver import first_win
from game.solver.background import STOPPED, Background, Task

ENDLESS = {"map": ["h" * 20] * 10, "par": 1}


def test_a_worker_gives_the_same_result():
    level = make_level({"map": ["ffff"]})
    solving = Task(partial(first_win, level), STOPPED)
    for _ in range(3000):
        if solving.result:
            break
        time.sleep(0.02)
    assert solving.result == first_win(level)


def test_a_cancelled_worker_ends_with_no_result():
    before = set(multiprocessing.active_children())
    solving = Task(partial(first_win, make_level(ENDLESS), within=1), STOPPED)
    (worker,) = set(multiprocessing.active_children()) - before
    solving.cancel()
    worker.join(30)
    assert (worker.is_alive(), solving.result) == (False, None)


def answer_then_hang(seconds):
    yield "started"
    time.sleep(seconds)


def test_a_worker_does_not_outlive_a_parent_that_dies():
    script = (
        "from tests.solver.test_background import Background, answer_then_hang, os;"
        "next(iter(Background(answer_then_hang, 600, None))); os._exit(9)"
    )
    # The worker holds the same pipes, so this returns only once it has gone.
    command, root = [sys.executable, "-c", script], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (9, b"")


def test_a_worker_does_not_run_a_learners_script_again(tmp_path):
    script = tmp_path / "star.py"
    script.write_text(
        "from game.solver.background import Background\n"
        "print('a window opens')\n"
        "print(list(Background(iter, 'ab', 'stopped')))\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("a window opens\n['a', 'b']\n", "")


def count_then_die(last):
    yield from range(last)
    os._exit(9)


def test_a_worker_that_dies_gives_its_answers_and_then_says_so():
    assert list(Background(count_then_die, 3, "stopped", urgent=True)) == [0, 1, 2, "stopped"]


def test_a_worker_that_dies_before_it_has_read_a_large_question_says_so():
    before = set(multiprocessing.active_children())
    job = Background(iter, "x" * 5_000_000, "stopped")
    (worker,) = set(multiprocessing.active_children()) - before
    worker.kill()
    assert list(job) == ["stopped"]


def test_cancelling_is_safe_at_any_moment_and_no_answer_follows_it():
    for _ in range(5):
        job = Background(iter, "x" * 5_000_000, "stopped")
        job.cancel()
        assert (job.result, list(job)) == (None, [])

    job = Background(count, 1, "stopped", urgent=True)
    assert next(iter(job)) == 1
    job.cancel()
    assert (job.result, list(job)) == (1, [])
