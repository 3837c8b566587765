from datetime import date

from game.generate.daily import daily_puzzle, daily_shots
from game.generate.puzzles import generate_puzzle

MONDAY = date(2027, 1, 4)


def test_the_week_goes_from_easy_to_hard():
    week = [daily_shots(date(2027, 1, day)) for day in range(4, 11)]
    assert week == sorted(week)
    assert (week[0], week[-1]) == (3, 6)


def test_the_date_is_the_seed():
    assert daily_puzzle(MONDAY)["map"] == generate_puzzle("2027-01-04", 3)["map"]
