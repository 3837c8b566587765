import multiprocessing
import time

from game.editing.verdicts import Judge, examine, sentence

WALLED_IN = {"map": ["###", "#f#", "###"]}


def verdict_of(judge, data):
    for _ in range(3000):
        judge.update(data, 1)
        if judge.findings.verdict != "thinking":
            break
        time.sleep(0.02)
    return judge.findings.verdict


def test_the_reach_comes_before_the_win():
    first, last = examine({"map": ["ffff"]})
    assert first.reach
    assert first.verdict == "thinking"
    assert last.headline.startswith(f"Winnable in {last.result.catches} catch")
    assert last.reasons(par=0) == ["A par of 0 may be out of reach."]


def test_unreachable_prizes_come_with_their_cells_and_the_reason():
    *_, findings = examine(WALLED_IN)
    assert findings.result.cells == [(1, 1)]
    assert findings.reasons(None) == ["walled in: the prize at row 2, column 2"]


def test_a_level_that_cannot_be_played_says_why():
    (findings,) = examine({"map": ["#"], "bears": [{"x": 480, "y": 690}]})
    assert findings.verdict == "invalid"
    assert sentence(*findings.reasons(None)) == "Bear 1: inside the tile at map row 1, column 1."


def test_an_edit_cancels_the_stale_run_and_the_verdict_is_of_the_new_level():
    judge, others = Judge(), set(multiprocessing.active_children())
    for _ in range(2):
        judge.update({"map": ["ffff"]}, 1)
    (stale,) = set(multiprocessing.active_children()) - others
    judge.update(WALLED_IN, 1)
    stale.join()
    assert stale.exitcode != 0
    assert verdict_of(judge, WALLED_IN) == "unwinnable"


def test_a_new_name_or_par_keeps_the_verdict():
    judge = Judge()
    verdict_of(judge, WALLED_IN)
    judge.update(WALLED_IN | {"name": "Box", "par": 3}, 1)
    assert judge.findings.verdict == "unwinnable"


def test_no_worker_starts_in_mid_stroke():
    judge, others = Judge(), set(multiprocessing.active_children())
    for _ in range(3):
        judge.update(WALLED_IN, 1, mid_stroke=True)
    assert set(multiprocessing.active_children()) <= others
