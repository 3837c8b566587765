"""The daily puzzles: those that are solved, and those under way.

Streaks are not stored, but worked out from the solved days. So a changed clock or time zone
can't lose anything, and solving a missed day mends the streak that it broke.
"""

from contextlib import suppress
from datetime import date, timedelta
from typing import Annotated, Any

from pydantic import BaseModel, Field, field_validator

from game.level import LevelError, make_level
from game.level.words import counted
from game.solver.positions import Line
from game.storage.store import Saved

DAY = timedelta(days=1)
LONGEST_ROW = 12  # pictures of one kind in a result

Day = Annotated[date, Field(gt=date.min, lt=date.max)]  # a streak looks at the days on each side


def stars_for(hints: int) -> tuple[bool, bool, bool]:
    return True, hints <= 1, hints == 0


class Notes(BaseModel):
    """What the player has found out about a puzzle. A shot goes by the line that ends with it."""

    tried: set[Line] = set()
    failed: set[Line] = set()  # it lost, or every shot after it has failed
    hinted: set[Line] = set()  # the lines after which a hint was asked for
    hints: int = 0  # any more, from a save that doesn't say where they were asked for

    @property
    def hints_taken(self) -> int:
        return self.hints + len(self.hinted)

    def add(self, other: "Notes") -> None:
        self.tried |= other.tried
        self.failed |= other.failed
        self.hinted |= other.hinted
        self.hints = max(self.hints, other.hints)


class Unfinished(Notes):
    board: dict[str, Any] | None = None  # its level's keys, so that an update can't change them
    played: Line = ()

    @field_validator("board")
    @classmethod
    def _only_a_puzzle(cls, board: dict[str, Any] | None) -> dict[str, Any] | None:
        """A board that can't be played is made again from the date."""
        with suppress(LevelError):
            return board if board and make_level(board).shots else None
        return None


class Solved(BaseModel):
    hints: int = 0
    shots: int = 0  # of the solution. Version 1 kept neither this nor `tried`
    tried: int = 0  # different shots, with those of the solution
    undos: int | None = None  # only version 1 counted them

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """Version 1 gave a star for using no undo, and such a day keeps it."""
        return stars_for(min(self.hints, 1) if self.undos == 0 else self.hints)


class Dailies(Saved):
    version: int = 2
    days: dict[Day, Solved] = {}
    unfinished: dict[date, Unfinished] = {}

    def upgrade(self) -> None:
        self.version = 2

    def keep(self, day: date, board: dict[str, Any], notes: Notes, played: Line) -> None:
        """Save a day under way. What another window has noted on the same board stays."""
        if day not in self.days:
            kept = self.unfinished.setdefault(day, Unfinished())
            kept.add(notes)
            kept.board, kept.played = board, played

    def solve(self, day: date) -> None:
        """The first solve stands, since after it the player knows the answer."""
        if last := self.unfinished.pop(day, None):
            solved = Solved(hints=last.hints_taken, shots=len(last.played), tried=len(last.tried))
            self.days.setdefault(day, solved)

    def streak(self, today: date) -> int:
        """Solved days in a row. Today doesn't break it, as there is still time."""
        return self._run_up_to(today if today in self.days else today - DAY)

    def best_streak(self) -> int:
        last_days = (day for day in self.days if day + DAY not in self.days)
        return max(map(self._run_up_to, last_days), default=0)

    def result(self, day: date) -> str:
        """A solved day, to paste to a friend. It names no shot."""
        solved, streak = self.days[day], self._run_up_to(day)
        stars = "".join("★" if earned else "☆" for earned in solved.stars)
        counts = {"🍄": solved.shots, "🍂": solved.tried - solved.shots, "💡": solved.hints}
        row = "".join(picture * min(count, LONGEST_ROW) for picture, count in counts.items())
        hints = counted(solved.hints, "hint")
        words = f"{solved.tried} shots tried, {hints}" if solved.tried else hints.capitalize()
        if streak > 1:
            words += f", {streak} days in a row"
        return "\n".join(filter(None, [f"Bear Bounce daily {day.isoformat()} {stars}", row, words]))

    def _run_up_to(self, day: date) -> int:
        run = 0
        while day - run * DAY in self.days:
            run += 1
        return run
