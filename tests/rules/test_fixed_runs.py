"""Fixed runs end on known states, so a change to the rules or the physics can't go unnoticed."""

import pytest

from game.level import make_level
from game.rules import Command, World

# fmt: off
RUNS = {  # a level; its score, catches and prizes left after 3,000 ticks; and where its bears are
    "plain": (
        {"map": ["..ffffff..", ".aaaaaaaa.", "llllllllll"]},
        (22, 8, 12), [(159.0, 528.0)],
    ),
    "every tile": (
        {"speed": 500, "map": ["llaah*h*haall", "bbfb#.=.#bfbb", ".o..lllll..o."]},
        (42, 10, 10), [(357.943, 432.342)],
    ),
    "gravity": (
        {"speed": 800, "gravity": 500, "damping": 0.8, "map": ["", "", "f*f.hhh.f*f", "b" * 11]},
        (99, 9, 4), [(622.877, 616.049)],
    ),
    "owl": (
        {"speed": 600, "owl": {}, "map": ["a" * 16, "l" * 16]},
        (37, 15, 13), [(522.886, 87.122)],
    ),
    "cubs": (
        {"speed": 500, "restitution": 0.9, "bears": [{}, {"radius": 12, "count": 3}],
         "map": ["h" * 20, "a" * 20]},
        (128, 39, 12),
        [(184.981, 134.084), (682.665, 343.917), (236.934, 504.722), (929.932, 495.377)],
    ),
}
# fmt: on


@pytest.mark.parametrize("name", RUNS)
def test_a_fixed_run_ends_on_its_known_state(name):
    keys, figures, places = RUNS[name]
    world = World(make_level(keys), ripening=False)
    for _ in range(3000):
        lowest = min(world.bears, key=lambda bear: bear.y)
        world.step(Command(lowest.x + (-60, -20, 20, 60)[world.catches % 4], serve=True))
    assert (world.score, world.catches, world.prizes_left) == figures
    assert [(round(bear.x, 3), round(bear.y, 3)) for bear in world.bears] == places
