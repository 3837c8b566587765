"""The changes that docs/code.md gives as diffs do what it says, on a copy of the game."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "code.md").read_text(encoding="utf-8")
SPIN, PORTALS = re.findall(r"```diff\n(.*?)```", PAGE, re.DOTALL)


def printed_with(recipe, program, folder):
    """Each run of added lines goes after the line that stands above it in the recipe."""
    shutil.copytree(ROOT / "game", folder / "game")
    for part in recipe.split("--- ")[1:]:
        file = folder / part.splitlines()[0]
        text = file.read_text(encoding="utf-8")
        for line, added in re.findall(r"^ (.*\n)((?:\+.*\n)+)", part, re.MULTILINE):
            assert text.count(line) == 1
            text = text.replace(line, line + re.sub(r"(?m)^\+", "", added))
        file.write_text(text, encoding="utf-8")
    command = [sys.executable, "-c", f"from game.level import make_level\n{program}"]
    return subprocess.check_output(command, cwd=folder, text=True).split()


def test_the_bear_spins_three_times_as_fast_off_an_outer_quarter(tmp_path):
    program = """
from game.rules import Command, World
for x in 420, 460:
    world = World(make_level({"bears": [{"x": x, "y": 100, "vy": -360}]}))
    for _ in range(60):
        world.step(Command())
    print(world.bears[0].spin)
"""
    outer, inner = map(float, printed_with(SPIN, program, tmp_path))
    assert (outer, inner) == (-3 * (70 + 0.8 * 360), -(70 + 0.8 * 180))


def test_a_prize_behind_a_portal_is_won_and_not_called_walled_in(tmp_path):
    program = """
from game.solver import first_win
for portal in "@#":
    rows = ["#@###.....", "#...#.....", "#..f#..@..", "#####....."]
    rows = [row.replace("@", portal) for row in rows]
    print(first_win(make_level({"map": rows})).verdict)
"""
    assert printed_with(PORTALS, program, tmp_path) == ["winnable", "unwinnable"]
