"""Random legal levels, random commands, and what must be true after every tick of them.

The test suite runs a quick slice. For the long run:  uv run python -m tests.random_play 1000000
"""

import sys
from itertools import combinations, count
from math import hypot, isfinite
from random import Random

from game.level import PICKUPS, POWERS, LevelError, make_level
from game.level.layout import owl_hits
from game.modes.playground import energy
from game.rules import Command, World

CURVE = 0.1  # px: a chord stands in for the parabola against a toadstool


def random_level(seed, toy=None):
    random = Random(seed)
    while True:
        try:
            return make_level(_random_keys(random, random.random() < 0.3 if toy is None else toy))
        except LevelError:
            continue


def _random_keys(random, toy):
    pick = random.choice
    width, height = pick([(200, 200), (960, 720), (568, 272), (333.3, 900), (2000, 1500)])
    cell = pick([12, 24, 30, 44, 48, 100])
    paint = "." * pick([2, 8, 30]) + ("##o=" if toy else pick(["l#", "lafbh*?#=o", "xyz#="]))
    columns, rows = random.randint(1, int(width // cell)), random.randint(0, (height - 120) // cell)
    bears = []
    for _ in range(pick([1, 1, 2, 4])):
        bear = {"radius": pick([6, 12, 22, 24, 40, 90]), "mass": pick([None, None, 0.001, 1000])}
        if random.random() < 0.4:
            bear |= {"x": random.randrange(int(width)), "y": random.randrange(height)}
            bear |= {
                key: pick([0, 360, -3000, random.uniform(-3000, 3000)]) for key in ("vx", "vy")
            }
        else:
            bear["count"] = pick([1, 1, 1, 3, 30])
        bears.append(bear)
    zones = [
        {
            "slope": pick([-2, -1, 0, 0.5, random.uniform(-2, 2)]),
            "powers": random.choices(list(POWERS), k=pick([0, 1, 3, 6])),
        }
        for _ in range(random.randint(2, 8))
    ]
    mushroom = {"width": pick([40, 160]), **pick([{}, {"zones": zones}])}
    keys = {
        "field": {"width": width, "height": height},
        "speed": pick([30, 360, 360, 1000, 3000]),
        "gravity": pick([0, 0, 100, 720, 5000]),
        "damping": pick([1, 1, 0.9, 0.5, 0]),
        "restitution": pick([1, 0.9, 0.5, 0]),
        "bears_collide": random.random() < 0.85,
        "floor": "solid" if toy else pick(["open", "solid"]),
        "mushroom": None if random.random() < (0.7 if toy else 0.1) else mushroom,
        "owl": pick(
            [None, None, {"speed": pick([20, 1000]), "hits": None if toy else (None, 3)[rows % 2]}]
        ),
        "lives": 9,
        "bears": bears,
        "cell": cell,
        "legend": {key: {"tile": "berry", "drop": pick(list(PICKUPS))} for key in "xyz"},
        "map": ["".join(random.choices(paint, k=columns)) for _ in range(rows)],
        "seed": random.randrange(1000),
    }
    if not toy and random.random() < 0.2:
        keys |= {"shots": random.randint(1, 10), "owl": None, "mushroom": mushroom}
        keys |= {"bears": [{"radius": bears[0]["radius"]}], "legend": {}}
        keys["map"] = [row.translate(str.maketrans("xyz?", "bbbl")) for row in keys["map"]]
    return keys


def random_command(world, random):
    """Mostly under the lowest bear or drop, so that games last; sometimes anywhere at all."""
    x = min([*world.bears, *world.drops], key=lambda thing: thing.y).x + random.uniform(-60, 60)
    if random.random() < 0.05:
        x = random.uniform(-500, 4500)
    return Command(
        x,
        serve=random.random() < 0.05,
        side=random.choice([-1, 0, 1]),
        zone=random.randrange(-1, 9),
    )


def state(world):
    bears = [(b.number, b.x, b.y, b.vx, b.vy, b.angle, b.radius, b.mass) for b in world.bears]
    figures = world.tick, world.status, world.score, world.lives, world.prizes_left
    return (
        bears,
        figures,
        world.cap,
        list(world.grid.rows),
        list(world.drops),
        dict(world.timers.effects),
    )


def check_bears(world):
    level = world.level
    for bear in world.bears:
        x, y, radius = bear.x, bear.y, bear.radius
        assert all(map(isfinite, (x, y, bear.vx, bear.vy, bear.angle, bear.mass)))
        assert radius - 1e-6 <= x <= level.field.width - radius + 1e-6
        assert (radius if level.floor == "solid" else -radius) - 1e-6 <= y
        assert y <= level.field.height - radius + 1e-6
        for cell in world.grid.near(x, y, radius - 1e-5):
            tile_x, tile_y = world.grid.centre(cell)
            assert world.layout.tiles[cell].round, f"inside the square at {cell}"
            assert hypot(x - tile_x, y - tile_y) > radius + level.cell / 2 - CURVE


def check_prizes(world):
    """Each prize that is left is a tile, a falling fruit, or one of the owl's hits."""
    if world.events:
        tiles = sum(cell in world.grid for cell in world.layout.prizes)
        fruit = sum(drop.pickup is None for drop in world.drops)
        assert 0 <= world.prizes.owl_hits <= owl_hits(world.level)
        assert world.prizes_left == tiles + fruit + world.prizes.owl_hits


def deepest_overlap(world):
    pairs = combinations(world.bears, 2)
    return max([0, *(a.radius + b.radius - hypot(a.x - b.x, a.y - b.y) for a, b in pairs)])


def play_randomly(seed, ticks):
    """Returns the number of ticks played."""
    random, world = Random(seed), World(random_level(seed))
    closed = world.is_toy and not world.level.mushroom and world.level.floor == "solid"
    apart = closed and world.level.bears_collide and not deepest_overlap(world)
    twin = world.copy()
    while world.tick < ticks and world.status == "playing":
        if world.tick % 200 == 100:
            twin = world.copy()
        before, command = energy(world), random_command(world, random)
        assert world.step(command) == twin.step(command)
        assert state(world) == state(twin)
        check_bears(world)
        check_prizes(world)
        if closed:
            assert energy(world) <= before * (1 + 1e-9) + 1e-3
        if apart and world.tick % 20 == 0:
            assert deepest_overlap(world) < 0.5
    return world.tick


if __name__ == "__main__":
    played = 0
    for seed in count():
        print(f"\rlevel {seed}, {played:,} ticks", end="")
        if played >= int(sys.argv[1]):
            break
        played += play_randomly(seed, 1500)
    print(": all held")
