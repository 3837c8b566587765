"""A versioned JSON file that is written as it changes, and never loses what the player has."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from game.level.packs import is_folder
from game.storage.atomic import locked, write_atomically


class Saved(BaseModel):
    """What one file holds. To change its form, raise the default `version` and write `upgrade`."""

    model_config = ConfigDict(allow_inf_nan=False)

    version: int = 1

    def upgrade(self) -> None:
        """Bring what has just been read up to date. Whatever this changes is written at once."""


S = TypeVar("S", bound=Saved)


class Store(Generic[S]):
    """Read `value`; alter it through `change`. Trouble is told once, and play goes on."""

    def __init__(self, model: type[S], path: Path, tell: Callable[[str], object]) -> None:
        self._model, self._path, self._tell = model, path, tell
        self._unwritten: list[Callable[[S], object]] = []
        self._told: set[str] = set()
        self._written = model().model_dump()  # to carry on from, if the file goes or is damaged
        self.value = model()
        if is_folder(path.parent):
            self._sync()

    def change(self, edit: Callable[[S], object]) -> None:
        """`edit` may be called again, on what another window has saved meanwhile."""
        edit(self.value)
        self._unwritten.append(edit)
        self._sync()

    def _sync(self) -> None:
        name = self._path.name
        try:
            with self._lock():
                if (latest := self._read()) is None:
                    self._tell_once(
                        f"{name} is from a newer Bear Bounce, so nothing is saved to it."
                    )
                else:
                    self._update(latest)
        except OSError as error:
            self._tell_once(f"Can't save {name}: {error.strerror}. You can play on.")

    @contextmanager
    def _lock(self) -> Iterator[None]:
        """Keep other windows out. A folder that is read-only can still be read without it."""
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(self._path))
            except OSError:
                if self._unwritten:
                    raise
            yield

    def _update(self, latest: S) -> None:
        """Replay this window's changes on what is on disk now, so that another's are kept."""
        as_read = latest.model_dump()
        latest.upgrade()
        for edit in self._unwritten:
            edit(latest)
        self.value, self._written = latest, as_read
        if self._unwritten or latest.model_dump() != as_read:
            text = json.dumps(latest.model_dump(mode="json"), indent=2) + "\n"
            write_atomically(self._path, text.encode())
        self._written, self._unwritten = latest.model_dump(), []

    def _read(self) -> S | None:
        """None for a file that a newer version wrote."""
        try:
            data = json.loads(self._path.read_bytes())
            if data["version"] > self._model().version:
                return None
            return self._model.model_validate(data)
        except FileNotFoundError:
            pass
        except (ValueError, TypeError, KeyError, RecursionError):
            names = (self._path.with_suffix(f".damaged-{number}") for number in count(1))
            kept = self._path.rename(next(name for name in names if not name.exists()))
            self._tell(f"{self._path.name} was damaged. It is kept as {kept}")
        return self._model.model_validate(self._written)

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._tell(notice)
