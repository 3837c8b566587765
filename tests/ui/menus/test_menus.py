"""The title, level select, settings and guide."""

import json

import pytest
from pyglet.window import key

from game.level import TILES
from game.storage import folders, library
from game.storage.progress import Record
from game.ui.levels.view import LevelsView
from game.ui.sprites.mushroom import cap_texture
from tests.ui.desktop import frame, tap, wait_for


def press(window, caption):
    rect = next(
        w for w in window.current_view.menu.widgets if caption in (w.caption, w.tooltip)
    ).rect
    window.dispatch_event("on_mouse_press", rect.x, rect.y, 1, 0)
    window.dispatch_event("on_mouse_release", rect.x, rect.y, 1, 0)
    frame(window, 0)


def captions(window):
    return [widget.caption for widget in window.current_view.menu.widgets]


@pytest.fixture
def title(window):
    from game.ui.menus.title import TitleView

    window.show_view(TitleView())
    return window.current_view


@pytest.mark.parametrize("button", [None, "Levels", "Expedition", "Guide", "Settings"])
def test_the_directions_alone_reach_every_widget(window, title, button):
    if button:
        press(window, button)
    menu = window.current_view.menu
    reached = [menu.focus]
    for widget in reached:
        for direction in ("left", "right", "up", "down"):
            menu.focus = widget
            menu.act(direction)
            reached += [menu.focus] * (menu.focus not in reached)
    assert set(reached) == set(menu.widgets)


@pytest.mark.parametrize("button", ["Levels", "Expedition", "Guide", "Settings"])
def test_each_screen_goes_back_by_mouse_key_and_gamepad(window, title, button):
    for go_back in (
        lambda: press(window, "Back"),
        lambda: tap(window, key.ESCAPE),
        lambda: window.gamepads.on_button_press(None, "b"),
    ):
        press(window, button)
        assert window.current_view is not title
        go_back()
        assert window.current_view is title


def test_the_title_offers_to_continue_after_a_win(window, title):
    window.progress.change(lambda progress: progress.add(library.campaign()[0], Record(won=True)))
    title.on_show_view()
    assert captions(window)[0] == "Continue"


def test_a_broken_file_shows_its_error_and_the_others_play(window, title):
    folders.my_levels().mkdir(parents=True)
    (folders.my_levels() / "a.json").write_text('{"map": ["f" "f"]}')
    (folders.my_levels() / "b.json").write_text('{"name": "熊 Медведь", "map": ["f"]}', "utf-8")
    press(window, "Levels")
    press(window, "My levels")
    assert "a comma is missing" in window.current_view.menu.widgets[0].problem
    press(window, "熊 Медведь")
    assert type(window.current_view).__name__ == "LevelView"


def test_my_levels_turns_pages_and_notices_a_new_file(window, title):
    folders.my_levels().mkdir(parents=True)
    for number in range(6):
        (folders.my_levels() / f"{number}.json").write_text("{}")
    press(window, "Levels")
    press(window, "My levels")
    (folders.my_levels() / "new.json").write_text("{}")
    frame(window, 0.6)
    frame(window, 0.6)
    press(window, "1 of 2")
    assert captions(window)[0] == "new"


def test_a_key_is_rebound_but_not_to_one_that_has_a_fixed_job(window, title):
    press(window, "Settings")
    press(window, "A")
    tap(window, key.SPACE)
    assert window.settings.value.key_for("left") == "A"
    press(window, "A")
    tap(window, key.Q)
    assert window.settings.value.key_for("left") == "Q"


def test_the_solver_plays_behind_the_title_until_it_is_left_alone(window, title):
    def ticks():
        title.on_pointer(0, 0)
        frame(window, 0.25)
        return title._demo.scene.world.tick

    assert wait_for(ticks, "the demo") > 0
    frame(window, 30)
    frame(window, 1)
    assert title._demo.scene.world.tick == 0


def test_campaign_cards_offer_practice_but_not_edit(window, title):
    press(window, "Levels")
    assert (captions(window).count("Practice"), captions(window).count("Edit")) == (6, 0)


def test_a_list_of_the_largest_maps_opens_at_once_and_fills_in(window, title):
    folders.my_levels().mkdir(parents=True)
    largest = {"field": {"width": 4000, "height": 4000}, "cell": 12, "map": ["l" * 333] * 300}
    for number in range(3):
        (folders.my_levels() / f"{number}.json").write_text(json.dumps(largest))
    window.show_view(view := LevelsView("My levels"))
    cards = view.menu.widgets[:3]
    assert [bool(card.preview) for card in cards] == [True, False, False]
    frame(window)
    frame(window)
    assert all(0 < len(card.preview.sprites) < 3000 for card in cards)


def test_the_guide_turns_pages_to_show_any_number_of_kinds(window, title, monkeypatch):
    for number in range(20):
        monkeypatch.setitem(TILES, f"new {number}", TILES["leaf"])
    press(window, "Guide")
    guide, seen = window.current_view, []
    guide.menu.widgets[2].on_press()
    for _ in range(3):
        seen += [item.name for item in guide.pages[guide.page][1]]
        guide.menu.widgets[5].act("right")
    assert seen == [*TILES, "owl"]
    assert guide.menu.widgets[5].caption == "6 of 7"


def test_every_page_of_the_guide_has_its_pictures_and_follows_the_slopes(
    window, title, monkeypatch
):
    press(window, "Guide")
    guide = window.current_view
    for _ in guide.pages:
        tap(window, key.PAGEDOWN)
        frame(window)
    monkeypatch.setattr("game.physics.zones.SLOPES", slopes := (-2, 0, 2))
    frame(window)
    assert cap_texture(slopes) in [picture.texture for picture in guide.painter._pictures]
