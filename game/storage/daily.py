"""The daily puzzles that have been solved.

Only solved days are stored, and streaks are worked out from them. So a changed clock or time zone
can't lose anything, and solving a missed day mends the streak that it broke.
"""

from datetime import date, timedelta

from pydantic import BaseModel

from game.storage.store import Saved

DAY = timedelta(days=1)


class Solved(BaseModel):
    """How a puzzle was solved."""

    hints: int = 0
    undos: int = 0  # a retry counts as one

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        return True, not self.hints, not self.undos


class Dailies(Saved):
    version: int = 1
    days: dict[date, Solved] = {}

    def add(self, day: date, solved: Solved) -> None:
        """The first solve stands, since after it the player knows the answer."""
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
        parts = [counted(solved.hints, "hint"), counted(solved.undos, "undo")]
        if streak > 1:
            parts.append(f"{streak} days in a row")
        return f"Bear Bounce daily {day.isoformat()} {stars}\n{', '.join(parts).capitalize()}"

    def _run_up_to(self, day: date) -> int:
        run = 0
        while day - run * DAY in self.days:
            run += 1
        return run


def counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"
