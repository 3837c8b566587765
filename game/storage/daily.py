"""The daily puzzles that have been solved.

Streaks are not stored, but worked out from the solved days. So a changed clock or time zone
can't lose anything, and solving a missed day mends the streak that it broke.
"""

from datetime import date, timedelta
from typing import Annotated

from pydantic import BaseModel, Field

from game.level.words import counted
from game.storage.store import Saved

DAY = timedelta(days=1)

Day = Annotated[date, Field(gt=date.min, lt=date.max)]  # a streak looks at the days on each side


class Help(BaseModel):
    """The help that a puzzle has taken."""

    hints: int = 0
    undos: int = 0  # a retry counts as one

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        return True, not self.hints, not self.undos


class Dailies(Saved):
    version: int = 1
    days: dict[Day, Help] = {}
    unfinished: dict[date, Help] = {}  # so that leaving and coming back hides no hint or undo

    def add(self, day: date, used: Help) -> None:
        """The first solve stands, since after it the player knows the answer."""
        self.days.setdefault(day, used)
        self.unfinished.pop(day, None)

    def leave(self, day: date, so_far: Help) -> None:
        if day not in self.days and so_far != Help():
            self.unfinished[day] = so_far

    def streak(self, today: date) -> int:
        """Solved days in a row. Today doesn't break it, as there is still time."""
        return self._run_up_to(today if today in self.days else today - DAY)

    def best_streak(self) -> int:
        last_days = (day for day in self.days if day + DAY not in self.days)
        return max(map(self._run_up_to, last_days), default=0)

    def result(self, day: date) -> str:
        """A solved day, to paste to a friend. It names no shot."""
        used, streak = self.days[day], self._run_up_to(day)
        stars = "".join("★" if earned else "☆" for earned in used.stars)
        parts = [counted(used.hints, "hint"), counted(used.undos, "undo")]
        if streak > 1:
            parts.append(f"{streak} days in a row")
        return f"Bear Bounce daily {day.isoformat()} {stars}\n{', '.join(parts).capitalize()}"

    def _run_up_to(self, day: date) -> int:
        run = 0
        while day - run * DAY in self.days:
            run += 1
        return run
