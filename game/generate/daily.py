"""The daily: the puzzle whose seed is the date."""

from datetime import date

from game.generate.puzzles import Data, generate_puzzle

SHOTS = 3, 3, 4, 4, 5, 5, 6  # from Monday to Sunday


def daily_shots(day: date) -> int:
    return SHOTS[day.weekday()]


def daily_puzzle(day: date) -> Data:
    return generate_puzzle(day.isoformat(), daily_shots(day)) | {"name": f"Daily {day.isoformat()}"}
