import pytest

from tests.ui import monkey, quick_monkey
from tests.ui.desktop import virtual_display


@pytest.mark.window
@pytest.mark.usefixtures("_window")  # which skips if no window can open
@pytest.mark.parametrize(("seed", "route"), list(enumerate(["levels", "play", "editor"])))
def test_random_input_breaks_nothing(seed, route):
    with virtual_display() as display:
        monkey.rampage(display, route, seed, moves=60)


@pytest.mark.parametrize("seed", range(len(quick_monkey.STARTS)), ids=quick_monkey.STARTS)
def test_random_events_break_no_screen(window, seed):
    assert quick_monkey.rampage(window, seed, moves=40).total() == 40
