"""A versioned JSON file that is written as it changes, and never loses what the player has."""

import atexit
import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from game.level.packs import is_folder
from game.storage.atomic import LONGEST_WAIT, locked, write_atomically

RETRY_WAIT = 0.05  # s that a retry waits for another window's lock, so that play doesn't stall
DAMAGE = ValueError, TypeError, KeyError, RecursionError  # what reading a damaged file raises


class Saved(BaseModel):
    """What one file holds. To change its form, raise the default `version` and write `upgrade`."""

    model_config = ConfigDict(allow_inf_nan=False)

    version: int = 1

    def upgrade(self) -> None:
        """Bring what has just been read up to date. Whatever this changes is written at once."""

    @classmethod
    def good_parts(cls, damaged: dict[str, Any]) -> dict[str, Any]:
        """The fields that are still valid. A list or a dict loses only its invalid entries."""

        def is_valid(name: str, value: object) -> bool:
            try:
                cls.model_validate({name: value})
            except DAMAGE:
                return False
            return True

        parts = {}
        for name, default in cls():
            value = damaged.get(name)
            if isinstance(default, list) and isinstance(value, list):
                value = [entry for entry in value if is_valid(name, [entry])]
            elif isinstance(default, dict) and isinstance(value, dict):
                value = {key: entry for key, entry in value.items() if is_valid(name, {key: entry})}
            if name in damaged and is_valid(name, value):
                parts[name] = value
        return parts


S = TypeVar("S", bound=Saved)


class Store(Generic[S]):
    """Read `value`; alter it through `change`.

    If the file can't be written, the player is told once, and `retry_writes` tries again.
    """

    def __init__(self, model: type[S], path: Path, tell: Callable[[str], object]) -> None:
        self._model, self._path, self._tell = model, path, tell
        self._unwritten: list[Callable[[S], object]] = []
        self._told: set[str] = set()
        self._written = model().model_dump()  # the fallback if the file is deleted or damaged
        self.value: S = model()
        if earlier := _unsaved.get(path):  # a screen that was left before its changes were written
            self.value, self._unwritten = earlier.value, earlier._unwritten
        if is_folder(path.parent):
            self._sync()

    def change(self, edit: Callable[[S], object]) -> None:
        """`edit` may be called again, on what another window has saved meanwhile."""
        edit(self.value)
        self._unwritten.append(edit)
        self._sync()

    def _sync(self, wait: float = LONGEST_WAIT) -> None:
        name = self._path.name
        _unsaved[self._path] = self
        try:
            with self._lock(wait):
                if (latest := self._read()) is None:
                    self._tell_once(
                        f"{name} is from a newer Bear Bounce, so nothing is saved to it."
                    )
                else:
                    self._update(latest)
        except OSError as error:
            self._tell_once(f"Can't save {name}: {error.strerror}. You can play on.")
        if not self._unwritten:
            del _unsaved[self._path]

    @contextmanager
    def _lock(self, wait: float) -> Iterator[None]:
        """Lock the file against other windows. If that fails, reading can still go ahead."""
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(self._path, wait))
            except OSError:
                if self._unwritten:
                    raise
            yield

    def _update(self, latest: S) -> None:
        """Replay this window's changes on what is on disk now, which keeps other windows' too."""
        as_read = latest.model_dump()
        latest.upgrade()
        for edit in self._unwritten:
            edit(latest)
        self.value, self._written = latest, as_read
        if self._unwritten or latest.model_dump() != as_read:
            text = json.dumps(latest.model_dump(mode="json"), indent=2) + "\n"
            write_atomically(self._path, text.encode())
        self._unwritten.clear()
        self._written = latest.model_dump()

    def _read(self) -> S | None:
        """Return what the file holds, or None if a newer version of the game wrote it."""
        data = None
        try:
            data = json.loads(self._path.read_bytes())
            if data["version"] > self._model().version:
                return None
            return self._model.model_validate(data)
        except FileNotFoundError:
            pass
        except DAMAGE:
            names = (self._path.with_suffix(f".damaged-{number}") for number in count(1))
            kept = self._path.rename(next(name for name in names if not name.exists()))
            self._tell(f"{self._path.name} was damaged. It is kept as {kept}")
            if isinstance(data, dict):
                self._written |= self._model.good_parts(data)
                self._unwritten.append(lambda saved: None)  # so that the good parts are written
        return self._model.model_validate(self._written)

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._tell(notice)


_unsaved: dict[Path, Store[Any]] = {}  # the stores whose changes have not reached their files


@atexit.register
def retry_writes() -> None:
    """Try each refused write again. The window calls this regularly, and Python does on exit."""
    for store in list(_unsaved.values()):
        store._sync(RETRY_WAIT)
