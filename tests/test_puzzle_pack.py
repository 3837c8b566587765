"""The built-in puzzles."""

import pytest

from game.level import TILES
from game.level.layout import lay_out
from game.rules.reach import unreachable_prizes
from game.solver.grading import take_backs
from game.solver.puzzles import Tree
from game.storage import library

LEVELS = {entry.path.stem: entry.load() for entry in library.puzzles().entries}


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_each_has_exactly_one_solution_which_uses_every_shot_and_can_be_reasoned_out(level):
    tree = Tree(level).finish()
    assert (tree.count, len(tree.solutions[0])) == (1, level.shots)
    assert len(set(tree.solutions[0])) > 1, "pressing one key again and again solves it"
    assert not unreachable_prizes(level)
    assert take_backs(tree.positions) < 30


def test_they_go_from_two_shots_to_six():
    shots = [level.shots for level in LEVELS.values()]
    assert (len(shots), shots, set(shots)) == (24, sorted(shots), {2, 3, 4, 5, 6})


def test_each_has_its_own_name_and_a_short_hint():
    assert len({level.name for level in LEVELS.values()}) == len(LEVELS)
    assert all(0 < len(level.hint) <= 80 for level in LEVELS.values())


def test_none_shares_its_stars_with_a_level_of_the_campaign():
    """A built-in level's record goes by its file's name, without the number."""
    campaign = {entry.path.stem.partition("-")[2] for entry in library.campaign()}
    assert not campaign & {stem.partition("-")[2] for stem in LEVELS}


def test_they_use_gravity_and_every_tile_that_a_puzzle_can_have():
    used = {tile.name for level in LEVELS.values() for tile in lay_out(level).tiles.values()}
    assert used == {name for name, tile in TILES.items() if not tile.drop}
    assert any(level.gravity for level in LEVELS.values())
