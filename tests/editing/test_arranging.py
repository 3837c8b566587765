"""Making a whole pack with no terminal."""

import errno
import os
import sys

import pytest

from game.editing.arranging import can_arrange, delete_level, export_zip, move_level, new_pack
from game.editing.level_file import LevelFile, rename_level
from game.level import LevelError, Pack, level_files
from game.storage import folders, library
from game.storage.adding import remove_pack
from tests.editing.test_level_file import edited, kill
from tests.level.test_packs import folder


def made(pack_folder, name=None):
    level_file = LevelFile(folder=pack_folder)
    level_file.document.change({"map": ["ff"]} | ({"name": name} if name else {}))
    level_file.save()
    return level_file


def files(path):
    return [file.name for file in level_files(path)]


def names(path):
    return [entry.load().name for entry in Pack(path).entries]


@pytest.fixture
def pack():
    path = new_pack("Forêt").path
    for name in ("Oak", "Elm", "Ash"):
        made(path, name)
    return path


def test_new_levels_stay_in_the_pack_in_the_order_they_were_made(pack):
    made(LevelFile(pack / "01-oak.json").folder, "Beech")
    assert files(pack) == ["01-oak.json", "02-elm.json", "03-ash.json", "04-beech.json"]


def test_an_unsaved_new_level_is_recovered_into_its_pack(pack):
    killed = LevelFile(folder=pack)
    killed.document.change({"lives": 1})
    killed.keep_draft()
    kill(killed)
    assert LevelFile.resume(None).folder == pack


@pytest.mark.parametrize("name", ["../up", "a/b", "..", "", "CON", "nul.txt", ".x", "熊" * 300])
def test_a_pack_of_any_name_is_a_new_folder_in_my_levels(name):
    made_packs = {new_pack(name), new_pack(name)}
    assert set(library.mine()[1:]) == made_packs
    assert len(made_packs) == 2


def test_save_as_leaves_the_old_file_and_carries_on_in_the_new(pack):
    level_file = made(None, "Pine")
    level_file.save_as(pack, "Fir")
    assert (level_file.path.name, level_file.unsaved) == ("04-fir.json", False)
    assert names(folders.my_levels() / "Forêt")[-1] == "Fir"
    assert library.mine()[0].entries[0].load().name == "Pine"


def test_a_level_saved_before_it_was_named_takes_its_name_at_the_next_save(pack):
    for place, expected in ((None, "yew.json"), (pack, "04-yew.json")):
        level_file = made(place)
        level_file.document.change(level_file.document.data | {"name": "Yew"})
        level_file.save()
        assert level_file.path.name == expected
    assert list(folders.my_levels().rglob("*my-level*")) == []


def test_renaming_keeps_a_levels_place_and_replaces_nothing(pack):
    LevelFile(pack / "02-elm.json").rename("Yew")
    assert files(pack) == ["01-oak.json", "02-yew.json", "03-ash.json"]
    made(None, "Oak")
    made(None, "Elm").rename("Oak")
    assert [entry.path.name for entry in library.mine()[0].entries] == ["oak.json", "oak-2.json"]


def test_a_level_moves_earlier_and_later_and_the_editor_follows_it(pack):
    level_file = LevelFile(pack / "03-ash.json")
    for step, order in [(1, "Oak Elm Ash"), (-1, "Oak Ash Elm"), (-1, "Ash Oak Elm")]:
        move_level(level_file.path, step)
        level_file.check_disk()
        assert names(pack) == order.split()
    assert (level_file.path.name, move_level(level_file.path, -1)) == ("01-ash.json", {})


def test_moving_among_files_of_one_name_or_with_no_numbers_loses_none(tmp_path):
    levels = {"01-a.json": '{"name": "x"}', "02-a.json": '{"name": "y"}', "b.json": '{"name": "z"}'}
    move_level(folder(tmp_path, levels) / "01-a.json", 1)
    assert names(tmp_path) == ["y", "x", "z"]


def test_a_deleted_level_can_be_brought_back_even_if_its_name_is_taken(pack):
    deleted = delete_level(pack / "02-elm.json")
    assert names(pack) == ["Oak", "Ash"]
    (pack / "02-elm.json").write_text('{"name": "Other"}')
    deleted.restore()
    assert names(pack) == ["Oak", "Other", "Elm", "Ash"]


def test_an_export_keeps_the_packs_name_and_an_earlier_one_goes_to_deleted(pack):
    first = export_zip(Pack(pack))
    assert (Pack(first).name, names(first), export_zip(Pack(pack))) == ("Forêt", names(pack), first)
    made(pack, "Yew")
    assert export_zip(Pack(pack)) == first
    (earlier,) = folders.deleted().iterdir()
    assert (len(names(first)), len(names(earlier))) == (4, 3)
    with pytest.raises(LevelError, match=r"no \.json levels"):
        export_zip(new_pack("Empty"))


def test_a_zipped_level_is_edited_as_a_copy(pack):
    zipped = Pack(export_zip(Pack(pack)))
    level_file = LevelFile(zipped.entries[0])
    assert (level_file.is_copy, level_file.folder) == (True, folders.my_levels())
    assert [*map(can_arrange, (Pack(pack), zipped, library.toys()))] == [True, False, False]


@pytest.mark.parametrize("file_name", ["{}.json", "{}. Tree.json"])
def test_renaming_keeps_a_levels_place_however_its_file_is_numbered(tmp_path, file_name):
    for number, name in enumerate(("Oak", "Elm", "Ash"), 1):
        (tmp_path / file_name.format(number)).write_text(f'{{"name": "{name}"}}')
    LevelFile(tmp_path / file_name.format(2)).rename("Yew")
    assert names(tmp_path) == ["Oak", "Yew", "Ash"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["3 bears", "99 balloons"], ["01-99 balloons", "02-3 bears"]),
        (["3-bears", "99-balloons"], ["01-99-balloons", "02-3-bears"]),
        (["01-oak", "3 bears"], ["01-3 bears", "02-oak"]),
        (["01-3 bears", "02-99 balloons"], ["01-99 balloons", "02-3 bears"]),
        (["1-oak", "10_elm"], ["01-elm", "02-oak"]),
        (["01 oak", "1984"], ["01-1984", "02-oak"]),
    ],
)
def test_moving_changes_a_files_place_but_no_number_in_its_name(tmp_path, before, after):
    folder(tmp_path, {f"{stem}.json": "{}" for stem in before})
    move_level(tmp_path / f"{before[1]}.json", -1)
    assert files(tmp_path) == [f"{stem}.json" for stem in after]


def test_a_number_in_the_levels_own_name_stays_in_a_numbered_pack(pack):
    folder(pack, {"99-balloons.json": '{"name": "99 balloons"}'})
    move_level(pack / "99-balloons.json", -1)
    assert files(pack)[2:] == ["03-99-balloons.json", "04-ash.json"]


@pytest.mark.parametrize(
    ("name", "stem"),
    [("हिन्दी", "हिन्दी"), ("น้ำผึ้ง", "น้ำผึ้ง"), ("Fore\u0302t", "forêt"), ("❤️", "my-level")],
)
def test_a_files_name_keeps_the_marks_on_its_letters(name, stem):
    assert made(None, name).path.stem == stem


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_utf_8_is_exported(pack):
    (pack / os.fsdecode(b"for\xeat.json")).write_text("{}")
    assert names(export_zip(Pack(pack))) == ["Oak", "Elm", "Ash", "forêt"]


def refuse_in(monkeypatch, pack, call, code):
    allowed = getattr(os, call)

    def refuse(path, *others, **options):
        if folders.is_inside(path, pack):
            raise OSError(code, os.strerror(code))
        return allowed(path, *others, **options)

    monkeypatch.setattr(os, call, refuse)


@pytest.mark.parametrize("why_no_rename", [errno.EACCES, errno.EXDEV])
def test_a_level_that_cannot_be_deleted_leaves_no_copy(pack, monkeypatch, why_no_rename):
    refuse_in(monkeypatch, pack, "rename", why_no_rename)
    refuse_in(monkeypatch, pack, "unlink", errno.EACCES)
    with pytest.raises(PermissionError):
        delete_level(pack / "02-elm.json")
    assert (len(files(pack)), files(folders.deleted())) == (3, [])


def test_a_pack_that_cannot_be_removed_stays_whole_and_leaves_no_copy(pack, monkeypatch):
    refuse_in(monkeypatch, pack, "rename", errno.EACCES)
    with pytest.raises(PermissionError):
        remove_pack(Pack(pack))
    assert (len(files(pack)), files(folders.deleted())) == (3, [])


def test_a_level_on_another_disk_is_deleted_by_copying(pack, monkeypatch):
    refuse_in(monkeypatch, pack, "rename", errno.EXDEV)
    delete_level(pack / "02-elm.json")
    assert (names(pack), names(folders.deleted())) == (["Oak", "Ash"], ["Elm"])


# Drafts, in a pack of two levels whose files differ only in their numbers


@pytest.fixture
def unnamed():
    levels = {"01-my-level.json": '{"lives": 1}', "02-my-level.json": '{"lives": 2}'}
    return level_files(folder(folders.my_levels() / "Wood", levels))


def levels_in(path):
    return [entry.data() for entry in Pack(path).entries]


@pytest.mark.parametrize("version_2_0_0", [False, True])
@pytest.mark.parametrize("opened_by_name", [False, True])
def test_a_draft_follows_its_level_to_another_place(unnamed, opened_by_name, version_2_0_0):
    first, second = unnamed
    kill(edited(second, par=5))
    if version_2_0_0:
        (draft,) = folders.drafts().glob("*.json")
        draft.write_text(draft.read_text().replace('"inode"', '"unknown"'))
    move_level(second, -1)
    assert not LevelFile.resume(second).unsaved
    LevelFile.resume(first if opened_by_name else None).save()
    assert levels_in(first.parent) == [{"lives": 2, "par": 5}, {"lives": 1}]


def test_an_editor_follows_its_level_when_another_window_moves_it(unnamed):
    level_file = edited(unnamed[1], par=5)
    move_level(unnamed[1], -1)
    level_file.save()
    assert levels_in(level_file.folder) == [{"lives": 2, "par": 5}, {"lives": 1}]


def test_a_draft_of_a_deleted_level_is_saved_as_a_new_one(unnamed):
    first, second = unnamed
    kill(edited(first, par=5))
    delete_level(first)
    second.rename(first)
    LevelFile.resume(None).save()
    assert levels_in(first.parent) == [{"lives": 2}, {"lives": 1, "par": 5}]


def test_a_draft_follows_its_level_through_a_rename(unnamed):
    kill(edited(unnamed[0], par=5))
    rename_level(unnamed[0], "Oak")
    assert levels_in(unnamed[0].parent)[0] == {"name": "Oak", "lives": 1}
    LevelFile.resume(unnamed[0].with_name("01-oak.json")).save()
    assert levels_in(unnamed[0].parent) == [{"name": "Oak", "lives": 1, "par": 5}, {"lives": 2}]


def test_a_copy_of_a_level_is_not_taken_for_it_when_a_text_editor_replaces_it(unnamed):
    first, second = unnamed
    second.write_bytes(first.read_bytes())
    level_file = LevelFile(first)
    backup = first.rename(first.with_suffix(".bak"))
    level_file.check_disk()
    first.write_text('{"lives": 9}')
    backup.unlink()
    level_file.check_disk()
    assert (level_file.path, level_file.document.data) == (first, {"lives": 9})


def test_a_new_level_does_not_take_the_file_name_that_an_old_record_waits_for():
    waiting = '{"version": 2, "unclaimed": {"mine/oak.json": {"record": {"won": true}}}}'
    folder(folders.progress_file().parent, {"progress.json": waiting})
    assert made(None, "Oak").path.name == "oak-2.json"
