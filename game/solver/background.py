"""Slow work in another process, so that a window never waits for it."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from queue import Empty, SimpleQueue
from threading import Thread
from types import ModuleType
from typing import Any, Generic, TypeVar

from game.solver.verdict import Result

# A forked copy of a process with a window and sound threads is not safe to run.
PROCESSES = multiprocessing.get_context("spawn")
STOPPED = Result("unproven", ["the solver stopped before it had finished"])
CTRL_C_WAIT = 0.1  # s: on Windows, a wait with no end can't be interrupted

A = TypeVar("A")
T = TypeVar("T")


class Background(Generic[T]):
    """Runs `job(question)` in a worker. The job is a module's generator function.

    A window looks at `result` each frame; a command can loop over the answers instead. If the
    worker dies, `if_stopped` is the last answer. An answer can be anything but None.
    """

    def __init__(
        self, job: Callable[[A], Iterator[T]], question: A, if_stopped: T, urgent: bool = False
    ) -> None:
        self._result: T | None = None
        self._answers: SimpleQueue[T | None] = SimpleQueue()  # None follows the last
        self._done = False
        self._pipe, far_end = PROCESSES.Pipe()
        self._worker = PROCESSES.Process(target=_work, args=(far_end,), daemon=True)
        with _ignoring_ctrl_c(), _hiding_the_main_script():
            self._worker.start()
        far_end.close()
        if sys.platform != "win32" and self._worker.pid and not urgent:
            with suppress(ProcessLookupError):
                os.setpriority(os.PRIO_PROCESS, self._worker.pid, 19)
        # Only this thread uses the pipe, since any use of a pipe may have to wait.
        Thread(target=self._listen, args=(job, question, if_stopped), daemon=True).start()

    @property
    def result(self) -> T | None:
        """The latest answer: None until there is one, and for ever if it is cancelled first."""
        while not self._done and not self._answers.empty():
            self._take(self._answers.get())
        return self._result

    def __iter__(self) -> Iterator[T]:
        """Wait for each answer in turn."""
        while not self._done:
            with suppress(Empty):
                answer = self._take(self._answers.get(timeout=CTRL_C_WAIT))
                if answer is not None:
                    yield answer

    def cancel(self) -> None:
        self._done = True
        self._worker.kill()

    def _take(self, answer: T | None) -> T | None:
        if answer is None:
            self._done = True
        else:
            self._result = answer
        return answer

    def _listen(self, job: Callable[[A], Iterator[T]], question: A, if_stopped: T) -> None:
        try:
            # On Windows, a pipe doesn't break if the worker dies before it has taken its end.
            # So nothing is sent until the worker says that it is ready.
            self._receive()
            self._pipe.send((job, question))
            while (answer := self._receive()) is not None:
                self._answers.put(answer)
        except (EOFError, OSError):
            self._answers.put(if_stopped)
        finally:
            self._answers.put(None)
            self._pipe.close()

    def _receive(self) -> Any:
        wait([self._pipe, self._worker.sentinel])
        if not self._pipe.poll():
            raise EOFError
        return self._pipe.recv()


class Task(Background[T]):
    """Calls `work()` in a worker, for its one answer. It may be a `partial`, but not a lambda."""

    def __init__(self, work: Callable[[], T], if_stopped: T, urgent: bool = False) -> None:
        super().__init__(_answer_once, work, if_stopped, urgent)


def _answer_once(work: Callable[[], T]) -> Iterator[T]:
    yield work()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A worker started in here ignores Ctrl-C even while it loads. It is the parent's to handle."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def _hiding_the_main_script() -> Iterator[None]:
    """A new worker would run it again, and a script that opens a window would open a second."""
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


def _work(parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows doesn't pass this on from the parent
    Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        parent.send("ready")
        job, question = parent.recv()
        for answer in job(question):
            parent.send(answer)
        parent.send(None)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
