"""Puzzles on the screen: playing one by each device, the pack, the daily and seeds."""

import json
from datetime import date

import pytest
from pyglet.window import key

from game.generate.puzzles import generate_puzzle
from game.level import Entry, make_level
from game.modes.practice import Practice
from game.rules import Command
from game.rules.events import TileBroken
from game.solver import solve
from game.storage import folders, library
from game.storage.daily import Solved
from game.ui.menus.waiting import WaitingView
from game.ui.play.level_view import LevelView
from game.ui.play.pause import PauseView
from game.ui.play.results import ResultsView
from game.ui.play.view import PlayView
from game.ui.play.watching import watch
from game.ui.puzzles import generated
from game.ui.puzzles import view as puzzles
from game.ui.puzzles.generated import DailyView, SeedView
from game.ui.puzzles.view import PuzzlesView
from tests.modes.test_puzzle import CHERRIES, SOLUTION
from tests.ui.desktop import frame, tap, wait_for
from tests.ui.playing import save, wait

pytestmark = pytest.mark.usefixtures("instant_machine")
MONDAY = date(2027, 1, 4)


def show(window, view):
    window.show_view(view)
    frame(window)
    return view


def play(window, **keys):
    return show(window, LevelView(make_level(CHERRIES | keys)))


def run(window, seconds):
    for _ in range(round(seconds * 10)):
        window.dispatch_event("on_update", 0.1)


def press(window, *symbols):
    for symbol in symbols:
        tap(window, symbol)
        run(window, 0.1)


def shoot(window, *zones):
    """Choose, shoot and skip."""
    for zone in zones:
        press(window, key._1 + zone, key.SPACE, key.SPACE)


def win(window):
    shoot(window, *solve(window.current_view.attempt.level).solution)
    run(window, 2)
    assert isinstance(window.current_view, ResultsView)


def widget(window, caption):
    return next(each for each in window.current_view.menu.widgets if each.caption == caption)


def click(window, caption):
    window.current_view.on_click(*widget(window, caption).rect.center, 1)


def made(window, kind):
    assert isinstance(window.current_view, WaitingView)
    wait_for(lambda: frame(window) or isinstance(window.current_view, kind))
    return window.current_view


def test_the_mushroom_slides_the_chosen_zone_under_the_bear_and_shows_its_whole_flight(window):
    window.set("aim_line", "off")
    view = play(window)
    for symbol, zone in (key.RIGHT, 3), (key.RIGHT, 3), (key._1, 0), (key.NUM_2, 1), (key._8, 3):
        press(window, symbol)
        run(window, 0.5)
        assert view.scene.aim.chosen.zone == zone
        assert view.scene.mushroom.cap.center_x == pytest.approx(480 + 60 - 40 * zone, abs=0.1)
    assert view.world.shots_left == 3


def test_pointing_chooses_and_a_click_shoots(window):
    view = play(window)
    for x, zone in (200, 0), (620, 1), (660, 2), (1000, 3):
        view.on_pointer(x, 60)
        frame(window)
        assert view.scene.aim.chosen.zone == zone
    view.on_click(1000, 60, 1)
    frame(window)
    assert view.attempt.played == (3,)


def test_a_gamepad_chooses_shoots_undoes_and_asks_for_a_hint(window):
    view = play(window)

    def push(control, action):
        for held in action, None:
            window.dispatch_event("on_pad_input", control, held)
        run(window, 0.1)

    for tilt in -0.7, -1, 0:  # one push is one step
        window.dispatch_event("on_pad_stick", tilt, 0)
    push("dpad", "left")
    push("a", "confirm")
    assert view.attempt.played == (0,)
    push("x", "rewind")
    push("rightshoulder", "next")
    run(window, 1)
    assert (view.attempt.played, view.controls.zone) == ((), SOLUTION[0])


def test_each_of_eight_zones_has_its_digit(window):
    view = play(window, mushroom={"zones": [{"slope": n / 4 - 1} for n in range(8)]})
    press(window, key._7, key.SPACE)
    assert view.attempt.played == (6,)


def test_a_press_that_just_misses_the_flight_takes_no_shot(strict_window):
    window, view = strict_window, play(strict_window)
    press(window, key.SPACE)
    while not view.world.choices:
        window.dispatch_event("on_update", 0.05)
    press(window, key.SPACE)
    assert view.world.shots_left == 2
    for _ in range(7):
        frame(window, 0.1)
    press(window, key.SPACE)
    assert view.world.shots_left == 1


@pytest.mark.parametrize("number", [9, 10, 13, 17, 19, 24])
def test_a_second_shot_is_just_what_then_happens(window, number):
    view = show(window, LevelView(library.puzzles().entries[number - 1]))
    look_ahead, taken = view.controls.look_ahead, []
    view.on_game_event = lambda e: (
        isinstance(e, TileBroken) and e.tile.prize and taken.append(e.cell)
    )
    for first, second in (0, 3), (2, 1):
        press(window, key.R, key._1 + first, key.UP, key._1 + second)
        run(window, 0.5)
        seen = look_ahead.shots[look_ahead.zone]
        press(window, key.SPACE, key.SPACE)
        taken.clear()
        press(window, key.SPACE, key.SPACE)  # the shot that was looked along is now the chosen one
        assert (view.attempt.played, taken) == ((first, seen.zone), seen.taken)
        assert view.world.bears[0].x == pytest.approx(seen.path[-1][0])


def test_the_pointer_looks_along_a_second_shot_without_changing_the_first(window):
    view = play(window)
    view.on_pointer(200, 500)
    run(window, 0.6)
    for zone, place in view.controls.look_ahead.badges.items():
        view.on_pointer(*view.camera.to_canvas(*place))
        frame(window)
        assert (view.controls.zone, view.controls.look_ahead.zone) == (0, zone)
    tiles, taken = view.scene.tiles.by_cell, set(view.scene.aim.chosen.taken)
    assert {cell for cell, sprite in tiles.items() if sprite.alpha < 255} == taken != set()
    view.on_pointer(1000, 500)
    run(window, 0.2)
    assert (view.controls.zone, view.controls.look_ahead.zone) == (3, None)
    assert all(sprite.alpha == 255 for sprite in tiles.values())


def test_the_stick_looks_ahead_and_back(window):
    controls, seen = play(window).controls, []
    for push in (0, 1), (-1, 0.2), (0, -1), (1, 0):
        for x, y in push, (0, 0):
            window.dispatch_event("on_pad_stick", x, y)
        run(window, 0.2)
        seen.append((controls.zone, controls.look_ahead.zone))
    assert seen == [(2, 2), (2, 1), (2, None), (3, None)]


@pytest.mark.parametrize(("shots", "played"), [(2, ()), (3, (2, 1))])
def test_there_is_no_looking_ahead_in_a_two_shot_puzzle_or_past_the_last_shot(
    window, shots, played
):
    view = play(window, shots=shots)
    shoot(window, *played)
    press(window, key.UP)
    run(window, 0.6)
    assert (view.controls.look_ahead.shots, len(view.scene.second_shots)) == ({}, 0)


def test_tried_and_failed_shots_are_marked(window, monkeypatch):
    view, painted = play(window), []
    shoot(window, 2, 0, 0)
    press(window, key.Z, key.Z, key._1)
    run(window, 0.2)
    monkeypatch.setattr(view.painter, "picture", lambda name, *_, **__: painted.append(name))
    frame(window)
    marks = [name for name in painted if str(name).startswith("effects/")]
    assert marks == ["effects/tried", "effects/cross"]


def test_opening_a_puzzle_again_hides_no_hint(window):
    play(window)
    press(window, key.H)
    view = play(window)
    shoot(window, *SOLUTION)
    assert view.attempt.record().stars == (True, True, False)


def test_out_of_shots_the_player_stays_to_undo_or_pause(window):
    view = play(window)
    shoot(window, 2, 0, 0)
    run(window, 3)
    frame(window)
    assert (window.current_view, view.world.status) == (view, "lost")
    press(window, key.ESCAPE)
    assert isinstance(window.current_view, PauseView)
    press(window, key.ESCAPE)
    click(window, "Undo")
    shoot(window, 3)
    assert view.attempt.record().stars == (True, True, True)


def test_a_bot_plays_a_puzzle_to_its_end(window):
    view = show(window, PlayView(make_level(CHERRIES), lambda world: Command(zone=1)))
    run(window, 15)
    assert (view.world.status, type(window.current_view)) == ("lost", ResultsView)


def test_a_changed_level_starts_with_no_hint_on_show(window, tmp_path):
    view = show(window, LevelView(Entry(path := save(tmp_path / "a.json", CHERRIES))))
    tap(window, key.H)
    save(path, CHERRIES | {"shots": 4})
    wait(window, 0.5)
    assert (view.attempt.wants_hint, view.attempt.notes.hints_taken) == (False, 0)


def test_practice_is_the_puzzle_too_and_a_saved_file_can_gain_or_lose_its_shots(window, tmp_path):
    path = tmp_path / "a.json"
    path.write_text(json.dumps(CHERRIES))
    view = show(window, LevelView(Entry(path), mode=Practice))
    press(window, key.SPACE)
    assert view.attempt.played == (2,)
    path.write_text(json.dumps(CHERRIES | {"shots": None}))
    run(window, 1)
    press(window, key.SPACE)
    assert (type(view.attempt), view.world.mushroom.waiting) == (Practice, [])
    path.write_text(json.dumps(CHERRIES))
    run(window, 1)
    shoot(window, *SOLUTION)
    assert view.world.status == "won"


def test_the_pack_keeps_its_stars_and_leads_on(window):
    menu = show(window, PuzzlesView())
    press(window, key.ENTER)
    win(window)
    press(window, key.ENTER, key.ENTER)  # the card is deaf at first
    run(window, 0.5)
    press(window, key.ENTER)
    assert window.current_view.source.entry == library.puzzles().entries[1]
    show(window, menu)
    assert (widget(window, "1").stars, menu.menu.focus.caption) == ((True,) * 3, "2")


def test_a_solved_daily_is_kept_and_copied_and_midnight_brings_the_next(window, monkeypatch):
    class Calendar(date):
        today = staticmethod(lambda: MONDAY)

    monkeypatch.setattr(puzzles, "date", Calendar)
    menu = show(window, PuzzlesView())
    click(window, "Today's puzzle: 3 shots")
    assert window.current_view.day == MONDAY
    win(window)
    show(window, menu)
    click(window, "Solved! Copy result")
    assert window.get_clipboard_text().startswith("Bear Bounce daily 2027-01-04 ★★★")
    assert list(json.loads(folders.daily_file().read_bytes())["days"]) == ["2027-01-04"]

    Calendar.today = staticmethod(lambda: date(2027, 1, 6))
    frame(window)
    assert widget(window, "Today's puzzle: 4 shots")
    missed = [each for each in menu.menu.widgets if each.tooltip.startswith("5 January")]
    missed[0].on_press()
    assert window.current_view.day == date(2027, 1, 5)


@pytest.fixture
def open_daily(window, monkeypatch):
    monkeypatch.setattr(generated, "daily_puzzle", lambda day: CHERRIES)
    return lambda: show(window, DailyView(MONDAY, PuzzlesView()))


def test_a_daily_carries_on_where_it_was_on_the_board_that_it_had(window, open_daily, monkeypatch):
    first = open_daily()
    shoot(window, 0)
    press(window, key.Z, key._3, key.SPACE)  # it is left with a shot in the air
    monkeypatch.setattr(generated, "daily_puzzle", pytest.fail)
    view = open_daily()
    assert (view.attempt.level, view.attempt.played) == (first.attempt.level, (2,))
    shoot(window, 0, 3)
    assert view.dailies.value.days == {MONDAY: Solved(hints=0, shots=3, tried=4)}


def test_a_hint_is_saved_at_once_and_counts_in_a_window_that_was_opened_earlier(window, open_daily):
    earlier = open_daily()
    window.open_saves()  # as another window would
    open_daily()
    tap(window, key.H)
    assert json.loads(folders.daily_file().read_bytes())["unfinished"]["2027-01-04"]["hinted"]
    show(window, earlier)
    shoot(window, *SOLUTION)
    assert earlier.attempt.record().stars == earlier.dailies.value.days[MONDAY].stars
    assert earlier.dailies.value.days[MONDAY].hints == 1


@pytest.mark.parametrize("typing", [False, True])
def test_a_copied_seed_gives_a_friend_the_same_puzzle(window, typing):
    show(window, SeedView("honey pot", None, generate_puzzle("honey pot", 2)))
    mine = window.current_view.attempt.level
    window.current_view.card_buttons()["Copy seed"]()
    window.set_clipboard_text(f"Hello!\n{window.get_clipboard_text()}\nhave a go")
    menu = show(window, PuzzlesView())
    if typing:
        click(window, "Seed")
    menu.on_paste()
    click(window, "Make it")
    assert made(window, SeedView).attempt.level == mine


def test_the_calendar_pages_back_and_no_further_on_than_today(window):
    menu = show(window, PuzzlesView())
    for step, weeks_back in (-1, 2), (1, 0), (1, 0):
        (pager,) = (each for each in menu.menu.widgets if hasattr(each, "turn"))
        pager.turn(step)
        assert menu._weeks_back == weeks_back


def test_the_wait_for_a_puzzle_can_be_given_up(window):
    menu = show(window, PuzzlesView())
    click(window, "Make it")
    press(window, key.ESCAPE)
    assert window.current_view is menu


def test_the_solvers_solution_can_be_watched(window):
    level = make_level(CHERRIES)
    show(window, watch(level, None, solve(level)))
    view = window.current_view
    run(window, 15)
    assert (view.world.status, view.world.shots_left) == ("won", 0)


def test_a_hint_takes_the_place_of_a_note_rather_than_covering_it(window, monkeypatch):
    view, painted = play(window), []
    view.hud.say("A gust!")
    tap(window, key.H)
    monkeypatch.setattr(view.painter, "text", lambda words, *_, **__: painted.append(words))
    frame(window)
    assert view.attempt.advice() in painted
    assert "A gust!" not in painted
