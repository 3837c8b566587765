"""Dropping, pasting and sharing, and the packs in the level list."""

import json
import os
import subprocess
from types import SimpleNamespace

import pytest
from pyglet.math import Vec2
from pyglet.window import key

from game.level import Pack, pasted, share_code
from game.storage import folders, library
from game.ui import launch
from game.ui.editor.view import EditorView
from game.ui.levels.view import LevelsView
from game.ui.menus.title import TitleView
from game.ui.play.view import PlayView
from game.ui.widgets.layout import Pager
from tests.level.test_packs import folder, zipped
from tests.ui.desktop import frame, scroll, tap, wait_for
from tests.ui.editor.test_view import push
from tests.ui.menus.test_menus import captions
from tests.ui.playing import EASY, press, wait

LEVELS = {f"{n}.json": json.dumps({**EASY, "name": f"Level {n}", "seed": n}) for n in range(1, 9)}
OAK = {**EASY, "name": "Oak"}


@pytest.fixture
def title(window):
    window.show_view(TitleView())
    return window.current_view


def drop(window, *paths):
    window.dispatch_event("on_file_drop", 0, 0, [str(path) for path in paths])


def paste(window, text, modifier=key.MOD_CTRL):
    window.set_clipboard_text(text)
    window.dispatch_event("on_key_press", key.V, modifier)


def playing(window):
    return window.current_view.attempt.level.name


def my_packs():
    return [pack.name for pack in library.mine()[1:]]


@pytest.mark.parametrize("screen", [None, "Play", "Levels", "Puzzles", "Editor", "Settings"])
def test_a_dropped_zip_is_added_and_played_and_the_way_back_shows_it(
    window, title, tmp_path, screen
):
    if screen:
        press(window, screen)
    drop(window, zipped(tmp_path / "Gift.zip", LEVELS))
    assert (playing(window), my_packs()) == ("Level 1", ["Gift"])
    window.current_view.go_back()
    assert (window.current_view.pack.name, window.current_view.back) == ("Gift", title)


def test_of_several_dropped_files_the_bad_are_named_and_the_rest_added(window, title, tmp_path):
    folder(tmp_path, {"cat.png": "meow", "oak.json": json.dumps(OAK), "bad.zip": "no"})
    drop(window, *(tmp_path / name for name in ("cat.png", "oak.json", "bad.zip")))
    assert playing(window) == "Oak"
    assert list(window.notices) == [
        "Can't add cat.png: it is not a level's .json file, a folder or a zip",
        "Oak is in My levels.",
        "Can't add bad.zip: the zip is damaged, or was not copied whole",
    ]


def test_a_drop_asks_about_unsaved_work_even_in_test_play(window, title, tmp_path):
    window.show_view(editor := EditorView(back=title))
    tap(window, key.SPACE, key.T)
    for answer in ("Keep editing", "Save"):
        drop(window, folder(tmp_path / "Gift", LEVELS))
        assert editor.level_file.unsaved
        press(window, answer)
    assert (playing(window), len(library.loose().entries)) == ("Level 1", 1)


def test_a_drop_does_not_end_a_level_of_an_expedition(window, title, tmp_path):
    press(window, "Expedition")
    window.current_view.open("seed")
    press(window, "No power: +2 catches")
    wait_for(lambda: frame(window) or isinstance(window.current_view, PlayView))
    view = window.current_view
    drop(window, folder(tmp_path / "Gift", LEVELS))
    assert (window.current_view, my_packs()) == (view, ["Gift"])


def test_x11_takes_a_drag_that_offers_only_a_list_of_files(window):
    if not hasattr(window, "_xdnd_atoms"):
        pytest.skip("needs X11")
    files = window._xdnd_atoms["text/uri-list"]
    message = SimpleNamespace(data=SimpleNamespace(l=[0, 5 << 24, files, 0, 0]))
    window._event_drag_enter(SimpleNamespace(xclient=message))
    assert (window._file_drops, window._xdnd_format) == (True, files)


@pytest.mark.parametrize("text", [f"`{share_code(OAK)}`\n", json.dumps(OAK)])
@pytest.mark.parametrize(("screen", "modifier"), [("", key.MOD_CTRL), ("Levels", key.MOD_COMMAND)])
def test_a_pasted_level_is_played_and_kept_only_if_asked(window, title, text, screen, modifier):
    if screen:
        press(window, screen)
    paste(window, text, modifier)
    assert (playing(window), library.loose().entries) == ("Oak", [])
    tap(window, key.P)
    press(window, "Keep")
    press(window, "Keep")
    press(window, "Levels")
    assert [card.caption for card in window.current_view.cards.values()] == ["Oak"]


@pytest.mark.parametrize(
    ("text", "words"),
    [(share_code(OAK)[:-9], "incomplete"), ("hello", "BEAR1-"), ('{"lives": 0}', "lives")],
)
def test_a_bad_paste_says_why(window, title, text, words):
    paste(window, text)
    assert window.current_view is title
    assert words in next(iter(window.notices))


def test_the_results_share_the_level_and_keep_every_button_apart(window, title, instant_machine):
    paste(window, json.dumps(keys := {**OAK, "bears": [{"x": 500, "y": 200, "vy": -900}]}))
    tap(window, key.SPACE)
    wait(window, 3)
    wait(window, 0.5)
    assert captions(window) == ["Retry", "Keep", "Show me", "Share", "Levels"]
    rects = [widget.rect for widget in window.current_view.menu.widgets]
    assert all(a.width > 150 and (a == b or not a.overlaps(b)) for a in rects for b in rects)
    press(window, "Share")
    assert pasted(window.get_clipboard_text()).data() == keys


def test_the_editor_shares_what_is_on_show(window):
    window.show_view(editor := EditorView())
    tap(window, key.SPACE)
    press(window, "Share")
    assert pasted(window.get_clipboard_text()).load().map == editor.document.level.map != ()


def test_a_button_opens_my_levels_in_the_file_manager(window, monkeypatch):
    opened = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: opened.append(command[1]))
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    window.show_view(LevelsView("My levels"))
    press(window, "Open the folder")
    assert opened == [folders.my_levels()]
    assert opened[0].is_dir()


def test_with_no_file_manager_it_says_where_the_folder_is(window, monkeypatch):
    def missing(*arguments, **options):
        raise FileNotFoundError

    monkeypatch.setattr(subprocess, "Popen", missing)
    monkeypatch.setattr(os, "startfile", missing, raising=False)
    window.show_view(LevelsView("My levels"))
    press(window, "Open the folder")
    assert list(window.notices) == [
        f"Can't start a file manager. The folder is {folders.my_levels()}"
    ]


def test_each_pack_has_a_heading_and_a_refused_zip_says_why(window):
    home = folder(folders.my_levels(), {"oak.json": json.dumps(OAK), "Torn.zip": "PK"})
    zipped(home / "Gift.zip", LEVELS)
    window.show_view(view := LevelsView("My levels"))
    assert [card.caption for card in view.cards.values()] == ["Oak"]
    press(window, "Gift")
    press(window, "1 of 2")
    assert [card.caption for card in view.cards.values()] == ["Level 7", "Level 8"]
    press(window, "Torn")
    frame(window)
    assert any("damaged" in words[0] for words, _, _ in view.painter._words)


def test_any_of_fifty_packs_is_reached_by_gamepad_keys_and_mouse(window):
    folder(folders.my_levels(), {f"Pack {n}/a.json": "{}" for n in range(1, 51)})
    window.show_view(view := LevelsView("My levels"))
    press(window, "Pack 1")
    push(window, "rightshoulder", "rightshoulder", Vec2(0, -1))
    assert view.pack.name == view.menu.focus.caption == "Pack 22"
    tap(window, key.PAGEDOWN, key.PAGEDOWN, key.PAGEDOWN, key.UP)
    assert view.pack.name == "Pack 49"
    scroll(window, 100, 400, 2)
    assert view.pack.name == "Pack 47"
    press(window, "5 of 6")
    tap(window, key.LEFT, key.LEFT)
    press(window, "Pack 35")
    assert view.pack.name == "Pack 35"


def test_the_directions_alone_reach_every_button_of_my_levels(window):
    folder(folders.my_levels(), LEVELS | {f"Pack {n}/a.json": "{}" for n in range(12)})
    window.show_view(view := LevelsView("My levels"))
    buttons, reached = view.menu.widgets, [view.menu.focus]
    for button in reached:
        is_heading = button.caption.startswith("Pack")  # from which up and down choose a pack
        sideways = () if isinstance(button, Pager) else ("left", "right")  # which turn its pages
        for direction in sideways if is_heading else (*sideways, "up", "down"):
            view.menu.focus = button
            view.menu.act(direction)
            reached += [view.menu.focus] * (view.menu.focus not in reached)
    assert all(button.caption.startswith("Pack") for button in set(buttons) - set(reached))


def test_only_the_pack_on_show_is_read(window, monkeypatch):
    folder(folders.my_levels(), {"oak.json": "{}"})
    zipped(folders.my_levels() / "Gift.zip", LEVELS)
    read = []
    monkeypatch.setattr("game.level.packs.read_zip", lambda path, _: read.append(path) or [])
    window.show_view(LevelsView("My levels"))
    frame(window, 1)
    assert read == []
    press(window, "Gift")
    frame(window, 1)
    assert len(read) == 1


def test_a_pack_played_from_the_terminal_is_listed_and_can_be_kept(window, tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "open_window", lambda: window)
    monkeypatch.setattr(window, "run", window.show_view)
    launch.play(Pack(folder(tmp_path / "Gift", LEVELS)).first_playable())
    tap(window, key.P)
    press(window, "Levels")
    assert (captions(window)[0], my_packs()) == ("Level 1", [])
    press(window, "Keep this pack")
    assert (captions(window).count("Gift"), my_packs()) == (1, ["Gift"])
    assert window.current_view.pack == library.mine()[1]


@pytest.mark.parametrize(
    ("answer", "sizes"),
    [("Replace", {"Gift": 1}), ("Keep both", {"Gift": 8, "Gift-2": 1}), ("Cancel", {"Gift": 8})],
)
def test_a_dropped_pack_whose_name_is_taken_asks_first(window, title, tmp_path, answer, sizes):
    folder(folders.my_levels() / "Gift", LEVELS)
    other = zipped(tmp_path / "Other.zip", {"a.json": "{}"})
    drop(window, zipped(tmp_path / "Gift.zip", {"oak.json": json.dumps(OAK)}), other)
    assert my_packs() == ["Gift"]
    press(window, answer)
    assert {pack.name: len(pack.entries) for pack in library.mine()[1:]} == sizes | {"Other": 1}
    assert playing(window) == ("a" if answer == "Cancel" else "Oak")


def test_a_pack_is_removed_from_the_level_list_after_a_question(window):
    zipped(folder(folders.my_levels(), {"oak.json": "{}"}) / "Gift.zip", LEVELS)
    window.show_view(LevelsView("My levels"))
    press(window, "Gift")
    for answer, left in ("Cancel", ["Gift"]), ("Remove", []):
        press(window, "Remove pack")
        press(window, answer)
        assert my_packs() == left
    assert (folders.deleted() / "Gift.zip").is_file()
