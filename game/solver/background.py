"""Solving in another process, so that a window never waits for it."""

import multiprocessing
import os
import signal
import sys
from multiprocessing.connection import Connection
from threading import Thread

from game.level import Level
from game.solver.verdict import Result, solve

# A forked copy of a process with a window and sound threads is not safe to run.
PROCESSES = multiprocessing.get_context("spawn")


class Solving:
    def __init__(self, level: Level) -> None:
        self._result: Result | None = None
        self._answers, sender = PROCESSES.Pipe(duplex=False)
        self._worker = PROCESSES.Process(target=_work, args=(level, sender), daemon=True)
        self._worker.start()
        sender.close()
        if sys.platform != "win32" and self._worker.pid:
            os.setpriority(os.PRIO_PROCESS, self._worker.pid, 19)

    @property
    def result(self) -> Result | None:
        """None until the solver is done, and for ever if it is cancelled first."""
        if not self._answers.closed and self._answers.poll():
            try:
                self._result = self._answers.recv()
            except (EOFError, OSError):
                self._result = Result("unproven", ["the solver was stopped"])
            self.cancel()
        return self._result

    def cancel(self) -> None:
        self._worker.kill()
        self._answers.close()


def serve_parent() -> None:
    """For a worker: leave Ctrl-C to the parent, and never outlive it, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(level: Level, answers: Connection) -> None:
    serve_parent()
    answers.send(solve(level))
