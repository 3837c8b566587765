import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from game.editing.filing import ReadOnlyError
from game.editing.level_file import LevelFile
from game.level import BUILT_IN, LevelError, level_files, load_level, read_data
from game.storage import folders

COMMENTED = '{\n  // My best one.\n  "lives": 4\n}'
UNREADABLE = [
    ("{ oops", "line 1"),
    ('{"sped": 1}', "unknown key"),
    ('{"map": ["' + "f" * 9000 + '"]}', "wider than any field"),
]


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "a.json"
    path.write_text('{"lives": 4}')
    return path


def kill(level_file):
    """Leave its draft for the next editor, as the end of its process would."""
    level_file._draft_file.release()


def edited(path, **keys):
    level_file = LevelFile.resume(path)
    level_file.document.change(level_file.document.data | (keys or {"map": ["ff"]}))
    level_file.keep_draft()
    return level_file


def test_a_save_writes_only_the_authors_keys(file):
    level_file = edited(file)
    level_file.save()
    assert read_data(file) == {"lives": 4, "map": ["ff"]}
    assert not level_file.unsaved


def test_a_new_name_starts_a_level_and_makes_no_file_until_it_is_saved(tmp_path):
    level_file = edited(tmp_path / "new" / "b.json")
    assert not level_file.path.exists()
    level_file.save()
    assert read_data(tmp_path / "new" / "b.json") == {"map": ["ff"]}


def test_editing_a_then_opening_b_and_saving_leaves_a_unchanged(file):
    edited(file).discard()
    edited(file.with_name("b.json"), lives=9).save()
    assert file.read_text() == '{"lives": 4}'


def test_a_level_that_cannot_be_played_yet_is_saved_and_opens_again(file):
    level_file = edited(file, map=["#"], bears=[{"x": 480, "y": 690}])
    level_file.save()
    assert LevelFile(file).document.data == level_file.document.data


@pytest.mark.parametrize("name", ["../../up", "/etc/x", "C:\\x", "..", "nul", "a\0b", "熊" * 300])
def test_a_name_cannot_steer_a_save_out_of_my_levels(name):
    level_file = edited(None, name=name)
    level_file.save()
    assert level_files(folders.my_levels()) == [level_file.path]
    assert level_file.path.parent == folders.my_levels()
    assert load_level(level_file.path).name == name


def test_two_new_levels_with_one_name_get_two_files():
    for lives in (1, 2):
        edited(None, name="Twin", lives=lives).save()
    assert {path.name for path in level_files(folders.my_levels())} == {"twin.json", "twin-2.json"}


def test_a_built_in_level_is_copied_once_and_an_edited_copy_is_never_replaced():
    built_in = level_files(BUILT_IN)[0]
    before = built_in.read_bytes()
    copy = LevelFile(built_in).path
    assert copy.parent == folders.my_levels()
    assert load_level(copy).map == load_level(built_in).map
    assert LevelFile(built_in).path == copy
    edited(built_in).save()
    assert LevelFile(built_in).path != copy
    assert (built_in.read_bytes(), read_data(copy)["map"]) == (before, ["ff"])


def test_comments_stay_through_every_save_and_no_copy_is_made(file):
    file.write_text(COMMENTED)
    edited(file).save()
    edited(file, lives=7).save()
    assert '  // My best one.\n  "lives": 7,' in file.read_text()
    assert list(file.parent.iterdir()) == [file]


def test_a_comment_added_while_the_level_is_open_is_kept_too(file):
    level_file = edited(file)
    file.write_text(COMMENTED)
    level_file.save()
    assert "// My best one." in file.read_text()


def test_a_read_only_level_is_left_alone_and_a_copy_keeps_its_comments(file):
    file.write_text(COMMENTED)
    file.chmod(0o444)
    level_file = edited(file)
    with pytest.raises(ReadOnlyError, match="is read-only"):
        level_file.save()
    level_file.save(copy=True)
    assert file.read_text() == COMMENTED
    assert "// My best one." in level_file.path.read_text()


def test_saving_with_no_edits_leaves_the_file_alone(file):
    file.write_text(COMMENTED)
    LevelFile(file).save()
    assert file.read_text() == COMMENTED


def test_a_change_on_disk_reloads_when_there_are_no_edits(file):
    level_file = LevelFile(file)
    file.write_text('{"lives": 55}')
    assert level_file.check_disk()
    assert (level_file.document.level.lives, level_file.unsaved) == (55, False)


@pytest.mark.parametrize(("take_theirs", "lives"), [(True, 55), (False, 7)])
def test_a_change_on_disk_under_edits_waits_for_an_answer(file, take_theirs, lives):
    level_file = edited(file, lives=7)
    file.write_text('{"lives": 55}')
    with pytest.raises(LevelError, match="changed on disk"):
        level_file.save()
    assert level_file.document.level.lives == 7
    level_file.resolve_conflict(take_theirs)
    level_file.save()
    assert read_data(file) == {"lives": lives}


@pytest.mark.parametrize(("text", "error"), UNREADABLE, ids=lambda text: text[:12])
def test_a_file_that_cannot_be_read_is_not_overwritten_and_opens_once_mended(file, text, error):
    file.write_text(text)
    level_file = LevelFile(file)
    assert error in level_file.errors[0]
    with pytest.raises(LevelError):
        level_file.save()
    assert file.read_text() == text
    file.write_text('{"lives": 55}')
    level_file.check_disk()
    assert (level_file.errors, level_file.document.level.lives) == ([], 55)


def test_edits_to_a_file_that_breaks_can_be_saved_as_a_copy(file):
    level_file = edited(file)
    file.write_text("{ oops")
    level_file.save(copy=True)
    assert (file.read_text(), read_data(level_file.path)["map"]) == ("{ oops", ["ff"])


def test_a_full_disk_leaves_the_old_file_and_the_draft(file, monkeypatch):
    def fill_up(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    level_file = edited(file)
    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(OSError, match="No space"):
        level_file.save()
    assert file.read_text() == '{"lives": 4}'
    kill(level_file)
    assert LevelFile.resume(file).document.data == level_file.document.data


@pytest.mark.parametrize("named", [True, False])
def test_one_stroke_is_recovered_after_a_kill(file, named):
    killed = edited(file if named else None)
    kill(killed)
    level_file = LevelFile.resume(None)
    assert (level_file.path, level_file.document.data, level_file.unsaved) == (
        killed.path,
        killed.document.data,
        True,
    )
    level_file.document.undo()
    assert not level_file.unsaved


def test_a_draft_belongs_to_its_own_file(file):
    kill(edited(file))
    assert LevelFile.resume(file.with_name("b.json")).document.data == {}


def test_a_recovered_draft_asks_about_a_file_that_has_changed_since(file):
    kill(edited(file))
    file.write_text('{"lives": 55}')
    assert LevelFile.resume(file).theirs == {"lives": 55}


@pytest.mark.parametrize("finish", [LevelFile.save, LevelFile.discard])
def test_no_draft_is_left_once_the_work_is_saved_or_discarded(file, finish):
    finish(edited(file))
    assert list(folders.drafts().iterdir()) == []


WRONG_DRAFTS = [{"file": None, "saved": {}, "data": {key: 0}} for key in ("lives", "\ud83d")]


@pytest.mark.parametrize("text", ["", "[]", *map(json.dumps, WRONG_DRAFTS)])
def test_a_damaged_draft_is_passed_over(file, text):
    kill(edited(file))
    (folders.drafts() / "damaged.json").write_text(text)
    assert LevelFile.resume(None).path == file


EDIT_UNTIL_KILLED = """
import pathlib, sys
from game.editing.level_file import LevelFile
level_file = LevelFile(pathlib.Path(sys.argv[1]))
level_file.document.change({"lives": 9})
level_file.keep_draft()
print(flush=True)
input()
"""


def test_a_live_editors_draft_is_its_own_until_it_is_killed(file):
    command = [sys.executable, "-c", EDIT_UNTIL_KILLED, file]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        assert not LevelFile.resume(None).unsaved
        second = edited(file)
        assert second.document.data == {"lives": 4, "map": ["ff"]}
        second.discard()
        first.kill()
    # Windows frees a dead process's locks a moment after it has gone.
    with FileLock(next(folders.drafts().glob("*.lock")), timeout=30):
        pass
    assert LevelFile.resume(file).document.data == {"lives": 9}


def test_a_draft_that_could_not_be_written_is_tried_again_with_no_new_edit(file, monkeypatch):
    def fill_up(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    level_file = LevelFile(file)
    level_file.document.change({"lives": 9})
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", fill_up)
        level_file.keep_draft()
    level_file.keep_draft()
    kill(level_file)
    assert LevelFile.resume(file).document.data == {"lives": 9}


@pytest.mark.parametrize("name", ["draft.json", "draft-with-inode.json"])
def test_a_version_1_draft_opens_whole(name):
    sample = Path(__file__).parents[1] / "storage/version-1" / name
    folders.drafts().mkdir(parents=True)
    shutil.copy(sample, folders.drafts())
    assert LevelFile.resume(None).document.data == json.loads(sample.read_bytes())["data"]


def test_a_link_to_itself_opens_as_an_error(tmp_path, link):
    link(tmp_path / "loop.json", "loop.json")
    assert "can't read" in LevelFile(tmp_path / "loop.json").errors[0]


def test_a_change_on_disk_is_followed_within_half_a_second(file):
    level_file = LevelFile(file)
    file.write_text('{"lives": 55}')
    assert sum(level_file.watch_disk(1 / 60) for _ in range(30)) == 1
    assert level_file.document.level.lives == 55
