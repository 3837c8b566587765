"""Streaks, missed days and the result to share."""

import json
from datetime import date

import pytest

from game.storage.daily import Dailies, Help
from game.storage.store import Store


def january(day):
    return date(2027, 1, day)


def solved_on(*days):
    return Dailies(days={january(day): Help() for day in days})


def test_a_streak_lasts_until_a_whole_day_is_missed():
    dailies = solved_on(1, 3, 4, 5)
    assert [dailies.streak(january(today)) for today in (5, 6, 7)] == [3, 3, 0]
    assert (dailies.best_streak(), Dailies().best_streak()) == (3, 0)


def test_solving_a_missed_day_mends_the_streak():
    dailies = solved_on(1, 3, 4)
    dailies.add(january(2), Help())
    assert dailies.streak(january(4)) == 4


def test_a_changed_clock_loses_no_record(tmp_path):
    path, told = tmp_path / "daily.json", []
    for day in (january(10), january(11), date(1999, 12, 31), date(2099, 1, 1), january(9)):
        Store(Dailies, path, told.append).change(lambda saved, day=day: saved.add(day, Help()))
    dailies = Store(Dailies, path, told.append).value
    assert (len(dailies.days), dailies.streak(january(11)), told) == (5, 3, [])


def test_the_first_solve_stands_and_its_result_gives_nothing_away():
    dailies = solved_on(2)
    dailies.add(january(3), Help(hints=0, undos=2))
    dailies.add(january(3), Help())
    assert dailies.result(january(3)) == (
        "Bear Bounce daily 2027-01-03 ★★☆\nNo hints, 2 undos, 2 days in a row"
    )


@pytest.mark.parametrize("day", [date.min, date.max])
def test_a_day_at_the_end_of_the_calendar_is_damage(tmp_path, day):
    path, told = tmp_path / "daily.json", []
    path.write_text(json.dumps({"version": 1, "days": {day.isoformat(): {}}}))
    assert Store(Dailies, path, told.append).value.best_streak() == 0
    assert "damaged" in told[0]
