"""Undo, retry, marks, hints and stars."""

import pytest

from game.level import make_level
from game.modes.puzzle import Puzzle
from game.rules import Command
from tests.random_play import state

CHERRIES = {
    "shots": 3,
    "speed": 560,
    "cell": 52,
    "map": [*[""] * 4, ".....ll...", "....l.....", "", "..bb...bb.", ".bbbb.bbbb", "..bb...bb."],
}
SOLUTION = 2, 0, 3


@pytest.fixture
def puzzle():
    return Puzzle(make_level(CHERRIES), lambda world: Command())


def launch(puzzle, zone):
    puzzle.player = lambda world: Command(zone=zone)
    puzzle.tick()
    puzzle.player = lambda world: Command()


def play(puzzle, *zones):
    for zone in zones:
        launch(puzzle, zone)
        puzzle.skipping = True
        puzzle.update(0)


def advice(puzzle):
    puzzle.ask_for_hint()
    while puzzle.is_thinking:
        puzzle.update(0)
    return puzzle.advice()


def earned(puzzle):
    return [star.earned for star in puzzle.stars()]


def test_a_solve_with_no_help_earns_three_stars(puzzle):
    play(puzzle, *SOLUTION)
    assert (puzzle.record().stars, puzzle.played) == ((True, True, True), SOLUTION)


def test_a_skipped_flight_ends_as_a_watched_one_does(puzzle):
    watched = Puzzle(puzzle.level, puzzle.player)
    launch(watched, 2)
    while not watched.world.choices:
        watched.tick()
    play(puzzle, 2)
    assert state(puzzle.world) == state(watched.world)


def test_undo_takes_back_a_shot_in_mid_air_after_it_lands_and_after_a_loss(puzzle):
    play(puzzle, 2)
    before = state(puzzle.world)
    launch(puzzle, 1)
    puzzle.undo()
    assert state(puzzle.world) == before
    play(puzzle, 1, 1)
    assert puzzle.world.status == "lost"
    puzzle.undo()
    puzzle.undo()
    assert state(puzzle.world) == before
    play(puzzle, 0, 3)
    assert (puzzle.world.status, earned(puzzle)) == ("won", [True, True, True])


def test_a_retry_is_free_but_hides_no_hint_even_after_a_win(puzzle):
    play(puzzle, 0)
    puzzle.restart()
    assert earned(puzzle) == [True, True, True]
    advice(puzzle)
    for _ in range(2):
        puzzle.restart()
        play(puzzle, *SOLUTION)
        assert (puzzle.heading(), earned(puzzle)) == ("Well done!", [True, True, False])


def test_the_same_hint_counts_once(puzzle):
    for _ in range(2):
        advice(puzzle)
        play(puzzle, 0)
        puzzle.undo()
    assert puzzle.notes.hints_taken == 1


def test_a_shot_has_failed_once_it_loses_or_every_shot_after_it_has_failed(puzzle):
    play(puzzle, 2, 1)
    last_shots = puzzle.world.choices
    for zone in last_shots:
        assert (2, 1) not in puzzle.notes.failed
        play(puzzle, zone)
        puzzle.undo()
    puzzle.restart()
    assert puzzle.notes.failed == {(2, 1), *((2, 1, zone) for zone in last_shots)}
    assert puzzle.notes.tried == {(2,), *puzzle.notes.failed}


def test_carrying_on_gives_the_same_world_and_can_be_undone(puzzle):
    again = Puzzle(puzzle.level, puzzle.player)
    play(puzzle, 2, 1)
    again.carry_on((2, 1, 9))  # there is no such last zone
    for _ in range(2):
        assert (again.played, state(again.world)) == (puzzle.played, state(puzzle.world))
        assert puzzle.undo() and again.undo()


def test_carrying_on_leaves_a_winning_shot_in_the_air(puzzle):
    puzzle.carry_on(SOLUTION)
    assert puzzle.world.status == "playing"
    puzzle.skipping = True
    puzzle.update(0)
    assert (puzzle.world.status, puzzle.played) == ("won", SOLUTION)


def test_hints_lead_to_the_solution_and_cost_two_stars(puzzle):
    for zone in SOLUTION:
        assert puzzle.hint is None
        assert (advice(puzzle), puzzle.hint.zone) == ("Take the shot under the bulb.", zone)
        play(puzzle, puzzle.hint.zone)
    assert (puzzle.world.status, earned(puzzle)) == ("won", [True, False, False])


def test_a_hint_says_how_far_back_to_go_and_keeps_up(puzzle):
    play(puzzle, 2, 1, 1)
    assert advice(puzzle) == "Go back 2 shots."
    puzzle.undo()
    assert advice(puzzle) == "Go back 1 shot."
    puzzle.undo()
    assert (puzzle.hint, puzzle.notes.hints_taken) == ((0, 0), 1)


def test_in_a_tree_too_large_to_finish_a_hint_goes_on_from_the_players_own_shots():
    level = make_level({"shots": 10, "map": ["", "b.b.b.b.b.b.b.b"]})
    puzzle = Puzzle(level, lambda world: Command())
    play(puzzle, 3, 2)
    while puzzle.world.status == "playing":
        assert advice(puzzle) == "Take the shot under the bulb."
        play(puzzle, puzzle.hint.zone)
    assert puzzle.world.status == "won"


def test_a_hint_owns_up_to_a_puzzle_with_no_solution():
    puzzle = Puzzle(make_level({"shots": 1, "map": ["l" * 20]}), lambda world: Command())
    assert advice(puzzle) == "This has no solution."
