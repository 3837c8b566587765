from datetime import date, timedelta

from game.generate.daily import daily_puzzle, daily_shots
from game.generate.ideas import IDEAS
from game.generate.puzzles import generate_puzzle
from game.level import make_level
from game.solver.grading import take_backs
from game.solver.positions import Positions

WEEK = [date(2027, 1, 4) + timedelta(days) for days in range(7)]


def test_a_week_has_every_idea_and_goes_from_easy_to_hard():
    levels = [make_level(daily_puzzle(day)) for day in WEEK]
    assert (
        [level.shots for level in levels] == list(map(daily_shots, WEEK)) == [3, 3, 4, 4, 5, 5, 5]
    )
    assert {level.hint for level in levels} == {idea.hint for idea in IDEAS}
    efforts = [take_backs(Positions(level)) for level in levels]
    assert efforts == sorted(efforts)


def test_the_date_is_the_seed():
    assert daily_puzzle(WEEK[0]) == generate_puzzle("2027-01-04", 3)
