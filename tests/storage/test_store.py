"""No accident costs the player a save."""

import errno
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from game.storage import library
from game.storage.atomic import write_atomically
from game.storage.progress import Progress, Record
from game.storage.settings import Settings
from game.storage.store import Saved, Store, retry_writes
from tests.level.test_reading import mutated

SAMPLES = Path(__file__).parent / "version-1"  # never edit these: every release must open them
FIRST, SECOND = library.campaign()[:2]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "progress.json"


def opened(file, model=Progress):
    notices = []
    return Store(model, file, notices.append), notices


def win(store, level, score=10):
    store.change(lambda progress: progress.add(level, Record(won=True, score=score)))


def won(file):
    return {level for level in (FIRST, SECOND) if opened(file)[0].value.record(level).won}


def fail_with(code):
    def fail(*arguments, **options):
        raise OSError(code, os.strerror(code))

    return fail


def test_version_1_settings_open_whole_and_are_written_back_whole(tmp_path):
    sample = json.loads((SAMPLES / "settings.json").read_bytes())
    file = Path(shutil.copy(SAMPLES / "settings.json", tmp_path))
    store, notices = opened(file, Settings)
    store.change(lambda value: None)
    assert notices == []
    for settings in (store.value.model_dump(), json.loads(file.read_bytes())):
        assert {key: settings[key] for key in sample} == sample


class Tally(Saved):
    version: int = 3
    count: int = 0


def test_each_kind_of_file_has_its_own_version_and_each_change_counts_once(file):
    store, _ = opened(file, Tally)
    for _ in range(2):
        store.change(lambda tally: setattr(tally, "count", tally.count + 1))
        assert json.loads(file.read_bytes()) == store.value.model_dump()
        file.unlink()
    assert store.value == Tally(version=3, count=2)


def test_opening_writes_nothing_and_a_change_is_written_at_once(file):
    store, _ = opened(file)
    assert not file.exists()
    win(store, FIRST)
    assert won(file) == {FIRST}


def test_a_full_disk_leaves_the_old_file_tells_the_player_and_catches_up_later(file, monkeypatch):
    store, notices = opened(file)
    win(store, FIRST)
    before = file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail_with(errno.ENOSPC))
        win(store, SECOND)
    assert (file.read_bytes(), list(file.parent.glob("*.tmp"))) == (before, [])
    assert "No space left" in notices[0]
    win(store, FIRST)
    assert won(file) == {FIRST, SECOND}


def test_a_refused_write_is_tried_again_after_its_store_has_been_dropped(file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail_with(errno.EACCES))
        win(opened(file)[0], FIRST)
        retry_writes()
    assert not file.exists()
    retry_writes()
    assert len(json.loads(file.read_bytes())["records"]) == 1


def test_a_store_opened_after_a_refused_write_carries_on_from_it_in_order(file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "mkdir", fail_with(errno.EACCES))
        opened(file, Tally)[0].change(lambda tally: setattr(tally, "count", tally.count + 1))
        second, _ = opened(file, Tally)
        assert second.value.count == 1
    second.change(lambda tally: setattr(tally, "count", tally.count * 10))
    retry_writes()
    assert json.loads(file.read_bytes())["count"] == 10


class Parts(Saved):
    current: Record | None = None
    best: list[Record] = []
    by_name: dict[str, Record] = {}


def test_damage_to_one_part_of_a_save_leaves_the_other_parts(file):
    good, bad = {"score": 5}, {"won": True, "score": "lots"}
    parts = {"version": 1, "current": bad, "best": [bad, good], "by_name": {"a": good, "b": bad}}
    file.write_text(damaged := json.dumps(parts))
    expected = Parts(best=[Record(score=5)], by_name={"a": Record(score=5)})
    store, notices = opened(file, Parts)
    assert (store.value, ["damaged" in notice for notice in notices]) == (expected, [True])
    assert file.with_suffix(".damaged-1").read_text() == damaged
    assert Parts.model_validate_json(file.read_bytes()) == expected


def test_a_read_only_folder_is_told_once_and_play_goes_on(file, monkeypatch):
    monkeypatch.setattr(Path, "mkdir", fail_with(errno.EROFS))
    store, notices = opened(file)
    win(store, FIRST)
    win(store, SECOND)
    assert len(notices) == 1
    assert store.value.record(FIRST).won and store.value.record(SECOND).won


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "reco', bytes(400), b"[]", b"[" * 10**5])
def test_a_damaged_save_is_kept_and_told_and_the_game_starts(file, content):
    for number in (1, 2):
        file.write_bytes(content)
        store, notices = opened(file)
        win(store, FIRST)
        assert ["damaged" in notice for notice in notices] == [True]
        assert file.with_suffix(f".damaged-{number}").read_bytes() == content
    assert won(file) == {FIRST}


def test_a_file_from_a_newer_version_is_never_overwritten(file):
    file.write_text(newer := '{"version": 99, "records": "in some new form"}')
    store, notices = opened(file)
    win(store, FIRST)
    assert (file.read_text(), ["newer" in notice for notice in notices]) == (newer, [True])
    assert store.value.record(FIRST).won


def test_two_windows_keep_each_others_records(file):
    (one, _), (other, _) = opened(file), opened(file)
    win(one, FIRST)
    win(other, SECOND)
    assert won(file) == {FIRST, SECOND}


@pytest.mark.parametrize(("name", "model"), [("progress", Progress), ("settings", Settings)])
def test_a_mutated_save_opens_or_is_kept_aside(tmp_path, name, model):
    random, sample = Random(1), (SAMPLES / f"{name}.json").read_bytes()
    for number in range(300):
        file = tmp_path / f"{number}.json"
        file.write_bytes(content := mutated(sample, random))
        store, notices = opened(file, model)
        aside = file.with_suffix(".damaged-1")
        kept = aside if aside.exists() else file
        if kept.read_bytes() != content:  # only an upgrade rewrites a file as it is opened
            assert (model, store.value.version, notices) == (Progress, 2, [])
            records = len(store.value.records) + len(store.value.unclaimed)
            assert records == len(json.loads(content).get("records", {}))
        assert kept == file or notices


SAVE_FOR_EVER = """
import itertools, pathlib, sys
from game.storage.atomic import write_atomically
for number in itertools.count():
    write_atomically(pathlib.Path(sys.argv[1]), str(number % 10).encode() * 500_000)
    print(flush=True)
"""


def test_a_kill_during_saves_leaves_the_old_file_or_the_new_one_whole(file):
    for attempt in range(20):
        command = [sys.executable, "-c", SAVE_FOR_EVER, file]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            saver.stdout.readline()
            time.sleep(attempt / 4000)
            saver.kill()
        content = file.read_bytes()
        assert (len(content), len(set(content))) == (500_000, 1)
        assert len(list(file.parent.iterdir())) <= 2
    write_atomically(file, b"")
    assert list(file.parent.iterdir()) == [file]


def test_a_save_clears_old_leftovers_but_not_a_write_under_way_or_another_programs(file):
    old, recent, foreign = (
        file.with_name(f".{n}.tmp") for n in ("bear-bounce-1", "bear-bounce-2", "x")
    )
    for each in old, recent, foreign:
        each.touch()
    for each in old, foreign:
        os.utime(each, (1e9, 1e9))
    write_atomically(file, b"")
    assert set(file.parent.iterdir()) == {file, recent, foreign}


WIN_FORTY = """
import pathlib, sys
from game.storage.progress import Progress, Record
from game.storage.store import Store
store = Store(Progress, pathlib.Path(sys.argv[1]), sys.exit)
print(flush=True)
input()
for number in range(40):
    store.change(lambda saved: saved.records.update({f"{sys.argv[2]}{number}": Record(won=True)}))
"""


def test_two_windows_that_write_at_the_same_moment_keep_every_record(file):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    windows = [subprocess.Popen([sys.executable, "-c", WIN_FORTY, file, w], **pipes) for w in "ab"]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.write(b"\n")
        window.stdin.flush()
    for window in windows:
        window.communicate()
    assert len(opened(file)[0].value.records) == 80
