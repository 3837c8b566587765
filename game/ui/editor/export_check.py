"""Checking a pack's levels before it is exported."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from game.editing.pack_verdicts import FAULTS, NOT_CHECKED, start_judging
from game.level import Entry, LevelError
from game.ui.menus.dialog import Dialog
from game.ui.screen import Screen

MOST_NAMED = 20  # levels with each verdict


class ExportCheck(Dialog):
    """It calls `export` if every level can be won. Otherwise it names the others, and asks."""

    def __init__(self, back: Screen, entries: list[Entry], export: Callable[[], object]) -> None:
        answers = {"Stop checking": self._finish, "Cancel": None}
        super().__init__(back, "Checking the levels", "", answers)
        self._entries, self._export = entries, export
        self._verdicts = [NOT_CHECKED] * len(entries)

    def on_show_view(self) -> None:
        self._judging = start_judging(self._entries)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._judging.cancel()

    def on_update(self, delta_time: float) -> None:
        self._verdicts = self._judging.result or self._verdicts
        total, left = len(self._verdicts), self._verdicts.count(NOT_CHECKED)
        if (message := f"{total - left:,} of {total:,}") != self.message:
            self.message = message
            self.window.redraw()
        if not left:
            self._answer(self._finish)

    def _finish(self) -> None:
        doubtful = defaultdict(list)
        for entry, verdict in zip(self._entries, self._verdicts, strict=True):
            if verdict in (*FAULTS.values(), NOT_CHECKED):
                doubtful[verdict].append(entry)
        if not doubtful:
            self._export()
            return
        lines = [f"{verdict}: {_names(entries)}" for verdict, entries in doubtful.items()]
        answers = {"Export anyway": self._export, "Cancel": None}
        self.window.show_view(Dialog(self.back, "Export it as it is?", "\n".join(lines), answers))


def _names(entries: list[Entry]) -> str:
    more = f" and {len(entries) - MOST_NAMED:,} more" if len(entries) > MOST_NAMED else ""
    return ", ".join(map(_name, entries[:MOST_NAMED])) + more


def _name(entry: Entry) -> str:
    """What the level's card calls it."""
    with suppress(LevelError):
        return entry.load().name
    return entry.path.name
