"""A tick of ordinary play, beside Sprite.update with spatial-hash collision checks."""

from collections.abc import Iterator
from functools import partial

import arcade

from benchmarks.measure import Row, Work, side_by_side
from game.level import Level, make_level
from game.physics import rebound
from game.rules import TICK_RATE, Command, World

TICKS = 2400  # 20 s of play


def scene(bears: int) -> Level:
    """120 prizes, and a floor that keeps the bears in. The prizes last, so the work does too."""
    return make_level(
        {
            "floor": "solid",
            "legend": {"x": {"tile": "acorn", "hits": 99}},
            "map": ["x" * 20] * 6,
            "bears": [
                {"x": 100 + 105 * i, "y": 150 + 25 * i, "vx": (180, -360)[i % 2], "vy": 360}
                for i in range(bears)
            ],
        }
    )


def ours(level: Level) -> Work:
    return partial(World(level).step, Command(480))


def arcades(level: Level) -> Work:
    """The way of Arcade's own examples. Its bears don't even meet each other, as ours do."""
    world = World(level)
    width, height = level.field.width, level.field.height
    prizes = arcade.SpriteList(use_spatial_hash=True, lazy=True)
    for cell in world.layout.prizes:
        prizes.append(arcade.SpriteSolidColor(48, 48, *world.grid.centre(cell)))
    cap = arcade.SpriteSolidColor(160, 40, 480, 50)
    bears = arcade.SpriteList(lazy=True)
    for bear in world.bears:
        sprite = arcade.SpriteSolidColor(44, 44, bear.x, bear.y)
        sprite.velocity = bear.vx / 60, bear.vy / 60  # Arcade counts in pixels a 60th
        sprite.change_angle = bear.spin / 60
        bears.append(sprite)

    def tick() -> None:
        for bear in bears:
            bear.update(1 / TICK_RATE)
            x, y = bear.position
            if not 22 < x < width - 22:
                bear.change_x = abs(bear.change_x) * (1 if x < 100 else -1)
            if not 22 < y < height - 22:
                bear.change_y = abs(bear.change_y) * (1 if y < 100 else -1)
            if arcade.check_for_collision_with_list(bear, prizes):
                bear.change_y = -abs(bear.change_y)
            if bear.change_y < 0 and arcade.check_for_collision(bear, cap):
                bear.velocity = rebound(x, world.cap, level.speed / 60)

    return tick


def rows() -> Iterator[Row]:
    for bears in (1, 8):
        level = scene(bears)
        a, b = side_by_side(partial(ours, level), partial(arcades, level), repeats=TICKS)
        work = f"a tick: 120 prizes, {bears} bear{'s' * (bears > 1)}"
        yield Row(work, a * 1e6, "Sprite.update and a spatial hash", b * 1e6, "µs")
