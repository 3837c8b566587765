"""A verdict in a few words for each level of a pack, worked out in a worker."""

from collections.abc import Iterator

from game.level import Entry, LevelError
from game.level.words import counted
from game.solver.background import Background
from game.solver.budget import DEFAULT_TICKS
from game.solver.verdict import first_win

NOT_CHECKED = "Not checked yet"
FAULTS = {
    "invalid": "Has an error",
    "unwinnable": "Can't be won",
    "unproven": "No win found",
    "toy": "Has no prizes",
}
# The solver's ticks for each round. The first finds walled-in prizes, and the second most wins.
ROUNDS = (0, DEFAULT_TICKS // 10, DEFAULT_TICKS)


def start_judging(entries: list[Entry]) -> Background[list[str]]:
    """Its result has the words for each level, which are NOT_CHECKED until they are known."""
    return Background(judge, entries, if_stopped=[FAULTS["unproven"]] * len(entries))


def judge(entries: list[Entry]) -> Iterator[list[str]]:
    """It goes through the pack in rounds, so that one hard level doesn't hold up the others."""
    verdicts = [NOT_CHECKED] * len(entries)
    for ticks in ROUNDS:
        for index, entry in enumerate(entries):
            if verdicts[index] == NOT_CHECKED and (words := _verdict(entry, ticks)):
                verdicts[index] = words
                yield verdicts


def _verdict(entry: Entry, ticks: int) -> str | None:
    """None if a later round may do better."""
    try:
        result = first_win(entry.load(), ticks=ticks)
    except LevelError:
        return FAULTS["invalid"]
    if result.verdict == "unproven" and ticks < ROUNDS[-1]:
        return None
    if result.solutions:
        return counted(result.solutions, "solution")
    return FAULTS.get(result.verdict, "Winnable")
