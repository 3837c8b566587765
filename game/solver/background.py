"""Solving in another process, so that a window never waits for it."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import Generic, TypeVar

from game.level import Level
from game.solver.verdict import Result, solve

# A forked copy of a process with a window and sound threads is not safe to run.
PROCESSES = multiprocessing.get_context("spawn")

A = TypeVar("A")
T = TypeVar("T")


class Background(Generic[T]):
    """A job in a low-priority worker. It yields its answers, each better than the last."""

    def __init__(self, job: Callable[[A], Iterator[T]], question: A, if_stopped: T) -> None:
        self._result: T | None = None
        self._if_stopped = if_stopped
        self._answers, far_end = PROCESSES.Pipe()
        self._worker = PROCESSES.Process(target=_work, args=(far_end,), daemon=True)
        with deaf_to_ctrl_c():
            self._worker.start()
        far_end.close()
        if sys.platform != "win32" and self._worker.pid:
            os.setpriority(os.PRIO_PROCESS, self._worker.pid, 19)
        # A large level fills the pipe, and the sender then waits for the worker to start up.
        self._sender = Thread(target=self._ask, args=(job, question), daemon=True)
        self._sender.start()

    @property
    def result(self) -> T | None:
        """The latest answer: None until there is one, and for ever if it is cancelled first."""
        while not self._answers.closed and self._answers.poll():
            try:
                answer = self._answers.recv()
            except (EOFError, OSError):
                self._result, answer = self._if_stopped, None
            if answer is None:
                self.cancel()
            else:
                self._result = answer
        return self._result

    def cancel(self) -> None:
        self._worker.kill()
        self._sender.join()
        self._answers.close()

    def _ask(self, *order: object) -> None:
        with suppress(OSError):  # cancelled before the worker had read it all
            self._answers.send(order)


class Solving(Background[Result]):
    def __init__(self, level: Level) -> None:
        super().__init__(_solve, level, Result("unproven", ["the solver was stopped"]))


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started in here ignore Ctrl-C even while they load. It is the parent's to handle."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def serve_parent() -> None:
    """For a worker: never outlive the parent, however it ends."""
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(parent: Connection) -> None:
    serve_parent()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        job, question = parent.recv()
        for answer in job(question):
            parent.send(answer)
        parent.send(None)


def _solve(level: Level) -> Iterator[Result]:
    yield solve(level)
