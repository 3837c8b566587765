import multiprocessing
import time

from game.editing.board import Board, Span
from game.editing.verdicts import LiveVerdict, berry_marks, examine, sentence
from game.level import Level, make_level
from game.solver import solve
from game.solver.puzzles import Tree

RIVALS = {"shots": 2, "speed": 900, "map": ["", "", "", "bb"]}
WALLED_IN = {"map": ["###", "#f#", "###"]}


def verdict_of(live_verdict, data):
    for _ in range(3000):
        live_verdict.update(data, 1)
        if live_verdict.findings.verdict != "thinking":
            break
        time.sleep(0.02)
    return live_verdict.findings.verdict


def test_the_bears_places_come_before_the_win():
    first, *_, last = examine({"map": ["ffff"]})
    assert first.starts
    assert first.verdict == "thinking"
    assert last.headline.startswith(f"Winnable in {last.result.catches} catch")
    assert last.reasons(Level(par=0)) == ["A par of 0 may be out of reach."]


def test_the_first_win_comes_at_once_and_the_last_is_the_one_that_check_finds():
    data = {"map": ["..ffffff..", ".aaaaaaaa.", "llllllllll"]}
    _, first, *_, last = examine(data)
    assert first.result.catches > 9
    assert first.reasons(Level(par=9)) == ["Looking for fewer catches..."]
    assert last.result == solve(make_level(data | {"par": 9}))
    assert last.par > last.result.catches
    assert f"A fair par is {last.par}." in last.reasons(Level(par=9))[0]


def test_unreachable_prizes_come_with_their_cells_and_the_reason():
    *_, findings = examine(WALLED_IN)
    assert findings.result.cells == [(1, 1)]
    assert findings.reasons(Level()) == ["walled in: the prize at row 2, column 2"]


def test_a_level_that_cannot_be_played_says_why():
    (findings,) = examine({"map": ["#"], "bears": [{"x": 480, "y": 690}]})
    assert findings.verdict == "invalid"
    assert sentence(*findings.reasons(Level())) == "Bear 1: inside the tile at map row 1, column 1."


def test_an_edit_cancels_the_stale_run_and_the_verdict_is_of_the_new_level():
    live_verdict, others = LiveVerdict(), set(multiprocessing.active_children())
    for _ in range(2):
        live_verdict.update({"map": ["ffff"]}, 1)
    (stale,) = set(multiprocessing.active_children()) - others
    live_verdict.update(WALLED_IN, 1)
    stale.join()
    assert stale.exitcode != 0
    assert verdict_of(live_verdict, WALLED_IN) == "unwinnable"


def test_a_new_name_or_par_keeps_the_verdict():
    live_verdict = LiveVerdict()
    verdict_of(live_verdict, WALLED_IN)
    live_verdict.update(WALLED_IN | {"name": "Box", "par": 3}, 1)
    assert live_verdict.findings.verdict == "unwinnable"


def test_no_worker_starts_in_mid_stroke():
    live_verdict, others = LiveVerdict(), set(multiprocessing.active_children())
    for _ in range(3):
        live_verdict.update(WALLED_IN, 1, mid_stroke=True)
    assert set(multiprocessing.active_children()) <= others


def test_a_puzzle_is_offered_no_par():
    data = {"shots": 1, "map": ["f" * 20], "legend": {"f": {"tile": "beehive"}}}
    *_, findings = examine(data)
    assert findings.result.solution
    assert findings.par is None


def test_a_crossed_out_prize_is_named_by_its_column_on_the_screen():
    data = {"map": ["..###.....", "..#f#.....", "..###....."], "field": {"width": 768}}
    *_, findings = examine(data)
    (reason,) = findings.reasons(level := make_level(data))
    assert sentence(reason, Board.of(level).margin) == "Walled in: the prize at row 2, column 7."


def test_a_puzzle_that_needs_fewer_shots_than_it_has_says_so():
    rows = ["......f..........b..", "...f", "......f.....f", "", "." * 17 + "f", "", "." * 13 + "f"]
    *_, findings = examine({"shots": 3, "map": rows})
    assert findings.headline == "Exactly one solution, in 2 shots: one is spare"


def test_a_puzzles_solutions_are_listed_and_it_says_how_hard_it_is():
    *_, findings = examine(RIVALS)
    assert findings.solutions == sorted(Tree(make_level(RIVALS)).finish().solutions)
    assert findings.headline == f"{len(findings.solutions)} solutions, in 2 shots"
    assert findings.reasons(make_level(RIVALS)) == [
        "Taking the biggest count solves it.",
        "Easy if you look two shots ahead: no take-backs.",
    ]


def test_a_berry_on_any_mark_leaves_only_that_solution():
    board = Board.of(level := make_level(RIVALS))
    for solution in Tree(level).finish().solutions:
        marks = berry_marks(RIVALS, solution)
        assert len(marks) > 10
        for row, column in marks[::3]:
            column += board.margin
            rows = board.painted([Span(row, column, column + 1)], "b").map()
            assert Tree(make_level(RIVALS | {"map": rows})).finish().solutions == [solution]
