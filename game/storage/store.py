"""A versioned JSON file that is written as it changes, and never costs the player anything."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from game.storage.atomic import write_atomically

VERSION = 1


class Saved(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    version: int = VERSION


S = TypeVar("S", bound=Saved)


class Store(Generic[S]):
    """Read `value`; alter it through `change`. Trouble is told once, and play goes on."""

    def __init__(self, model: type[S], path: Path, tell: Callable[[str], object]) -> None:
        self._model, self._path, self._tell = model, path, tell
        self._unwritten: list[Callable[[S], object]] = []
        self._told: set[str] = set()
        self.value = model()
        self._sync()

    def change(self, edit: Callable[[S], object]) -> None:
        edit(self.value)
        self._unwritten.append(edit)
        self._sync()

    def _sync(self) -> None:
        """Replay this window's changes on what is on disk now, so that another's are kept."""
        name = self._path.name
        try:
            latest = self._read()
            if latest is None:
                self._tell_once(f"{name} is from a newer Bear Bounce, so nothing is saved to it.")
                return
            for edit in self._unwritten:
                edit(latest)
            if self._unwritten:
                text = json.dumps(latest.model_dump(), indent=2) + "\n"
                write_atomically(self._path, text.encode())
            self.value, self._unwritten = latest, []
        except OSError as error:
            self._tell_once(f"Can't save {name}: {error.strerror}. You can play on.")

    def _read(self) -> S | None:
        """None for a file that a newer version wrote."""
        try:
            data = json.loads(self._path.read_bytes())
            if data["version"] > VERSION:
                return None
            return self._model.model_validate(data)
        except FileNotFoundError:
            return self.value.model_copy(deep=True)
        except (ValueError, TypeError, KeyError, RecursionError):
            spares = (self._path.with_suffix(f".damaged-{number}") for number in count(1))
            kept = self._path.rename(next(spare for spare in spares if not spare.exists()))
            self._tell(f"{self._path.name} was damaged. It is kept as {kept}")
            return self.value.model_copy(deep=True)

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._tell(notice)
