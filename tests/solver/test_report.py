import multiprocessing
import os

from game.level import Entry
from game.solver.report import check_files

SLOW = '{"map": ["hhhhhhhhhhhhhhhhhhhh", "hhhhhhhhhhhhhhhhhhhh", "hhhhhhhhhhhhhhhhhhhh"]}'


def test_a_worker_that_dies_costs_only_the_level_that_it_was_on(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    paths = [tmp_path / f"{number}.json" for number in range(4)]
    for path, text in zip(paths, ("{}", SLOW, "{", "{}"), strict=True):
        path.write_text(text, encoding="utf-8")
    before = set(multiprocessing.active_children())
    reports = check_files([Entry(path) for path in paths], solving=True)
    assert next(reports).verdict == "toy"

    (worker,) = set(multiprocessing.active_children()) - before
    worker.kill()
    stopped, *others = reports
    assert stopped.problems == ["the solver stopped before it had finished"]
    assert [report.verdict for report in others] == ["invalid", "toy"]
