"""Under pythonw there is no terminal, and sys.stdout and sys.stderr are None."""

import sys

import pytest

from game.cli import start


@pytest.fixture
def run(monkeypatch):
    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as leaving:
            patch.setattr(start, "show_error_box", boxes.append)
            patch.setattr(sys, "argv", ["bear-bounce", *arguments])
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            start.main()
        return leaving.value.code, boxes

    return run


def test_it_starts_with_no_terminal(run):
    assert run("schema") == (0, [])


def test_a_refusal_is_shown_in_a_box(run):
    code, (box,) = run("share", "missing.json")
    assert (code, "missing.json: can't read the file" in box) == (1, True)


def test_a_crash_is_shown_in_a_box(run, monkeypatch):
    monkeypatch.setattr(start, "app", lambda prog_name: 1 / 0)
    code, (box,) = run()
    assert (code, "ZeroDivisionError" in box) == (1, True)
