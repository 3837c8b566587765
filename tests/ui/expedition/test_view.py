"""An expedition from screen to screen."""

from datetime import date

import pytest
from pyglet.window import key

from game.generate.expedition import NextLevel
from game.modes.expedition import Expedition
from game.storage.expeditions import Expeditions
from game.storage.folders import expeditions_file
from game.storage.store import Store
from game.ui.expedition.end import ExpeditionEndView, OwlBeatenView
from game.ui.expedition.play import ExpeditionPlayView
from game.ui.expedition.power_choice import PowerChoiceView
from game.ui.expedition.view import ExpeditionView
from game.ui.menus.dialog import Dialog
from tests.modes.test_expedition import DUEL, EASY, ENDLESS, catch, miss
from tests.ui.desktop import frame, tap, wait_for
from tests.ui.menus.test_menus import captions, press

NO_POWER = "No power: +2 catches"


def saved():
    return Store(Expeditions, expeditions_file(), pytest.fail)


@pytest.fixture
def start(window, monkeypatch, instant_machine):
    """Its levels are won by any serve."""
    monkeypatch.setattr(NextLevel, "prepare", lambda *_: None)
    monkeypatch.setattr(NextLevel, "take", lambda *_: EASY)
    window.show_view(ExpeditionView())
    return window.current_view


def play_until(window, kind):
    for _ in range(1000):
        if isinstance(window.current_view, kind):
            frame(window)
            return window.current_view
        window.dispatch_event("on_update", 0.05)
    raise AssertionError(f"no {kind.__name__}")


def win_a_level(window):
    press(window, "New run")
    press(window, NO_POWER)
    tap(window, key.SPACE)
    return play_until(window, PowerChoiceView)


def pad(window, *buttons):
    for button in buttons:
        window.gamepads.on_button_press(None, button)
        window.gamepads.on_button_release(None, button)


def test_keys_choose_a_power_and_its_quarter_and_esc_takes_the_pick_back(window, start):
    offers = win_a_level(window).run.offers
    tap(window, key.ENTER, key.ESCAPE, key.RIGHT, key.ENTER, key.LEFT, key.LEFT, key.ENTER)
    assert isinstance(window.current_view, ExpeditionPlayView)
    assert saved().value.run.powers == ((offers[1],), (), (), ())


def test_the_gamepad_chooses_a_power(window, start):
    offers = win_a_level(window).run.offers
    pad(window, "a", "a")
    assert saved().value.run.powers == ((), (), (offers[0],), ())


def test_the_mouse_chooses_a_power_and_a_quarter_alone_does_nothing(window, start):
    view = win_a_level(window)
    quarter = view.quarters[3].rect.center
    window.dispatch_event("on_mouse_press", *quarter, 1, 0)
    assert window.current_view is view
    press(window, view.run.offers[2])
    window.dispatch_event("on_mouse_press", *quarter, 1, 0)
    assert saved().value.run.powers == ((), (), (), (view.run.offers[2],))


def test_leaving_the_choice_keeps_the_same_offers(window, start):
    offers = win_a_level(window).run.offers
    press(window, "Save and leave")
    press(window, "Continue")
    assert window.current_view.run.offers == offers


def test_neither_the_key_nor_the_pause_screen_gives_a_retry_or_practice(window, start):
    Expedition(saved(), "1").enter(ENDLESS)
    start.resume()
    world = window.current_view.world
    tap(window, key.R, key.ESCAPE, key.R)
    frame(window)
    assert captions(window) == ["Resume", "Settings", "Back"]
    assert window.current_view.play.world is world


def test_the_player_is_told_when_catches_run_low_and_when_a_life_buys_more(window, start):
    Expedition(saved(), "1").change(level=ENDLESS, offers=(), stock=1)
    start.resume()
    view, notes = window.current_view, []
    view.attempt.player = catch
    for catches in (1, 2):
        while view.world.catches < catches:
            window.dispatch_event("on_update", 0.05)
        notes.append(view.hud.note)
    assert notes[0].startswith("Few catches left")
    assert notes[1].startswith("Out of catches")


def test_the_last_life_ends_the_run_and_the_same_seed_can_be_tried_again(window, start):
    expedition = Expedition(saved(), "honey")
    expedition.change(level=ENDLESS, offers=(), lives=1, score=70)
    start.resume()
    window.current_view.attempt.player = miss
    assert play_until(window, ExpeditionEndView).place == 1
    press(window, "Same seed")
    assert (saved().value.run.seed, saved().value.run.lives) == ("honey", 3)
    press(window, NO_POWER)
    assert window.current_view.attempt.figures()["To beat"] == "70"


def test_a_window_gives_way_when_another_plays_on(window, start):
    Expedition(saved(), "1").enter(ENDLESS)
    start.resume()
    Expedition(saved()).change(lives=2)
    window.current_view.attempt.player = miss
    play_until(window, ExpeditionView)
    assert saved().value.run.lives == 2
    assert any("another window" in notice for notice in window.notices)


def test_a_typed_seed_starts_the_run_and_can_be_copied_and_pasted(window, start):
    press(window, "Seed")
    window.dispatch_event("on_text", "Honey Pot")
    press(window, "Copy seed")
    start.seed = ""
    press(window, "Paste seed")
    press(window, "New run")
    assert saved().value.run.seed == "honey pot"


def test_another_seed_asks_before_it_ends_the_run_and_the_same_seed_goes_on(window, start):
    Expedition(saved(), "1").finish_level(50, 3)
    start.open("2")
    assert isinstance(window.current_view, Dialog)
    press(window, "Keep it")
    start.open("1")
    assert window.current_view.run.score == 50


def test_the_command_starts_a_run_that_a_kill_does_not_lose(launch):
    game = launch("expedition", "--seed", "honey pot")
    level = wait_for(lambda: game.key("Return") or ((run := saved().value.run) and run.level))
    game.kill()
    assert (saved().value.run.seed, saved().value.run.level) == ("honey pot", level)


def test_the_daily_command_starts_the_dates_seed(launch):
    launch("expedition", "--daily")
    assert wait_for(lambda: saved().value.run).seed == date.today().isoformat()


def test_todays_run_starts_the_dates_seed_and_then_goes_on_with_it(window, start):
    press(window, "Today's run")
    press(window, NO_POWER)
    window.show_view(start)
    press(window, "Today's run")
    assert window.current_view.attempt.expedition.run.seed == date.today().isoformat()


@pytest.mark.parametrize(
    "text",
    [
        "Hello!\r\nBear Bounce expedition, seed Honey pot\r\nhave a go",
        "honey pot\nhave a go",
        "Bear Bounce expedition: beat the owl, depth 15, 21,480 points, seed honey pot",
    ],
)
def test_a_pasted_seed_is_found_among_other_words(window, start, text):
    window.set_clipboard_text(text)
    press(window, "Paste seed")
    assert start.seed == "honey pot"


def test_new_run_on_an_end_screen_asks_if_another_window_has_a_run(window, start):
    Expedition(saved(), "1").change(level=ENDLESS, offers=(), lives=1)
    start.resume()
    window.current_view.attempt.player = miss
    play_until(window, ExpeditionEndView)
    Expedition(saved(), "other")
    press(window, "New run")
    press(window, "Keep it")
    assert saved().value.run.seed == "other"


def pause_before_a_miss(window, start, lives):
    Expedition(saved(), "1").change(level=ENDLESS | {"speed": 400}, offers=(), lives=lives)
    start.resume()
    view = window.current_view
    view.attempt.player = miss
    while not (view.world.bears[0].vy < 0 and view.world.bears[0].y < 100):
        window.dispatch_event("on_update", 0.02)
    tap(window, key.ESCAPE)


def test_back_says_first_what_it_costs_and_never_saves_a_life(window, start):
    pause_before_a_miss(window, start, lives=3)
    press(window, "Back")
    assert "costs a life" in window.current_view.message
    press(window, "Stay")
    press(window, "Back")
    press(window, "Leave")
    press(window, "Continue")
    assert window.current_view.attempt.lives() == 2


def test_closing_the_game_does_not_save_the_last_life(window, start):
    pause_before_a_miss(window, start, lives=1)
    window.show_view(ExpeditionView())
    press(window, "Continue")
    press(window, "See how it went")
    assert isinstance(window.current_view, ExpeditionEndView)
    assert saved().value.run is None


def test_tapping_space_through_a_win_chooses_nothing(strict_window, start):
    window = strict_window
    Expedition(saved(), "1").enter(EASY)
    start.resume()
    for _ in range(30):
        tap(window, key.SPACE)
        for _ in range(2):
            frame(window, 0.1)
    assert isinstance(window.current_view, PowerChoiceView)
    assert (window.current_view.picked, saved().value.run.powers) == (None, ((),) * 4)


def beat_the_owl(window, start):
    Expedition(saved(), "1").change(level=DUEL, offers=(), depth=15)
    start.resume()
    window.current_view.attempt.player = catch
    return play_until(window, OwlBeatenView)


def test_after_the_ending_a_run_can_go_on_for_score(window, start):
    beat_the_owl(window, start)
    press(window, "Go on for score")
    press(window, NO_POWER)
    assert window.current_view.attempt.figures()["Depth"] == "16"
    assert saved().value.run.beat_owl_at == 15


def test_after_the_ending_a_run_can_finish_with_its_mark_and_copy_its_result(window, start):
    beat_the_owl(window, start)
    press(window, "Finish here")
    press(window, "Copy result")
    (best,) = saved().value.best
    assert (saved().value.run, best.beat_owl_at) == (None, 15)
    assert window.get_clipboard_text() == (
        f"Bear Bounce expedition: beat the owl, depth 15, {best.score} points, seed 1"
    )
