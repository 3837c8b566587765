import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.level import LevelError, Pack, entry_code, pasted
from game.storage import folders, library
from game.storage.adding import add, namesake, remove_pack
from game.storage.progress import Progress, Record
from tests.level.test_packs import folder, zipped
from tests.storage.test_store import fail_with

LEVELS = {"1-a.json": "{", "2-b.json": '{"lives": 2}', "10-c.json": '{"lives": 3}'}


def listing():
    return {pack.name: [entry.path.name for entry in pack.entries] for pack in library.mine()}


def test_each_folder_and_zip_in_my_levels_is_a_pack_and_a_loop_is_one_bad_level(link):
    home = folder(folders.my_levels(), {"a.json": "{}", "pack 10/b.json": "{}", ".x/c.json": "{}"})
    zipped(home / "Pack 9.zip", {"d.json": "{}"})
    link(home / "loop.json", "loop.json")
    link(home / "pack 10/up", home)
    assert list(listing().items()) == [
        ("My levels", ["a.json", "loop.json"]),
        ("Pack 9", ["d.json"]),
        ("pack 10", ["b.json"]),
    ]
    assert library.entry_for(home / "a.json").following is None
    assert "can't read" in library.entry_for(home / "loop.json").problems()[0]


@pytest.mark.parametrize("first", [0, 1])
def test_a_pack_is_added_once_as_a_folder_or_a_zip_and_opens_at_a_good_level(tmp_path, first):
    sources = [folder(tmp_path / "Gift", LEVELS), zipped(tmp_path / "Gift.zip", LEVELS)]
    entry = add(sources[first])
    assert [add(source) for source in (*sources, entry.pack.path)] == [entry] * 3
    assert listing() == {"My levels": [], "Gift": list(LEVELS)}
    assert (entry.load().lives, entry.following.load().lives) == (2, 3)


def test_a_level_is_added_once_as_a_file_or_a_code_and_keeps_its_comments(tmp_path):
    file = folder(tmp_path, {"Old oak.json": '// Hi\n{"lives": 2}'}) / "Old oak.json"
    entry = add(file)
    assert add(file) == add(entry.file) == add(pasted(entry_code(entry))) == entry
    assert (listing(), entry.read()) == ({"My levels": ["Old oak.json"]}, file.read_bytes())


def test_nothing_of_the_players_is_replaced(tmp_path):
    own = {"a.json": '{"lives": 9}', "Gift/2-b.json": '{"lives": 9}'}
    home = folder(folders.my_levels(), own)
    add(folder(tmp_path / "Gift", LEVELS))
    add(pasted('{"name": "A"}'))
    assert {name: (home / name).read_text() for name in own} == own
    assert listing() == {
        "My levels": ["a.json", "a-2.json"],
        "Gift": ["2-b.json"],
        "Gift-2": list(LEVELS),
    }


@pytest.mark.parametrize("make", [folder, zipped])
def test_a_pack_that_holds_only_a_zip_is_added_with_its_levels(tmp_path, make):
    inner = zipped(tmp_path / "inner", LEVELS).read_bytes()
    add(make(tmp_path / ("Mail.zip" if make is zipped else "Mail"), {"Wood.zip": inner}))
    assert listing()["Mail"] == list(LEVELS)


def test_nothing_is_written_outside_my_levels(tmp_path, home):
    add(zipped(tmp_path / "...zip", {"../../../up.json": "{}"}))
    add(pasted('{"name": "../../up"}'))
    written = {path for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"}
    assert written == {folders.my_levels() / "Pack.zip", folders.my_levels() / "up.json"}


@pytest.mark.parametrize("name", ["bad.json", "bad.zip", "bad", "missing.json"])
def test_what_cannot_be_played_is_refused_by_name(tmp_path, name):
    folder(tmp_path, {"bad.json": "{", "bad.zip": "{}", "bad/package.json": '{"main": 1}'})
    with pytest.raises(LevelError, match=f"{name}: "):
        add(tmp_path / name)
    assert listing() == {"My levels": []}


def test_a_full_disk_adds_nothing(tmp_path, monkeypatch):
    source = folder(tmp_path / "Gift", LEVELS)
    monkeypatch.setattr(Path, "write_bytes", fail_with(errno.ENOSPC))
    with pytest.raises(LevelError, match="No space"):
        add(source)
    assert list(folders.my_levels().iterdir()) == []


STALL_AT_SECOND_FILE = """
import pathlib, sys
from game.storage.adding import add
steps = iter([pathlib.Path.write_bytes, lambda path, content: input("half-way\\n")])
pathlib.Path.write_bytes = lambda path, content: next(steps)(path, content)
add(pathlib.Path(sys.argv[1]))
"""


def test_a_kill_half_way_leaves_no_half_pack_and_the_next_try_works(tmp_path):
    source = folder(tmp_path / "Gift", LEVELS)
    command = [sys.executable, "-c", STALL_AT_SECOND_FILE, source]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as adder:
        assert adder.stdout.readline().strip() == b"half-way"
        adder.kill()
    assert listing() == {"My levels": []}
    add(source)
    assert listing()["Gift"] == list(LEVELS)
    assert [path.name for path in folders.my_levels().iterdir()] == ["Gift"]


@pytest.mark.parametrize(
    ("suffix", "words"), [(".json", "over 5 levels"), (".jpg", "over 9 files")]
)
def test_a_huge_folder_is_refused_without_walking_all_of_it(tmp_path, monkeypatch, suffix, words):
    folder(tmp_path, {f"{inner}/{n}{suffix}": "{}" for inner in "abcd" for n in range(6)})
    monkeypatch.setattr("game.level.packs.MOST_LEVELS", 5)
    monkeypatch.setattr("game.level.packs.MOST_FILES", 9)
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(path) or scandir(path))
    with pytest.raises(LevelError, match=words):
        add(tmp_path)
    assert len(listed) == 2


def test_packs_with_a_dot_in_their_names_are_in_a_persons_order():
    for name in ("Vol. 10", "Vol. 2"):
        folder(folders.my_levels() / name, {"a.json": "{}"})
    zipped(folders.my_levels() / "Vol. 3.zip", {"a.json": "{}"})
    assert [pack.name for pack in library.mine()[1:]] == ["Vol. 2", "Vol. 3", "Vol. 10"]


# A corrected pack

CORRECTED = LEVELS | {"1-a.json": '{"lives": 1}', "10-c.json": '{"lives": 4}'}
FORMS = {"Gift": folder, "Gift.zip": zipped}


def gift(parent, name, levels):
    parent.mkdir(exist_ok=True)
    return FORMS[name](parent / name, levels)


def contents(pack):
    return {entry.path.name: entry.read().decode() for entry in pack.entries}


@pytest.mark.parametrize("old", FORMS)
@pytest.mark.parametrize("new", FORMS)
def test_a_corrected_pack_replaces_the_old_and_unchanged_levels_keep_stars(tmp_path, old, new):
    progress, first = Progress(), add(gift(tmp_path / "1", old, LEVELS))
    for entry in first, first.following:
        progress.add(entry, Record(won=True))
    source = gift(tmp_path / "2", new, CORRECTED)
    assert namesake(source) == first.pack
    pack = add(source, replace=True).pack
    assert (library.mine()[1:], pack.name, contents(pack)) == ([pack], "Gift", CORRECTED)
    assert [progress.record(entry).won for entry in pack.entries] == [False, True, False]
    assert contents(Pack(folders.deleted() / old)) == LEVELS


def test_a_zip_kept_beside_a_folder_of_its_name_gets_a_number_and_asks_only_once(tmp_path):
    add(gift(tmp_path, "Gift", LEVELS))
    add(source := gift(tmp_path, "Gift.zip", CORRECTED))
    assert (list(listing()), namesake(source)) == (["My levels", "Gift", "Gift-2"], None)


@pytest.mark.parametrize(
    ("name", "is_same"), [("Gift (1)", True), ("Gift-2", True), ("GIFT", True), ("Gift 2", False)]
)
def test_a_second_download_of_a_pack_is_known_by_the_folder_inside_it(tmp_path, name, is_same):
    add(gift(tmp_path, "Gift", LEVELS))
    source = zipped(tmp_path / f"{name}.zip", {f"Gift/{file}": "{}" for file in LEVELS})
    assert bool(namesake(source)) == is_same


def test_a_pack_that_cannot_be_added_replaces_nothing(tmp_path):
    add(gift(tmp_path, "Gift", LEVELS))
    source = gift(tmp_path, "Gift.zip", {"a.json": "{"})
    assert namesake(source) is None
    with pytest.raises(LevelError):
        add(source, replace=True)
    assert listing() == {"My levels": [], "Gift": list(LEVELS)}


def test_each_removed_pack_is_kept_whole_and_can_be_added_again(tmp_path):
    kept = [
        remove_pack(add(gift(tmp_path / str(number), "Gift", levels)).pack)
        for number, levels in enumerate([LEVELS, CORRECTED])
    ]
    assert listing() == {"My levels": []}
    assert [contents(add(path).pack) for path in kept] == [LEVELS, CORRECTED]


REPLACE_IN_STEPS = """
import os, pathlib, signal, sys
from game.storage.adding import add

def replace_until_killed(steps):
    def count(event, arguments):
        nonlocal steps
        writes = event == "open" and arguments[2] & os.O_WRONLY
        if (writes or event in ("os.rename", "os.mkdir", "os.remove")) and (steps := steps - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(count)
    add(pathlib.Path(sys.argv[1]), replace=True)
    os._exit(0)

for steps in range(1000):
    if not os.fork():
        replace_until_killed(steps)
    print(os.wait()[1], flush=True)
    input()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks a process for each kill")
@pytest.mark.parametrize("name", FORMS)
def test_a_kill_at_any_step_of_replacing_a_pack_loses_nothing(tmp_path, name):
    old, new = gift(tmp_path / "1", name, LEVELS), gift(tmp_path / "2", name, CORRECTED)
    command, seen = [sys.executable, "-c", REPLACE_IN_STEPS, new], set()
    add(old)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as replacer:
        for status in replacer.stdout:
            listed = [contents(pack) for pack in library.mine()[1:]]
            deleted = [contents(Pack(path)) for path in folders.deleted().glob("*")]
            assert listed in ([LEVELS], [LEVELS, CORRECTED], [CORRECTED])
            assert (listed + deleted).count(LEVELS) == 1
            seen.add(tuple(listing())[1:])
            if int(status) == 0:
                replacer.kill()
                break
            shutil.rmtree(folders.my_levels().parent)
            add(old)
            os.write(replacer.stdin.fileno(), b"\n")
    assert (seen, listed) == ({("Gift",), ("Gift", "Gift-2"), ("Gift-2",)}, [CORRECTED])
