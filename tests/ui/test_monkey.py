import pytest

from tests.ui.desktop import virtual_display
from tests.ui.monkey import ROUTES, rampage


@pytest.mark.window
@pytest.mark.usefixtures("_window")  # which skips if no window can open
@pytest.mark.parametrize("seed", [0, 2, 3])
def test_random_input_breaks_nothing(seed):
    with virtual_display() as display:
        rampage(display, ROUTES[seed], seed, moves=60)
