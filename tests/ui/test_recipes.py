"""The programs in docs/code.md run as they are written."""

import re
import shutil
from pathlib import Path

import arcade
import pytest

from tests.ui.playing import save, wait

ROOT = Path(__file__).parents[2]
STAR = "assets/images/icons/star.png"
PAGE = (ROOT / "docs" / "code.md").read_text(encoding="utf-8")
BOT, BOT_WITH_NO_WINDOW, SPRITE = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def run(window, instant_machine, tmp_path, monkeypatch):
    """Five seconds of the test window stand in for a new window and its loop."""
    save(tmp_path / "mine.json", {"map": ["..ffffff..", ".aaaaaaaa.", "llllllllll"]})
    (tmp_path / STAR).parent.mkdir(parents=True)
    shutil.copyfile(ROOT / STAR, tmp_path / STAR)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.ui.window.GameWindow", lambda: window)
    monkeypatch.setattr(arcade, "run", lambda: wait(window, 5))

    def run_program(program):
        exec(program, names := {})
        return names

    return run_program


def test_the_bot_catches_the_bear(run):
    world = run(BOT)["view"].world
    assert (world.catches, world.lives_lost) == (1, 0)


def test_the_bot_that_reads_the_counts_wins(run):
    assert run(BOT_WITH_NO_WINDOW)["world"].status == "won"


def test_the_star_is_drawn_at_its_place_in_the_field(run, window):
    run(SPRITE)
    window.current_view.on_draw()
    red, green, blue, _ = arcade.get_image().getpixel((160 + 200, 720 - 300))
    assert red > 240 and green > 180 and blue < 120
