import pytest
from pyglet.window import key

from game.level import make_level
from game.ui.play.playground import PlaygroundView
from tests.ui.desktop import tap
from tests.ui.playing import press, wait

pytestmark = pytest.mark.usefixtures("instant_machine")


@pytest.fixture
def view(window):
    bears = [{"x": 100, "y": 170, "vx": 30, "vy": -40}, {"x": 400, "y": 150, "vx": -60, "vy": -80}]
    toy = {"field": {"width": 568, "height": 272}, "floor": "solid", "mushroom": None}
    window.show_view(PlaygroundView(make_level({**toy, "bears": bears})))
    return window.current_view


def test_a_click_adds_a_bear_there_unless_another_is_in_the_way(window, view):
    for _ in range(2):
        window.dispatch_event("on_mouse_press", *view.camera.to_canvas(260, 60), 1, 0)
    assert [(bear.x, bear.y) for bear in view.world.bears[2:]] == [pytest.approx((260, 60))]


def test_the_keyboard_adds_bears_and_moves_the_sliders(window, view):
    tap(window, key.SPACE, key.DOWN, key.RIGHT, key.RIGHT, key.DOWN, key.LEFT, key.DOWN, key.LEFT)
    world = view.world
    assert len(world.bears) == 3
    assert (world.gravity, world.arena.damping, world.arena.restitution) == (100, 0.95, 0.95)


def test_the_readout_shows_energy_kept_and_then_lost(window, view):
    start = view.attempt.figures()["Energy"]
    wait(window, 10)
    assert view.attempt.figures()["Energy"] == start == "6,250"
    view.attempt.tune("damping", 0.5)
    wait(window, 10)
    assert int(view.attempt.figures()["Energy"].replace(",", "")) < 6250


def test_reset_brings_back_the_level_as_written(window, view):
    view.attempt.tune("gravity", 500)
    press(window, "Add bear")
    press(window, "Reset")
    assert (len(view.world.bears), view.world.gravity, view.attempt.physics["gravity"]) == (2, 0, 0)
