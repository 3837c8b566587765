"""The installed game, in a real window, from the title to a win and then to a loss."""

import json

import pytest

from game.level import make_level
from game.storage import folders
from game.storage.progress import fingerprint
from game.ui import style
from tests.ui.desktop import wait_for
from tests.ui.playing import DOOMED, EASY, save

# Each step, as points to click and as keys to press.
OPEN_MY_FIRST_LEVEL = (
    [(236, 372), (1170, 682), (430, 560)],
    ["Down", "Return", "Prior", "Return"],
)
SERVE = [(900, 400)], ["Right", "space"]
NEXT = [(430, 178)], ["Return"]


def shows(game, *pixels):
    """Is the results card up, with each of these (x, y, colour) on it?"""
    picture = game.picture()
    return all(
        picture.getpixel((x, style.HEIGHT - y))[:3] == pytest.approx(colour, abs=tolerance)
        for x, y, colour, tolerance in [(320, 350, style.PAPER, 2), *((*p, 45) for p in pixels)]
    )


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_one_device_alone_plays_from_the_title_to_a_win_and_a_loss(launch, device):
    save(folders.my_levels() / "1.json", EASY)
    save(folders.my_levels() / "2.json", DOOMED)
    game = launch()

    def do(step):
        points, keys = step
        if device == "keyboard":
            game.key(*keys)
        else:
            for point in points:
                game.click(*point)

    do(OPEN_MY_FIRST_LEVEL)
    do(SERVE)
    wait_for(lambda: shows(game, (850, 394, style.HONEY)), "the third star")
    do(NEXT)
    do(SERVE)
    wait_for(lambda: shows(game, (640, 415, (201, 138, 75))), "the sad bear")

    records = json.loads(folders.progress_file().read_text())["records"]
    assert {name: record["won"] for name, record in records.items()} == {
        fingerprint(make_level(EASY)): True
    }
