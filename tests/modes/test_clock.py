from itertools import count

import pytest

from game.modes import clock
from game.modes.clock import Clock


@pytest.fixture(autouse=True)
def instant_machine(monkeypatch):
    monkeypatch.setattr(clock, "perf_counter", lambda: 0)


def ticks(timer, seconds, pace=1):
    return len(list(timer.ticks(seconds, pace)))


@pytest.mark.parametrize("rate", [30, 60, 144, 240])
@pytest.mark.parametrize("pace", [0.5, 1, 3])
def test_a_second_is_120_ticks_at_any_frame_rate(rate, pace):
    timer = Clock()
    played = sum(ticks(timer, 1 / rate, pace) for _ in range(10 * rate))
    assert played + timer.owed == pytest.approx(1200 * pace)
    assert 0 <= timer.owed < 1


@pytest.mark.parametrize("stall", [5, 3600])
def test_a_stall_plays_a_tenth_of_a_second_and_leaves_no_backlog(stall):
    timer = Clock()
    assert ticks(timer, stall) == 12
    assert ticks(timer, 0) == 0


def test_a_machine_that_cannot_keep_up_draws_after_every_tick(monkeypatch):
    monkeypatch.setattr(clock, "perf_counter", count(step=0.03).__next__)
    timer = Clock()
    assert [ticks(timer, 0.05) for _ in range(3)] == [1, 1, 1]
