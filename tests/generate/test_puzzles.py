"""Generated puzzles keep their promises."""

import json
import zlib

import pytest
from typer.testing import CliRunner

from game.cli.commands import app
from game.generate.puzzles import generate_puzzle
from game.level import load_level, make_level
from game.rules import World
from game.solver import solve
from game.solver.puzzles import after_shot

# A checksum of each puzzle, by its seed and shots.
PINNED = {
    (1, 2): "1f7f282d",
    ("honey pot", 3): "15af027d",
    ("2027-01-06", 4): "8930872b",
    (12, 5): "8786d712",
}


def greed_can_win(world):
    """Can a player who always takes the most prizes win, with the best of luck in ties?"""
    if world.status != "playing":
        return world.status == "won"
    outcomes = [after_shot(world, zone) for zone in world.choices]
    fewest = min(outcome.prizes_left for outcome in outcomes)
    return any(greed_can_win(outcome) for outcome in outcomes if outcome.prizes_left == fewest)


@pytest.mark.parametrize(
    ("seed", "shots"), [(seed, shots) for shots in (2, 3, 4) for seed in range(4)] + [(0, 5)]
)
def test_there_is_one_solution_which_uses_every_shot_and_greed_fails(seed, shots):
    level = make_level(generate_puzzle(seed, shots))
    result = solve(level)
    assert (result.solutions, len(result.solution), level.shots) == (1, shots, shots)
    assert shots == 2 or not greed_can_win(World(level))


@pytest.mark.parametrize(("seed", "shots"), PINNED)
def test_a_seed_gives_the_same_puzzle_on_every_system(seed, shots):
    """If a change to the rules or the figures breaks this, it has changed everyone's daily."""
    text = json.dumps(generate_puzzle(seed, shots))
    assert f"{zlib.crc32(text.encode()):08x}" == PINNED[seed, shots]


def test_seeds_give_different_puzzles():
    assert len({tuple(generate_puzzle(seed, 2)["map"]) for seed in range(10)}) == 10


@pytest.mark.parametrize("seed", ["7", "-1", "Мёд и 🐻", "", "x" * 5000, "\udcff", 'a"\x1b[31m'])
def test_the_command_prints_a_level_file_for_any_seed(seed, tmp_path):
    printed = CliRunner().invoke(app, ["generate", f"--seed={seed}", "--shots", "2"]).stdout
    assert json.loads(printed) == generate_puzzle(seed, 2)
    (tmp_path / "a.json").write_text(printed, encoding="utf-8")
    assert load_level(tmp_path / "a.json").shots == 2


@pytest.mark.parametrize("shots", ["1", "7"])
def test_the_command_refuses_other_numbers_of_shots(shots):
    result = CliRunner().invoke(app, ["generate", "--seed", "1", "--shots", shots])
    assert (result.exit_code, "--shots" in result.output) == (2, True)
