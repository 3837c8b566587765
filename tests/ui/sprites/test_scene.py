from dataclasses import replace

import arcade
import pytest
from PIL import ImageChops

from game.level import PICKUPS, POWERS, TILES, make_level
from game.modes import Attempt
from game.rules import Command, World, events
from game.ui.sprites import Scene, effects
from game.ui.sprites.mushroom import cap_texture
from game.ui.sprites.scene import MIDDLE
from game.ui.sprites.tiles import tile_texture
from game.ui.widgets import pictures

pytestmark = pytest.mark.usefixtures("instant_machine")

EVERYTHING = {"floor": "solid", "owl": {}, "speed": 900, "map": ["flab*h?#=oflab*h?#=o"] * 4}
KINDS = {"tiles": TILES, "pickups": PICKUPS, "powers": POWERS}


def picture(window, scene):
    window.draw_backdrop("forest")
    scene.draw()
    return arcade.get_image().convert("RGB")


def start(keys, motion=True):
    attempt = Attempt(make_level(keys), lambda world: Command(serve=True))
    scene = Scene(attempt.world)
    scene.motion = motion
    return attempt, scene


def play(attempt, scene, seconds):
    for _ in range(round(seconds * 60)):
        scene.update(1 / 60, attempt.update(1 / 60))


@pytest.mark.parametrize("name", [f"{kind}/{name}" for kind in KINDS for name in KINDS[kind]])
def test_every_kind_has_a_picture(name):
    assert pictures.exists(name), f"assets/images/{name}.png is missing"


@pytest.mark.parametrize("size", [(200, 200), (960, 720), (4000, 200), (200, 4000), (4000, 4000)])
def test_any_field_fills_the_space_between_the_margins_one_way(window, size):
    scene = Scene(World(make_level({"field": {"width": size[0], "height": size[1]}})))
    rect = scene.rect
    assert max(rect.width / MIDDLE.width, rect.height / MIDDLE.height) == pytest.approx(1)
    assert scene.camera.from_canvas(*rect.top_right) == pytest.approx(size)
    assert (rect.x, rect.bottom) == pytest.approx((640, 0))


def test_tiles_that_have_followed_a_game_look_like_ones_made_afresh(window):
    attempt, scene = start(EVERYTHING, motion=False)
    play(attempt, scene, 5)

    def looks(tiles):
        return {cell: (s.texture, s.position, s.size) for cell, s in tiles.by_cell.items()}

    assert attempt.world.prizes_left < len(attempt.world.layout.prizes) - 5
    assert looks(scene.tiles) == looks(Scene(attempt.world).tiles)


def test_effects_never_hide_the_bear(window):
    scene = Scene(World(make_level({"bears": [{"x": 480, "y": 360, "radius": 60}]})))
    before = picture(window, scene)
    for _ in range(9):
        scene.effects.react(events.TileBroken(480, 360, (0, 0), TILES["beehive"], 0, 20, 5))
        scene.update(0.03, [])
    difference = ImageChops.difference(before, picture(window, scene))
    assert difference.getbbox()
    assert not difference.crop((625, 345, 655, 375)).getbbox()


def test_a_bear_is_drawn_where_it_is_between_two_ticks(window):
    attempt, scene = start({"mushroom": None, "bears": [{"x": 300, "y": 360, "vx": 2400}]})
    scene.update(1.5 / 120, attempt.update(1.5 / 120), attempt.seconds_ahead)
    assert scene.bears[0].position == pytest.approx((330, 360))


@pytest.mark.parametrize("motion", [True, False])
def test_reduced_motion_has_no_particles_but_keeps_the_points(window, motion):
    attempt, scene = start({"speed": 1500, "map": ["*" * 20]}, motion)
    play(attempt, scene, 0.7)
    assert bool(scene.effects.particles) == motion
    assert any(word.points for word in scene.effects.words)


@pytest.mark.parametrize("motion", [True, False])
def test_time_slows_as_a_bear_nears_the_last_prize_unless_motion_is_reduced(window, motion):
    keys = {"map": ["l", "b"], "bears": [{"x": 480, "y": 300, "vy": 360}]}
    attempt, scene = start(keys, motion)
    paces = set()
    while attempt.world.status == "playing":
        play(attempt, scene, 1 / 60)
        paces.add(scene.pace)
    assert paces == ({1, 0.3} if motion else {1})


def test_effects_are_bounded_and_pass(window):
    attempt, scene = start({"speed": 1500, "cell": 12, "map": ["*" * 80] * 25})
    play(attempt, scene, 0.4)
    assert attempt.world.score > 2000
    assert len(scene.effects.particles) == effects.MOST_PARTICLES
    assert not scene.tiles
    play(attempt, scene, 5)
    assert not scene.effects.particles
    assert not scene.effects.words


def test_there_is_one_sprite_for_each_bear_as_bears_come_and_go(window):
    attempt, scene = start({"bears": [{"radius": 8, "count": 100, "colour": "random"}]})
    assert len(scene.bears) == 100
    play(attempt, scene, 1)
    assert len(scene.bears) == len(attempt.world.bears) < 100


def test_the_counts_follow_the_aim_line_setting(window):
    shown = {}
    for setting in ("long", "short", "off"):
        attempt, scene = start({"map": ["l" * 20], "bears": [{"x": 480, "y": 400, "vy": -300}]})
        scene.aim_line = setting
        play(attempt, scene, 0.2)
        shown[setting] = len(scene.aim.shots), len(scene.line)
    assert shown["long"][0] == shown["short"][0] == 4
    assert shown["long"][1] > 2 * shown["short"][1] > 0
    assert shown["off"] == (0, 0)


def test_the_cap_shows_its_slopes_its_powers_and_the_lit_zone():
    plain = (-1, -0.5, 0.5, 1)
    caps = [
        cap_texture(plain),
        cap_texture((-2, -0.5, 0.5, 1)),
        cap_texture((*plain, 0)),
        cap_texture(plain, ((), (), (), tuple(POWERS.values())[:6])),
        *(cap_texture(plain, lit=zone) for zone in range(4)),
    ]
    assert len({cap.image.tobytes() for cap in caps}) == len(caps)


def test_a_legend_tile_shows_its_hits_its_colour_and_its_drop():
    acorn = TILES["acorn"]
    changes = (
        {},
        {"hits": 2},
        {"hits": 99},
        {"colour": "red"},
        {"colour": "random"},
        {"drop": "cub"},
    )
    images = {tile_texture(replace(acorn, **change)).image.tobytes() for change in changes}
    assert len(images) == len(changes)


def test_prizes_out_of_reach_are_crossed_out(window):
    scene = Scene(World(make_level({"map": ["#l#l", "###"]})))
    crosses = [sprite for sprite in scene.tiles if sprite not in scene.tiles.by_cell.values()]
    assert [cross.position for cross in crosses] == [scene.world.grid.centre((0, 1))]
