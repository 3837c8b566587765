from pytest import approx

from game.level import make_level
from game.solver.pace import pace
from tests.scenes import bear


def test_pace_times_the_prizes():
    # The bear rises at 100 px/s, and meets one berry after 1 s and the other 2.4 s later.
    level = make_level({"map": ["b", "", "", "", "", "b"], "bears": [bear(480, 310, 0, 100)]})
    assert pace(level) == approx((3.4, 2.4, 2.4 / 3.4), abs=0.01)


def test_a_level_that_is_never_won_has_no_pace():
    assert (
        pace(make_level({"map": ["l"], "mushroom": None, "bears": [bear(99, 99, 0, -999)]})) is None
    )
