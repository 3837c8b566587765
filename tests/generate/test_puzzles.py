"""Generated puzzles keep their promises."""

import json
import zlib
from itertools import accumulate, pairwise

import pytest
from typer.testing import CliRunner

from game.cli.commands import app
from game.generate import puzzles
from game.generate.ideas import IDEAS
from game.generate.puzzles import generate_puzzle, read_shared, shared_text
from game.level import load_level, make_level
from game.rules import World
from game.solver import solve
from game.solver.grading import grade
from game.solver.puzzles import after_shot

# A checksum of each puzzle, by its seed and shots.
PINNED = {
    (1, 2): "83db49f8",
    ("honey pot", 3): "21f5773c",
    ("2027-01-06", 4): "5fcd0c24",
    (12, 5): "7e8ec4b1",
}


def greed_can_win(world):
    """Can a player who always takes the most prizes win, with the best of luck in ties?"""
    if world.status != "playing":
        return world.status == "won"
    outcomes = [after_shot(world, zone) for zone in world.choices]
    fewest = min(outcome.prizes_left for outcome in outcomes)
    return any(greed_can_win(outcome) for outcome in outcomes if outcome.prizes_left == fewest)


TAKE_BACKS = {2: range(1), 3: range(1, 4), 4: range(2, 9), 5: range(5, 21)}


@pytest.mark.parametrize(
    ("seed", "shots"), [(seed, shots) for shots in (2, 3, 4) for seed in range(3)] + [(0, 5)]
)
def test_there_is_one_solution_which_can_be_followed_and_is_neither_easy_nor_hard(seed, shots):
    """The generator only imagines its berries. Here they are really played."""
    level = make_level(generate_puzzle(seed, shots))
    result, start = solve(level), World(level)
    assert (result.solutions, len(result.solution), level.shots) == (1, shots, shots)
    assert not greed_can_win(start)
    assert any(after_shot(start, zone).prizes_left < start.prizes_left for zone in start.choices)
    turns, take_backs, _ = grade(level, result.solution)
    assert turns <= 5
    assert take_backs in TAKE_BACKS[shots]


def test_each_idea_is_true_of_its_solution(monkeypatch):
    def solved(name):
        """The world before each shot of the solution, and after the last."""
        (idea,) = (idea for idea in IDEAS if idea.name == name)
        monkeypatch.setattr(puzzles, "IDEAS", (idea,))
        level = make_level(generate_puzzle("idea", 4))
        assert (level.name, level.hint) == (f"{name} (idea)", idea.hint)
        return list(accumulate(solve(level).solution, after_shot, initial=World(level)))

    def has(world, *names):
        return any(t.name in names and cell in world.grid for cell, t in world.layout.tiles.items())

    def could_be_taken_sooner(worlds, name):
        waiting = [world for world in worlds if has(world, name)][:-1]
        return any(not has(after_shot(w, zone), name) for w in waiting for zone in w.choices)

    door = solved("The leaf door")
    assert any(not has(world, "leaf") and has(world, "acorn", "flower") for world in door)
    hive = solved("The sleeping hive")
    assert has(hive[-2], "beehive") and could_be_taken_sooner(hive, "beehive")
    wall = solved("The wallflower")
    assert not has(wall[-2], "flower") and could_be_taken_sooner(wall, "flower")
    assert any(world.prizes.damage for world in solved("Knock, knock"))
    assert has(solved("The high nest")[0], "acorn", "flower")
    assert any(a.prizes_left == b.prizes_left for a, b in pairwise(solved("Empty paws")))
    assert any(0 < len(world.choices) < 4 for world in solved("Into the corner"))


def test_a_shared_line_gives_its_seed_and_shots_whatever_lines_stand_round_it():
    text = f"I needed 2 shots,\n{shared_text('honey pot', 4)}\nhave a go"
    assert (read_shared(text), read_shared(" Honey  pot")) == (
        ("honey pot", 4),
        ("honey pot", None),
    )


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
