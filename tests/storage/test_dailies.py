"""Streaks, missed days and the result to share."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.storage.daily import Dailies, Notes, Solved
from game.storage.store import Store

BOARD = {"shots": 3, "map": ["b"]}
SOLUTION = 2, 0, 3


def solve(dailies, day, wrong=(), hinted=()):
    notes = Notes(tried={(2,), (2, 0), SOLUTION, *wrong}, hinted=set(hinted))
    dailies.keep(day, BOARD, notes, SOLUTION)
    dailies.solve(day)


def january(day):
    return date(2027, 1, day)


def solved_on(*days):
    return Dailies(days={january(day): Solved() for day in days})


def test_a_streak_lasts_until_a_whole_day_is_missed():
    dailies = solved_on(1, 3, 4, 5)
    assert [dailies.streak(january(today)) for today in (5, 6, 7)] == [3, 3, 0]
    assert (dailies.best_streak(), Dailies().best_streak()) == (3, 0)


def test_solving_a_missed_day_mends_the_streak():
    dailies = solved_on(1, 3, 4)
    solve(dailies, january(2))
    assert dailies.streak(january(4)) == 4


def test_a_changed_clock_loses_no_record(tmp_path):
    path, told = tmp_path / "daily.json", []
    for day in (january(10), january(11), date(1999, 12, 31), date(2099, 1, 1), january(9)):
        Store(Dailies, path, told.append).change(lambda saved, day=day: solve(saved, day))
    dailies = Store(Dailies, path, told.append).value
    assert (len(dailies.days), dailies.streak(january(11)), told) == (5, 3, [])


def test_the_first_solve_stands_and_its_result_gives_nothing_away():
    dailies = solved_on(2)
    solve(dailies, january(3), wrong=[(1,), (1, 1)], hinted=[(1, 1)])
    solve(dailies, january(3))
    assert dailies.result(january(3)).splitlines() == [
        "Bear Bounce daily 2027-01-03 ★★☆",
        "🍄🍄🍄🍂🍂💡",
        "5 shots tried, 1 hint, 2 days in a row",
    ]
    assert dailies.unfinished == {}


@pytest.mark.parametrize("hints", range(4))
@pytest.mark.parametrize("undos", range(3))
def test_a_day_from_version_1_keeps_at_least_the_stars_that_it_had(hints, undos):
    had = 1 + (not hints) + (not undos)
    assert sum(Solved(hints=hints, undos=undos).stars) == max(had, 3 - min(hints, 2))


def test_version_1_opens_with_its_days_and_hints(tmp_path):
    path = Path(shutil.copy(Path(__file__).parent / "version-1/daily.json", tmp_path))
    for _ in range(2):
        dailies = Store(Dailies, path, pytest.fail).value
        assert (dailies.version, list(dailies.unfinished)) == (2, [january(2)])
        assert dailies.result(january(1)) == (
            "Bear Bounce daily 2027-01-01 ★★☆\n💡\n1 hint, 2 days in a row"
        )


@pytest.mark.parametrize("board", [{"shots": 3, "map": ["Q"]}, {"map": ["b"]}, {}])
def test_a_board_that_is_no_puzzle_is_dropped_and_the_hints_stay(board):
    dailies = Dailies(unfinished={january(1): {"board": board, "hinted": [[]]}})
    day = dailies.unfinished[january(1)]
    assert (day.board, day.hints_taken) == (None, 1)


@pytest.mark.parametrize("day", [date.min, date.max])
def test_a_day_at_the_end_of_the_calendar_is_damage(tmp_path, day):
    path, told = tmp_path / "daily.json", []
    path.write_text(json.dumps({"version": 1, "days": {day.isoformat(): {}}}))
    assert Store(Dailies, path, told.append).value.best_streak() == 0
    assert "damaged" in told[0]
