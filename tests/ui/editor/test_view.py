import multiprocessing
import subprocess
from random import Random

import pytest
from pyglet.math import Vec2
from pyglet.window import key, mouse

from game.level import POWERS, Level, load_level, read_data, share_code
from game.level.problems import keys_of
from game.solver.par import suggested_par
from game.storage import folders, library
from tests.editing.test_verdicts import RIVALS
from tests.ui.desktop import frame, scroll, wait_for


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "a.json"
    path.write_text('{"lives": 4}')
    return path


@pytest.fixture
def editor(window, file):
    from game.ui.editor.view import EditorView

    window.show_view(EditorView(file))
    return window.current_view


def tap(window, *symbols, modifiers=0):
    for symbol in symbols:
        window.dispatch_event("on_key_press", symbol, modifiers)
        window.dispatch_event("on_key_release", symbol, modifiers)
    frame(window, 0.3)


def click(window, caption):
    (widget,) = [widget for widget in window.current_view.menu.widgets if widget.caption == caption]
    window.dispatch_event("on_mouse_press", *widget.rect.center, mouse.LEFT, 0)
    window.dispatch_event("on_mouse_release", *widget.rect.center, mouse.LEFT, 0)
    frame(window, 0.3)


def notice_the_save(window):
    """A change counts once it has held for two looks."""
    frame(window, 0.3)
    frame(window, 0.3)


def push(window, *buttons):
    pads = window.gamepads
    for button in buttons:
        if isinstance(button, Vec2):
            pads.on_dpad_motion(None, button)
            pads.on_dpad_motion(None, Vec2())
        else:
            pads.on_button_press(None, button)
            pads.on_button_release(None, button)


def test_real_input_paints_saves_and_plays_a_level(launch, tmp_path):
    path = tmp_path / "new.json"
    game = launch("edit", path)
    game.point(525, 600)
    game.xdotool("mousedown", 1)
    game.point(635, 600)
    game.xdotool("mouseup", 1)
    game.key("ctrl+s")
    wait_for(path.exists, "the save")
    assert read_data(path) == {"map": ["....", "ffff"]}

    def shows_the_palette():
        return game.picture().getpixel((100, 400)) == palette

    palette = game.picture().getpixel((100, 400))
    game.key("t")
    wait_for(lambda: not shows_the_palette(), "test-play")
    game.key("space")
    mid_air = (180, 380, 1100, 480)
    empty = game.picture().crop(mid_air)
    wait_for(lambda: game.picture().crop(mid_air) != empty, "the bear to fly")
    game.key("t")
    wait_for(shows_the_palette, "the editor")


def test_a_stroke_is_recovered_after_the_real_game_is_killed(launch, file):
    game = launch("edit", file)
    game.click(600, 640)
    wait_for(lambda: list(folders.drafts().glob("*.json")), "the draft")
    game.kill()
    launch("edit", file).key("ctrl+s")
    assert wait_for(lambda: read_data(file).get("map"), "the save") == [".f"]


def test_the_keyboard_paints_while_space_is_held_and_undoes_it_in_one_step(window, editor):
    tap(window, key._2)
    window.dispatch_event("on_key_press", key.SPACE, 0)
    tap(window, key.LEFT, key.UP)
    window.dispatch_event("on_key_release", key.SPACE, 0)
    assert editor.document.data["map"] == ["..", "a.", "aa"]
    tap(window, key.Z, modifiers=key.MOD_COMMAND)
    assert not editor.level_file.unsaved
    tap(window, key.Y, modifiers=key.MOD_CTRL)
    tap(window, key.DELETE)
    assert editor.document.data["map"] == ["..", "..", "aa"]


def test_a_gamepad_paints_erases_and_leaves(window, editor):
    push(window, "rightshoulder", "a", Vec2(-1, 0), "a", "x")
    assert editor.document.data["map"][-1] == ".b"
    push(window, "b", "a")
    assert window.current_view is not editor
    assert not editor.level_file.unsaved


@pytest.mark.parametrize("page", ["Level", "Physics", "Field", "Zones", "Bears", "Own tile"])
def test_a_gamepad_reaches_every_widget(window, editor, page):
    editor.panel.add_tile()
    editor.panel.page = page
    frame(window, 0)
    data, reached = editor.document.data, [editor.cursor.rect]
    for rect in reached:
        for action in ("retry", "up", "down", "left", "right"):
            editor.menu.focus = editor.menu.at(*rect.center)
            editor.on_action(action)
            if editor.menu.focus.rect not in reached:
                reached.append(editor.menu.focus.rect)
            editor.document.change(data)  # left and right set a row's value
            editor.on_update(0)
    assert set(reached) == {widget.rect for widget in editor.menu.widgets}


def test_the_panel_has_every_key_that_is_not_painted(editor):
    from game.ui.editor.panel import PAGES

    editor.panel.add_tile()
    found = set()
    for editor.panel.page in PAGES:
        found |= {each.place[0] for each in editor.panel.shown_keys()}
    assert set(keys_of(Level)) - found == {"$schema", "format", "map"}


def test_typing_takes_no_shortcuts_and_a_save_includes_it(window, editor, file):
    click(window, "Name")
    tap(window, key.T)
    window.dispatch_event("on_text", "Тёмный лес")
    tap(window, key.S, modifiers=key.MOD_CTRL)
    assert window.current_view is editor
    assert load_level(file).name == "Тёмный лес"


@pytest.mark.parametrize("way_out", ["New", "Open", "Back", "Quit"])
def test_every_way_out_asks_first(window, editor, file, way_out):
    folders.my_levels().mkdir(parents=True)
    (folders.my_levels() / "other.json").write_text("{}")
    tap(window, key.SPACE)
    for answer in ("Keep editing", "Save"):
        window.dispatch_event("on_close") if way_out == "Quit" else click(window, way_out)
        if way_out == "Open":
            window.current_view.show(library.loose())
            click(window, "other")
        assert "map" not in read_data(file)
        click(window, answer)
        assert (window.current_view is editor) == (answer == "Keep editing")
    assert "map" in read_data(file)


def test_a_save_that_fails_does_not_let_the_editor_close(window, tmp_path, file):
    from game.ui.editor.view import EditorView

    window.show_view(editor := EditorView(file / "inside-a-file.json"))
    tap(window, key.SPACE, key.ESCAPE)
    click(window, "Save")
    assert window.current_view is editor
    assert editor.level_file.unsaved


def test_a_change_on_disk_under_edits_asks(window, editor, file):
    tap(window, key.SPACE)
    file.write_text('{"lives": 55}')
    notice_the_save(window)
    click(window, "Load the file")
    assert editor.document.data == {"lives": 55}


def test_a_broken_file_shows_its_error_until_it_is_mended(window, editor, file):
    file.write_text("{ oops")
    notice_the_save(window)
    assert "line 1, column 3" in window.current_view.message
    file.write_text('{"lives": 55}')
    notice_the_save(window)
    assert (window.current_view, editor.document.level.lives) == (editor, 55)


def test_the_verdict_offers_a_par_and_shows_its_win(window, editor):
    tap(window, key.SPACE)
    wait_for(lambda: frame(window, 0.3) or editor.live_verdict.findings.final, "the verdict")
    result = editor.live_verdict.findings.result
    par = suggested_par(editor.document.level)
    click(window, f"Set par {par}")
    assert editor.document.level.par == par >= result.catches
    tap(window, key.W)
    shown = window.current_view
    while shown.world.status == "playing":
        shown.on_update(0.1)
    assert (shown.world.status, shown.world.catches) == ("won", result.catches)
    tap(window, key.W)
    assert window.current_view is editor


def test_no_worker_outlives_the_editor(window, editor):
    others = set(multiprocessing.active_children())
    frame(window, 0.3)
    frame(window, 0.3)
    (worker,) = set(multiprocessing.active_children()) - others
    window.quit()
    worker.join()
    assert worker.exitcode != 0


def test_zooming_keeps_the_point_under_the_pointer_still(window, editor):
    before = editor.canvas.to_field(500, 400)
    scroll(window, 500, 400, 3)
    assert editor.canvas.zoom > 1
    assert editor.canvas.to_field(500, 400) == pytest.approx(before)


def test_all_of_the_field_is_drawn_in_a_small_window(window, editor, monkeypatch):
    import arcade

    from game.ui.sprites.scenery import RAIL, WOOD

    monkeypatch.setattr(window, "get_size", lambda: (800, 500))
    window.dispatch_event("on_draw")
    for side, outwards in (0, -1), (960, 1):
        x, y = editor.canvas.to_screen(side, 20)
        x, y = (x + outwards * RAIL / 2) * 800 / 1280, y * 800 / 1280 + 25
        assert arcade.get_pixel(int(x), int(y))[:3] == WOOD


@pytest.mark.parametrize(
    "data",
    [
        {"bears": []},
        {"bears": [{"x": 50, "vx": 100}]},
        {"field": {"width": 200, "height": 200}, "cell": 200, "map": ["ff"]},
        {"map": ["f" * 31, "z"] + ["l"] * 20},
    ],
)
def test_a_level_that_cannot_be_played_is_shown_and_says_why(window, editor, data):
    editor.document.change(data)
    tap(window, key.C, key.T)
    assert window.current_view is editor
    assert wait_for(lambda: frame(window, 0.3) or editor.live_verdict.findings.faults, "the reason")


def test_input_between_frames_never_meets_a_row_that_has_gone(window, editor):
    editor.panel.page = "Field"
    frame(window, 0)
    click(window, "Cap width")
    editor.document.change({"mushroom": None})
    window.dispatch_event("on_key_press", key.ENTER, 0)
    assert editor.menu.focus.caption == "Owl"


def test_after_any_input_undo_leads_back_to_the_file(window, editor):
    dice = Random(5)
    keys = [key.SPACE, key.TAB, key.LEFT, key.RIGHT, key.UP, key.DOWN, key.DELETE, key.PAGEDOWN]
    for turn in range(400):
        x, y, button = dice.randrange(1280), dice.randrange(90, 660), dice.choice([1, 1, 2, 4])
        window.dispatch_event("on_mouse_press", x, y, button, 0)
        window.dispatch_event(
            "on_mouse_motion", dice.randrange(-50, 1330), dice.randrange(-50, 660), 0, 0
        )
        window.dispatch_event("on_mouse_release", x, y, button, 0)
        window.dispatch_event("on_text", dice.choice(["200", "4000", "0", "12", "x"]))
        symbol = dice.choice([*keys, *b"brfeivcxoz"])
        window.dispatch_event("on_key_press", symbol, 0)
        window.dispatch_event("on_key_release", symbol, 0)
        if not turn % 20:
            frame(window, 0)
    tap(window, key.Z, modifiers=key.MOD_CTRL)
    assert editor.level_file.unsaved
    for _ in range(2000):
        editor.document.undo()
    assert editor.document.data == {"lives": 4}


def test_with_no_middle_button_shift_and_drag_moves_the_view(window, editor):
    scroll(window, 500, 400, 3)
    held = editor.canvas.to_field(500, 400)
    window.dispatch_event("on_mouse_press", 500, 400, mouse.LEFT, key.MOD_SHIFT)
    window.dispatch_event("on_mouse_drag", 560, 380, 60, -20, mouse.LEFT, key.MOD_SHIFT)
    window.dispatch_event("on_mouse_release", 560, 380, mouse.LEFT, 0)
    assert editor.canvas.to_field(560, 380) == pytest.approx(held)
    assert not editor.level_file.unsaved


def test_the_panel_sets_zones_powers_shots_and_tints(window, editor):
    editor.panel.page = "Zones"
    frame(window, 0)
    click(window, "Add")
    click(window, "Power")
    click(window, "Slope")
    window.dispatch_event("on_text", "1.5")
    tap(window, key.ENTER)
    zones = editor.document.data["mushroom"]["zones"]
    assert (len(zones), zones[1]) == (5, {"slope": 1.5, "powers": [next(iter(POWERS))]})
    editor.panel.page = "Level"
    frame(window, 0)
    click(window, "Shots")
    window.dispatch_event("on_text", "3")
    tap(window, key.ENTER)
    editor.panel.add_tile()
    frame(window, 0)
    click(window, "Colour")
    tap(window, key.ESCAPE, key.RIGHT)
    level = editor.document.level
    assert (level.shots, level.legend["F"].colour) == (3, "white")


def test_a_stroke_on_a_large_map_remakes_only_its_own_patch(window, editor):
    editor.document.change({"cell": 12, "map": ["l" * 80] * 40})
    frame(window, 0)
    before = dict(editor.canvas.tiles.patches)
    editor.toolbox.press(*editor.document.board.grid.centre((35, 70)), erase=True)
    frame(window, 0)
    patches = editor.canvas.tiles.patches
    assert [corner for corner in patches if patches[corner] is not before[corner]] == [(32, 64)]
    assert sum(len(patch.sprites) for patch in patches.values()) == 80 * 40 - 1


def test_open_offers_a_copy_of_a_built_in_level(window, editor):
    first = library.campaign()[0]
    for caption in ("Open", first.pack.name, first.load().name):
        click(window, caption)
    opened = window.current_view
    assert opened.document.level.map == first.load().map
    assert folders.is_inside(opened.level_file.path, folders.my_levels())


def test_closing_the_window_in_test_play_asks_about_unsaved_work(window, editor):
    tap(window, key.SPACE, key.T)
    assert window.current_view.back is editor
    window.dispatch_event("on_close")
    assert window.current_view.heading == "Save your level?"


def test_real_keys_save_and_undo_on_a_russian_layout(launch, file):
    subprocess.run(["setxkbmap", "-display", launch.display, "ru"], check=True)
    game = launch("edit", file)
    game.key(11, 65, "Left", 65)  # 2, Space, Left, Space
    for code in (52, 39):  # Z and S
        game.xdotool("keydown", 37, "key", code, "keyup", 37)
    assert wait_for(lambda: read_data(file).get("map"), "the save")[-1] == ".a"


def test_a_pasted_code_opens_as_a_copy_and_other_text_says_why_not(window, editor):
    window.set_clipboard_text("hello")
    tap(window, key.V, modifiers=key.MOD_CTRL)
    assert (window.current_view, "BEAR1-" in next(iter(window.notices))) == (editor, True)
    window.set_clipboard_text(share_code(keys := {"name": "Oak", "map": ["ff"]}))
    tap(window, key.V, modifiers=key.MOD_CTRL)
    assert window.current_view.document.data == read_data(folders.my_levels() / "oak.json") == keys


def test_new_keeps_the_author_and_is_not_unsaved_work(window, editor):
    editor.document.change({"author": "Mia", "name": "Oak"})
    for caption in ("Save", "New", "New"):
        click(window, caption)
    assert window.current_view.document.data == {"author": "Mia"}


def test_a_puzzles_panel_has_no_lives_or_par_and_shots_stays_in_its_place(window, editor):
    def rows():
        frame(window, 0)
        return {widget.caption: widget.rect for widget in editor.menu.widgets}

    before = rows()
    editor.document.change({"shots": 2})
    assert (before.keys() - rows().keys(), rows()["Shots"]) == ({"Lives", "Par"}, before["Shots"])


def test_the_panel_gives_the_owl_its_hits(window, editor):
    editor.document.change({"owl": {}})
    editor.panel.page = "Field"
    frame(window, 0)
    click(window, "Owl hits")
    window.dispatch_event("on_text", "5")
    tap(window, key.ENTER)
    assert editor.document.data == {"owl": {"hits": 5}}


def press_in_the_field(window, editor, x, y):
    for event in ("on_mouse_press", "on_mouse_release"):
        window.dispatch_event(event, *editor.canvas.to_screen(x, y), mouse.LEFT, 0)
    frame(window, 0.3)


def test_a_click_on_the_cap_picks_that_zone(window, editor):
    press_in_the_field(window, editor, 540, 50)
    assert (editor.panel.page, editor.panel.zone, editor.level_file.unsaved) == ("Zones", 3, False)


def test_a_berry_on_a_mark_leaves_the_solution_that_was_stepped_to(window, editor):
    def wait_for_the(condition):
        return wait_for(lambda: frame(window, 0.3) or condition())

    editor.document.change(RIVALS)
    solutions = wait_for_the(lambda: editor.live_verdict.findings.solutions)
    click(window, f"1 of {len(solutions)}")
    mark = wait_for_the(lambda: editor.marks)[0]
    assert tuple(shot.zone for shot in editor.toolbox.flights.shots) == solutions[1]
    tap(window, key._4)
    press_in_the_field(window, editor, *editor.document.board.centre_of_map_cell(mark))
    assert editor.marks is None
    assert wait_for_the(lambda: editor.live_verdict.findings.solutions) == [solutions[1]]


def test_an_edit_to_all_of_a_large_map_is_drawn_over_a_few_frames(window, editor):
    keys = {"cell": 12, "field": {"width": 1500, "height": 1500}}
    for character in "lf":
        editor.document.change(keys | {"map": [character * 125] * 100})
        frame(window, 0)
    tiles = editor.canvas.tiles
    assert not tiles.is_up_to_date
    frame(window, 0)
    assert {patch.rows[0][0] for patch in tiles.patches.values()} == {"f"}
