"""Making a pack in the editor: Save as, and what Open does to a pack's levels."""

import pytest
from pyglet.window import key

from game.level import Pack
from game.storage import folders, library
from game.ui.editor.export_check import ExportCheck
from game.ui.editor.view import EditorView
from tests.editing.test_arranging import files, made, names
from tests.level.test_packs import folder, zipped
from tests.ui.desktop import frame, tap, wait_for
from tests.ui.menus.test_menus import captions
from tests.ui.playing import press


@pytest.fixture
def pack():
    path = folders.my_levels() / "Wood"
    for name in ("Oak", "Elm", "Ash"):
        made(path, name)
    return path


@pytest.fixture
def editor(window, pack):
    window.show_view(EditorView(pack / "02-elm.json"))
    return window.current_view


def enter(window, text):
    window.dispatch_event("on_text", text)
    tap(window, key.ENTER)


def press_under(window, name, caption):
    (card,) = (card for card in window.current_view.cards.values() if card.caption == name)
    window.current_view.menu.click(*card.buttons[caption].rect.center)
    frame(window)


def wait_for_the_check(window):
    wait_for(lambda: frame(window) or not isinstance(window.current_view, ExportCheck))


def test_save_as_starts_a_pack_and_new_stays_in_it(window):
    window.show_view(EditorView())
    tap(window, key.SPACE)
    press(window, "Save as")
    window.dispatch_event("on_text", "Oak")
    press(window, "Save in a new pack")
    enter(window, "Forêt")
    press(window, "New")
    tap(window, key.SPACE)
    press(window, "Save")
    assert files(folders.my_levels() / "Forêt") == ["01-oak.json", "02-my-level.json"]
    assert library.loose().entries == []


def test_save_as_goes_into_any_folder_and_replaces_nothing(window, editor, pack):
    zipped(folders.my_levels() / "Gift.zip", {"a.json": "{}"})
    press(window, "Save as")
    tap(window, key.ENTER)
    press(window, "Save as")
    press(window, "In the pack")
    assert list(window.current_view.menu.focus.options.values()) == ["My levels", "Wood"]
    press(window, "Save")
    assert names(pack) == ["Oak", "Elm", "Ash", "Elm"]
    assert editor.level_file.path == folders.my_levels() / "elm.json"


def test_open_shows_the_pack_by_name_and_renames_open_and_other_levels(window, editor, pack):
    press(window, "Open")
    for old, new in ("Oak", "Yew"), ("Elm", "Fir"):
        press_under(window, old, "Rename")
        enter(window, new)
    assert [card.caption for card in window.current_view.cards.values()] == ["Yew", "Fir", "Ash"]
    assert (editor.level_file.name, editor.level_file.path.name) == ("Fir", "02-fir.json")


def test_a_level_moves_over_pages_with_the_focus_and_the_editor_follows(window, editor, pack):
    for name in "ABCD":
        made(pack, name)
    tap(window, key.SPACE)
    press(window, "Open")
    press_under(window, "Elm", "Later")
    tap(window, *[key.ENTER] * 5, key.ESCAPE)
    press(window, "Save")
    assert names(pack) == ["Oak", "Ash", "A", "B", "C", "D", "Elm"]
    assert Pack(pack).entries[-1].data() == editor.document.data


def test_deleted_levels_come_back_in_turn(window, editor, pack):
    press(window, "Open")
    for name in ("Oak", "Elm", "Ash"):
        press_under(window, name, "Delete")
    assert names(pack) == []
    for left in (["Ash"], ["Elm", "Ash"], ["Oak", "Elm", "Ash"]):
        press(window, "Undo delete")
        assert names(pack) == left
    press(window, "Back")
    assert window.current_view is editor


@pytest.mark.parametrize("has_edits", [False, True])
def test_the_editor_lets_go_of_a_deleted_level_but_not_of_edits(window, editor, pack, has_edits):
    tap(window, *[key.SPACE] * has_edits)
    press(window, "Open")
    press_under(window, "Elm", "Delete")
    press(window, "Back")
    assert (window.current_view is editor) == has_edits
    assert window.current_view.level_file.folder == pack


def test_an_export_offers_to_save_first_and_says_where_it_went(window, editor):
    tap(window, key.SPACE)
    for caption in ("Open", "Export as a zip", "Save and export"):
        press(window, caption)
    wait_for_the_check(window)
    assert str(folders.exports()) in window.current_view.message
    assert Pack(folders.exports() / "Wood.zip").entries[1].data() == editor.document.data


def test_another_programs_file_is_neither_renamed_nor_exported(window, tmp_path):
    folder(tmp_path, before := {"a.json": "{}", "package.json": '{"scripts": {}}'})
    window.show_view(EditorView(tmp_path / "a.json"))
    press(window, "Open")
    press_under(window, "a", "Later")
    for caption in ("Export as a zip", "Stop checking", "Export anyway"):
        press(window, caption)
    assert (files(tmp_path), folders.exports().exists()) == (list(before), False)
    assert "package.json" in next(iter(window.notices))


def test_built_in_and_zipped_levels_cannot_be_arranged(window, editor):
    zipped(folders.my_levels() / "Gift.zip", {"a.json": "{}"})
    press(window, "Open")
    for heading in ("Gift", "Forest", "Puzzles"):
        press(window, heading)
        assert window.current_view.cards
        assert not {"Rename", "Later", "Delete"} & set(captions(window))


def test_edits_to_a_deleted_level_never_replace_one_that_takes_its_file_name(window):
    for name in ("Oak", "Elm"):
        made(None, name)
    window.show_view(editor := EditorView(folders.my_levels() / "oak.json"))
    tap(window, key.SPACE)
    press(window, "Open")
    press_under(window, "Oak", "Delete")
    press_under(window, "Elm", "Rename")
    enter(window, "Oak")
    other = (folders.my_levels() / "oak.json").read_bytes()
    press(window, "Back")
    assert editor.saver.save()
    assert (folders.my_levels() / "oak.json").read_bytes() == other
    assert files(folders.my_levels()) == ["oak.json", "oak-2.json"]


def test_the_editor_goes_back_to_its_file_when_a_delete_is_undone(window, editor, pack):
    press(window, "Open")
    press_under(window, "Elm", "Delete")
    press(window, "Undo delete")
    assert editor.level_file.path == folders.real(pack / "02-elm.json")


def test_open_shows_each_verdict_and_export_names_the_bad_levels_and_asks(window, editor, pack):
    puzzle = library.puzzles().entries[0].read()
    walled_in = '{"name": "Box", "map": ["###", "#f#", "###"]}'
    folder(pack, {"04.json": '{"par": 1 "lives": 2}', "05.json": walled_in, "06.json": puzzle})
    press(window, "Open")
    cards = list(window.current_view.cards.values())
    expected = [*["Winnable"] * 3, "Has an error", "Can't be won", "1 solution"]
    wait_for(lambda: frame(window) or [card.verdict for card in cards] == expected)
    assert [card.is_puzzle for card in cards] == [False] * 5 + [True]
    for answer in ("Cancel", "Export anyway"):
        press(window, "Export as a zip")
        wait_for_the_check(window)
        assert window.current_view.message == "Has an error: 04.json\nCan't be won: Box"
        assert not folders.exports().exists()
        press(window, answer)
    assert len(Pack(folders.exports() / "Wood.zip").entries) == 6


def test_the_editor_leaves_a_pack_that_is_removed(window, editor, pack):
    for caption in ("Open", "Remove pack", "Remove"):
        press(window, caption)
    assert "Remove pack" not in captions(window)
    press(window, "Back")
    assert window.current_view.level_file.folder == folders.my_levels()
    assert names(folders.deleted() / "Wood") == ["Oak", "Elm", "Ash"]
