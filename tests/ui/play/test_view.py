import arcade
import pytest
from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT
from pyglet.math import Vec2
from pyglet.window import key

from game.level import Entry, make_level
from game.modes.practice import Practice
from game.rules import Command
from game.storage import folders, library
from game.ui.levels.view import LevelsView
from game.ui.play.level_view import LevelView
from game.ui.play.pause import PauseView
from game.ui.play.results import ResultsView
from game.ui.play.view import PlayView
from tests.ui.desktop import frame, tap
from tests.ui.playing import DOOMED, EASY, RALLY, press, save, wait

pytestmark = pytest.mark.usefixtures("instant_machine")


@pytest.fixture
def play(window, tmp_path):
    def start(keys, **options):
        window.show_view(view := LevelView(Entry(save(tmp_path / "level.json", keys)), **options))
        return view

    return start


def test_the_same_input_gives_the_same_world_at_any_frame_rate(window, play):
    def world_at_tick_1200(rate):
        view, worlds = play(RALLY), {}
        command = view.controls.command

        def watched(world, seconds):
            bear = world.bears[0]
            worlds[world.tick] = world.score, world.mushroom.x, bear.x, bear.y, bear.angle
            return command(world, seconds)

        view.controls.command = watched
        window.dispatch_event("on_key_press", key.LEFT, 0)
        tap(window, key.SPACE)
        for _ in range(round(10.1 * rate)):
            view.on_update(1 / rate)
        assert view.world.tick == pytest.approx(1212, abs=1)
        return worlds[1200]

    assert len({world_at_tick_1200(rate) for rate in (30, 60, 144, 240)}) == 1


@pytest.mark.parametrize("stall", [5, 3600])
def test_a_stall_plays_at_most_a_tenth_of_a_second(window, play, stall):
    view = play(RALLY)
    frame(window, stall)
    frame(window, 0)
    assert view.world.tick == 12


@pytest.mark.parametrize(("x", "cap_x"), [(-300, 80), (1500, 880)])
def test_a_flick_out_of_the_window_puts_the_mushroom_against_that_wall(window, play, x, cap_x):
    view = play(RALLY)
    window.dispatch_event("on_mouse_motion", 640, 300, 0, 0)
    window.dispatch_event("on_mouse_leave", x, 300)
    wait(window, 1 / 60)
    assert view.world.mushroom.x == cap_x


def test_the_mushroom_is_under_the_pointer_in_a_frame_too_short_for_a_tick(window, play):
    view = play(RALLY)
    window.dispatch_event("on_mouse_motion", 400, 300, 0, 0)
    frame(window, 1 / 500)
    assert view.world.tick == 0
    assert view.camera.to_canvas(*view.scene.mushroom.cap.position)[0] == pytest.approx(400)


def test_losing_focus_pauses_and_a_held_key_is_still_on_return(window, play):
    view = play(RALLY)
    window.dispatch_event("on_key_press", key.LEFT, 0)
    wait(window, 0.1)
    window.dispatch_event("on_deactivate")
    tick, cap_x = view.world.tick, view.world.mushroom.x
    wait(window, 1)
    assert isinstance(window.current_view, PauseView)
    assert not window.current_view.animating
    assert view.world.tick == tick

    window.dispatch_event("on_activate")
    tap(window, key.ESCAPE)
    wait(window, 1)

    assert view.world.tick > tick
    assert view.world.mushroom.x == cap_x


@pytest.mark.parametrize(("arrow", "way"), [(key.LEFT, -1), (key.D, 1)])
def test_the_bear_is_served_to_the_side_last_moved_to(window, play, arrow, way):
    view = play(RALLY)
    tap(window, arrow, key.SPACE)
    wait(window, 0.1)
    assert view.world.bears[0].vx == way * 180


@pytest.mark.parametrize(
    "hold",
    [
        lambda window: window.dispatch_event("on_key_press", key.F, 0),
        lambda window: window.dispatch_event("on_mouse_press", 640, 300, MOUSE_BUTTON_RIGHT, 0),
        lambda window: window.gamepads.on_trigger_motion(None, "righttrigger", 1),
    ],
    ids=["keyboard", "mouse", "gamepad"],
)
def test_every_device_can_fast_forward(window, play, hold):
    view = play(RALLY)
    hold(window)
    wait(window, 1)
    assert view.world.tick == 360


@pytest.mark.parametrize(
    "pause",
    [
        lambda window: tap(window, key.ESCAPE),
        lambda window: window.dispatch_event("on_mouse_press", 1200, 690, MOUSE_BUTTON_LEFT, 0),
        lambda window: window.dispatch_event("on_mouse_press", 640, 300, MOUSE_BUTTON_MIDDLE, 0),
        lambda window: window.gamepads.on_button_press(None, "start"),
    ],
    ids=["keyboard", "button", "middle click", "gamepad"],
)
def test_every_device_can_pause_and_resume_the_same_way(window, play, pause):
    view = play(RALLY)
    pause(window)
    assert isinstance(window.current_view, PauseView)
    pause(window)
    assert window.current_view is view


def test_a_gamepad_steers_and_serves(window, play):
    view = play(RALLY)
    window.gamepads.on_stick_motion(None, "leftstick", Vec2(-0.8, 0))
    window.gamepads.on_button_press(None, "a")
    wait(window, 0.3)
    assert view.world.mushroom.x < 300
    assert view.world.bears[0].vx < 0


def test_a_slow_game_slows_the_bear_but_not_the_mushroom(window, play):
    window.set("speed", 0.5)
    view = play(RALLY)
    window.dispatch_event("on_key_press", key.RIGHT, 0)
    wait(window, 0.6)
    assert (view.world.tick, view.world.mushroom.x) == (36, 880)


def test_retry_is_instant(window, play):
    view = play(RALLY)
    tap(window, key.SPACE)
    wait(window, 1)
    tap(window, key.R)
    assert (view.world.tick, len(view.world.mushroom.waiting)) == (0, 1)


def test_a_level_that_starts_in_flight_waits_for_the_player_but_a_toy_does_not(window, play):
    level = play(DOOMED)
    wait(window, 1)
    toy = play({**DOOMED, "map": [], "floor": "solid"})
    wait(window, 1)
    assert (level.world.tick, toy.world.tick) == (0, 120)


def test_a_win_is_recorded_even_if_the_player_leaves_before_the_results(window, play):
    view = play(EASY)
    tap(window, key.SPACE)
    wait(window, 1)
    assert window.current_view is view
    assert window.progress.value.record(view.source.entry).stars == (True, True, True)


def test_practice_an_unsaved_level_and_a_bot_keep_no_records(window, tmp_path):
    entry = Entry(save(tmp_path / "a.json", EASY))
    bot = PlayView(entry.load(), lambda world: Command(serve=True))
    for view in LevelView(entry, mode=Practice), LevelView(make_level(EASY)), bot:
        window.show_view(view)
        if view is not bot:
            tap(window, key.SPACE)
        wait(window, 3)
        assert view.world.status == "won"
    assert not folders.progress_file().exists()


def test_practice_has_no_lives_and_a_rewind_waits_for_the_player(window, play):
    view = play(DOOMED, mode=Practice)
    tap(window, key.SPACE)
    wait(window, 1)
    assert (view.world.status, view.world.lives_lost) == ("playing", 1)

    tap(window, key.Z)
    window.dispatch_event("on_mouse_motion", 270, 300, 0, 0)
    wait(window, 1)
    assert (view.world.lives_lost, view.world.catches, view.scene.aim.chosen.zone) == (0, 0, 1)

    tap(window, key.SPACE)
    wait(window, 0.5)
    assert view.world.catches == 1


def test_a_save_reloads_even_when_paused_and_a_broken_one_keeps_the_last_good_level(window, play):
    view = play(RALLY)
    window.dispatch_event("on_deactivate")
    view.source.entry.path.write_text('{"map": ["ff"')
    wait(window, 0.5)
    assert "line 1" in str(view.source.problem)
    assert view.world.prizes_left == 60

    save(view.source.entry.path, {"map": ["ff"], "theme": "snow"})
    wait(window, 0.5)

    assert (window.current_view, view.source.problem, view.world.prizes_left, view.theme) == (
        view,
        None,
        2,
        "snow",
    )


def test_a_loss_offers_retry_and_the_way_to_the_levels(window, play):
    view = play(DOOMED, back=LevelsView())
    for way_out in "Retry", "Levels":
        tap(window, key.SPACE)
        wait(window, 3)
        assert isinstance(window.current_view, ResultsView)
        assert view.world.status == "lost"
        press(window, way_out)
    assert isinstance(window.current_view, LevelsView)


def test_only_the_first_level_shows_all_four_shots(window):
    shown = []
    for path in library.campaign()[:2]:
        window.show_view(LevelView(path))
        wait(window, 0.1)
        shown.append(window.current_view.scene.shows_fan)
    assert shown == [True, False]


def bot(world):
    return Command(x=world.bears[0].x + 20, serve=True)


def test_a_bot_plays_and_the_bear_is_a_sprite_that_turns(window):
    window.show_view(view := PlayView(make_level(RALLY), player=bot))
    window.dispatch_event("on_deactivate")
    wait(window, 5)
    (sprite,), (bear,) = view.bear_sprites, view.world.bears
    assert isinstance(view.bear_sprites, arcade.SpriteList)
    assert view.world.catches >= 1
    assert (*sprite.position, sprite.angle) == pytest.approx((bear.x, bear.y, bear.angle))
    assert sprite.angle


def test_drawing_never_steps_the_world_or_a_copy_of_it(window, monkeypatch):
    window.show_view(view := PlayView(make_level(RALLY), player=bot))
    wait(window, 2)
    monkeypatch.setattr(type(view.world), "step", lambda *_: pytest.fail("a step while drawing"))
    window.draw(0)
    assert view.scene.aim.shots


def test_a_sprite_of_ones_own_lands_where_it_is_put_in_the_field(window):
    view = PlayView(make_level({"field": {"width": 480, "height": 360}}))
    window.show_view(view)
    view.on_draw()
    arcade.draw_sprite(arcade.SpriteSolidColor(10, 10, 100, 200, arcade.color.BLUE))
    assert arcade.get_image().getpixel((160 + 200, 720 - 400))[:3] == (0, 0, 255)


def test_a_pointer_that_leaves_pauses_a_flight_until_it_slips_back_in(window, play):
    view = play(RALLY)
    window.dispatch_event("on_mouse_press", 640, 300, MOUSE_BUTTON_LEFT, 0)
    wait(window, 0.2)
    window.dispatch_event("on_mouse_leave", 640, -1)
    assert isinstance(window.current_view, PauseView)
    window.dispatch_event("on_mouse_enter", 640, 1)
    assert window.current_view is view


def test_resuming_by_mouse_leaves_the_mushroom_where_it_was(window, play):
    view = play(RALLY)
    window.dispatch_event("on_mouse_motion", 1000, 300, 0, 0)
    wait(window, 0.1)
    before = view.world.mushroom.x
    tap(window, key.ESCAPE)
    press(window, "Resume")
    window.dispatch_event("on_mouse_motion", 431, 394, 0, 0)
    wait(window, 0.1)
    assert view.world.mushroom.x == before > 800


def test_the_widest_cap_does_not_hide_the_prompt(window, play):
    def prompt(keys):
        play(keys).on_draw()
        return arcade.get_image().crop((250, 660, 390, 690)).tobytes()

    assert prompt({**RALLY, "mushroom": {"width": 960}}) == prompt(RALLY)


def test_a_save_by_rename_is_seen_and_a_file_that_is_gone_for_a_moment_is_no_error(window, play):
    view = play(RALLY)
    path = view.source.entry.path
    path.unlink()
    wait(window, 0.1)
    save(path.with_suffix(".tmp"), {"map": ["a"]}).replace(path)
    wait(window, 0.5)
    assert (view.source.problem, view.world.level.map) == (None, ("a",))


@pytest.mark.parametrize("keys", [RALLY, DOOMED, {"map": ["ff"], "shots": 2}])
def test_a_level_that_waits_for_the_player_is_still_until_they_move(window, play, keys):
    view = play(keys)
    wait(window, 2)
    assert not view.animating
    window.dispatch_event("on_mouse_motion", 300, 300, 0, 0)
    frame(window)
    assert view.animating


@pytest.mark.parametrize(
    "keys", [{**RALLY, "owl": {}}, {**DOOMED, "map": [], "floor": "solid"}], ids=["owl", "toy"]
)
def test_a_level_is_not_still_while_anything_moves(window, play, keys):
    view = play(keys)
    wait(window, 2)
    assert view.animating


def test_a_serve_from_a_still_screen_starts_with_no_jump_and_keeps_it_moving(window, play):
    view = play({"floor": "solid", "speed": 100, "map": ["f"]})
    wait(window, 2)
    tick = view.world.tick
    tap(window, key.SPACE)
    frame(window, 0.1)
    assert view.world.tick == tick + 2
    wait(window, 2)
    assert view.animating


def test_a_change_to_the_aim_line_setting_shows_as_soon_as_play_resumes(window, play):
    view, dots = play(RALLY), []
    for setting in "long", "short", "off":
        tap(window, key.ESCAPE)
        window.set("aim_line", setting)
        press(window, "Resume")
        wait(window, 0.1)
        dots.append(len(view.scene.line))
    assert dots[0] > dots[1] > dots[2] == 0
    assert not view.scene.aim.shots
