"""The daily: the puzzle whose seed is the date."""

from datetime import date

from game.generate.puzzles import WEEK, Data, generate_puzzle


def daily_shots(day: date) -> int:
    return WEEK[day.weekday()][0]


def daily_puzzle(day: date) -> Data:
    return generate_puzzle(day.isoformat(), daily_shots(day))
