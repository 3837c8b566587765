"""Saving a win, and noticing when it ends the campaign or a pack."""

from typing import NamedTuple

from game.level import Entry
from game.modes.attempt import Attempt
from game.storage import library
from game.storage.progress import Progress, Record
from game.storage.store import Store


class SavedWin(NamedTuple):
    best: Record  # from before this win
    finale: str  # what the player has finished, and with how many stars; or empty


def save_win(progress: Store[Progress], entry: Entry, attempt: Attempt) -> SavedWin:
    level, record = attempt.level, attempt.record()
    best = progress.value.record(entry, level)
    progress.change(lambda saved: saved.add(entry, record, level))

    if entry in library.campaign():
        name, entries = "Bear Bounce", library.campaign()
    elif entry.pack and len(entry.pack.entries) > 1:
        name, entries = entry.pack.name, entry.pack.entries
    else:
        return SavedWin(best, "")
    # It is the end if this is the last level, or was the last that was still to be won.
    completes = not best.won and all(progress.value.record(each).won for each in entries)
    if not completes and entry != entries[-1]:
        return SavedWin(best, "")
    stars = sum(sum(progress.value.record(each).stars) for each in entries)
    return SavedWin(
        best, f"You reached the end of {name}, with {stars} of {3 * len(entries)} stars."
    )
