import arcade
import pytest
from PIL import ImageChops

from game.level import PICKUPS, TILES, make_level
from game.rules import Command, World, events
from game.ui.screen import Screen
from game.ui.stage import Stage, effects
from game.ui.stage.sheet import LETTERS, sheet
from game.ui.stage.stage import MIDDLE

pytestmark = pytest.mark.usefixtures("instant_machine")

EVERYTHING = {"floor": "solid", "owl": {}, "speed": 900, "map": ["flab*h?#=oflab*h?#=o"] * 4}


def picture(window, stage):
    screen = Screen()
    screen.draw = stage.draw
    window.push(screen)
    window.on_draw()
    return arcade.get_image().convert("RGB")


def play(stage, seconds, pilot=lambda: Command(serve=True)):
    return [event for _ in range(round(seconds * 60)) for event in stage.update(1 / 60, pilot)]


def test_every_tile_and_pickup_has_a_picture_and_a_name_that_can_be_lettered():
    names = {f"tiles/{name}" for name in TILES} | {f"pickups/{name}" for name in PICKUPS}
    assert names <= sheet().numbers.keys()
    assert set("".join(PICKUPS).upper()) <= set(LETTERS)


@pytest.mark.parametrize("size", [(200, 200), (960, 720), (4000, 200), (200, 4000), (4000, 4000)])
def test_any_field_fills_the_space_between_the_margins_one_way(window, size):
    stage = Stage(World(make_level({"field": {"width": size[0], "height": size[1]}})))
    rect = stage.rect
    assert max(rect.width / MIDDLE.width, rect.height / MIDDLE.height) == pytest.approx(1)
    assert stage.to_field(*rect.top_right) == pytest.approx(size)
    assert (rect.x, rect.bottom) == pytest.approx((640, 0))


def test_a_map_repainted_in_patches_looks_like_one_painted_afresh(window):
    stage = Stage(World(make_level(EVERYTHING)))
    stage.lively = False
    for _ in range(10):
        play(stage, 0.5)
        picture(window, stage)
    stage.update(0.1, Command, pace=0)
    stage.effects.words.clear()
    stage.clock.owed = 1
    fresh = Stage(stage.world)
    fresh.lively = False
    difference = ImageChops.difference(picture(window, stage), picture(window, fresh))

    assert stage.world.prizes_left < len(stage.world.layout.prizes) - 5
    bears = [stage.to_screen(bear.x, bear.y) for bear in stage.world.bears]
    for x, y in bears:  # their faces differ
        difference.paste(0, (int(x) - 50, 670 - int(y), int(x) + 50, 770 - int(y)))
    assert difference.getbbox() is None


def test_effects_never_hide_the_bear(window):
    stage = Stage(World(make_level({"bears": [{"x": 480, "y": 360, "radius": 60}]})))
    middle = 625, 345, 655, 375
    before = picture(window, stage)
    for _ in range(9):
        stage.effects.react(events.TileBroken(480, 360, (0, 0), TILES["beehive"], 0, 20, 5))
        stage.effects.update(0.03)
    difference = ImageChops.difference(before, picture(window, stage))
    assert difference.getbbox()
    assert not difference.crop(middle).getbbox()


def test_a_bear_is_drawn_between_its_last_two_ticks(window):
    def stage_with_bear(x, vx):
        bear = {"x": x, "y": 360, "vx": vx}
        return Stage(World(make_level({"mushroom": None, "bears": [bear]})))

    moving, still = stage_with_bear(300, 2400), stage_with_bear(310, 0)
    moving.update(1.5 / 120, Command)
    still.world.bears[0].angle = moving.world.bears[0].angle
    assert not ImageChops.difference(picture(window, moving), picture(window, still)).getbbox()


@pytest.mark.parametrize("lively", [True, False])
def test_reduced_motion_has_no_particles_but_keeps_the_points(window, lively):
    stage = Stage(World(make_level({"speed": 1500, "map": ["*" * 20]})))
    stage.lively = lively
    play(stage, 0.7)
    assert bool(stage.effects.particles) == lively
    assert any(word.points for word in stage.effects.words)


def test_effects_are_bounded_and_pass(window):
    stage = Stage(World(make_level({"speed": 1500, "cell": 12, "map": ["*" * 80] * 25})))
    play(stage, 0.4)
    assert stage.world.score > 2000
    assert len(stage.effects.particles) == effects.MOST_PARTICLES
    picture(window, stage)
    play(stage, 5)
    assert not stage.effects.particles
    assert not stage.effects.words


def test_a_thousand_bears_go_to_the_card_in_one_hand_off(window):
    stage = Stage(World(make_level({"bears": [{"radius": 8, "count": 1000}]})))
    stage.bears.hand_off(stage.world)
    assert stage.bears.count == 1000


def test_events_are_heard(window):
    heard = []
    stage = Stage(World(make_level({"speed": 1500, "map": ["*" * 20]})), play_sound=heard.append)
    play(stage, 1)
    assert {"serve", "hive", "prize-0", "prize-7", "win"} <= set(heard)
