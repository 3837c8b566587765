"""The tree of a puzzle's shots."""

from itertools import product

import pytest

from game.editing.verdicts import Findings
from game.level import make_level
from game.modes.replay import Replay, replaying
from game.rules import Command, World
from game.solver import solve
from game.solver.puzzles import Tree

ZONES = [
    {"slope": -0.7, "powers": ["split"]},
    {"slope": 0, "powers": ["thunder", "spring"]},
    {"slope": 1.3, "powers": ["pierce", "burst"]},
]
PUZZLES = {
    "plain": {"map": ["", "", "b" + "." * 14 + "f"]},
    "bumpers and gravity": {"map": [""] * 6 + ["b..o...o..a"], "gravity": 300, "speed": 560},
    "its own zones": {"map": ["l.#h#...ff", "..###....."], "mushroom": {"zones": ZONES}},
}


def brute_force(level):
    """Plays every list of zones from the start, with no copies and no tree."""
    wins = set()
    for line in product(range(len(level.mushroom.zones)), repeat=level.shots):
        world, played = World(level), 0
        while world.status == "playing" and line[played] in world.choices:
            world.step(Command(zone=line[played]))
            played += 1
            while world.status == "playing" and not world.choices:
                world.step(Command())
        if world.status == "won":
            wins.add(line[:played])
    return wins


@pytest.mark.parametrize("keys", PUZZLES.values(), ids=PUZZLES)
def test_it_finds_every_solution_and_the_commands_play_the_shortest(keys):
    level = make_level({"shots": 4, **keys})
    wins, result = brute_force(level), solve(level)
    assert sorted(Tree(level).finish().solutions) == sorted(wins)
    assert (result.verdict, result.solutions) == ("winnable", len(wins))
    assert len(result.solution) == min(map(len, wins))

    replay = Replay(level, replaying(result.commands))
    for _ in result.commands:
        replay.tick()
    assert (replay.world.status, level.shots - replay.world.shots_left) == ("won", result.catches)


def test_a_puzzle_with_no_solution_is_unwinnable_once_its_tree_is_exhausted():
    level = make_level({"shots": 2, "map": ["l" * 20]})
    result = solve(level)
    assert (result.verdict, result.solution, result.solutions) == ("unwinnable", None, 0)
    assert "every choice of shots was tried" in result.problems[0]
    cut_short = solve(level, ticks=2000)
    assert (cut_short.verdict, cut_short.solutions) == ("unproven", None)


def test_a_tree_too_large_to_count_still_gives_a_solution():
    result = solve(make_level({"shots": 10, "map": ["", "b.b.b.b.b.b.b.b"]}), ticks=200_000)
    assert (result.verdict, result.solutions) == ("winnable", None)
    assert Findings(shots=10, result=result).headline == "Solvable in 4 shots: 6 are spare"


def test_the_editor_says_how_many_solutions_there_are():
    def headline(*rows):
        return Findings(shots=1, result=solve(make_level({"shots": 1, "map": rows}))).headline

    assert headline("." * 16 + "l...") == "2 solutions, in 1 shot"
    assert headline(*[""] * 9, "." * 14 + "l.....") == "Exactly one solution, in 1 shot"


def test_a_hint_leads_to_the_nearest_solution():
    tree = Tree(make_level({"shots": 3, "map": ["l"]}))
    assert tree.hint([]) is None
    tree.solutions = [(0, 1, 2), (3, 2, 1)]
    assert tree.hint([]) == (0, 0)
    assert tree.hint([3, 2]) == (0, 1)
    assert tree.hint([3, 0]) == (1, 2)
    assert tree.hint([1, 1, 1]) == (3, 0)
