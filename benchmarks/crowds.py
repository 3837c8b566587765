"""A frame's worth of colliding bears, beside pymunk with and without Arcade's wrapper."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import arcade
import pymunk

from benchmarks.measure import Row, Work, side_by_side
from game.level import Level, make_level
from game.rules import TICK_RATE, Command, World
from game.ui.sprites.bears import BearSprites

FRAMES = 60
STILL = Command()


def scene(bears: int, width: int = 960, height: int = 720) -> Level:
    """Elastic bears of radius 8. A thousand of them cover 29% of the default field."""
    keys = {"floor": "solid", "mushroom": None, "field": {"width": width, "height": height}}
    return make_level({**keys, "speed": 240, "bears": [{"radius": 8, "count": bears}]})


def ours(level: Level) -> Work:
    world, bears = World(level), BearSprites()
    bears.show(world, detail=1)

    def frame() -> None:
        world.step(STILL)
        world.step(STILL)
        bears.catch_up(world, 2 / TICK_RATE)

    return frame


def ours_alone(level: Level) -> Work:
    world = World(level)

    def frame() -> object:
        world.step(STILL)
        world.step(STILL)
        return [(bear.x, bear.y) for bear in world.bears]

    return frame


def engine(level: Level) -> Work:
    physics = arcade.PymunkPhysicsEngine()
    sprites = arcade.SpriteList()
    for bear in World(level).bears:
        sprite = arcade.SpriteCircle(round(bear.radius), arcade.color.BROWN)
        sprite.position = bear.x, bear.y
        sprites.append(sprite)
        physics.add_sprite(sprite, mass=bear.mass, friction=0, elasticity=1)
        physics.set_velocity(sprite, (bear.vx, bear.vy))
    _add_edges(physics.space, level)

    def frame() -> None:
        physics.step(1 / TICK_RATE, resync_sprites=False)
        physics.step(1 / TICK_RATE)

    return frame


def raw_pymunk(level: Level) -> Work:
    space = pymunk.Space()
    bodies = []
    for bear in World(level).bears:
        body = pymunk.Body(bear.mass, pymunk.moment_for_circle(bear.mass, 0, bear.radius))
        body.position, body.velocity = (bear.x, bear.y), (bear.vx, bear.vy)
        circle = pymunk.Circle(body, bear.radius)
        circle.elasticity = 1
        space.add(body, circle)
        bodies.append(body)
    _add_edges(space, level)

    def frame() -> object:
        space.step(1 / TICK_RATE)
        space.step(1 / TICK_RATE)
        return [body.position for body in bodies]

    return frame


def _add_edges(space: pymunk.Space, level: Level) -> None:
    right, top = level.field.width + 50, level.field.height + 50
    for a, b in pairwise([(-50, -50), (right, -50), (right, top), (-50, top), (-50, -50)]):
        edge = pymunk.Segment(space.static_body, a, b, 50)
        edge.elasticity = 1
        space.add(edge)


def rows() -> Iterator[Row]:
    wrapped = "arcade.PymunkPhysicsEngine"
    for work, level, a, b, peer in [
        ("two ticks and moving the Sprites: 10 bears", scene(10), ours, engine, wrapped),
        ("the same, 100 bears", scene(100), ours, engine, wrapped),
        ("the same, 1,000 bears", scene(1000), ours, engine, wrapped),
        ("the same, 1,000 in four times the room", scene(1000, 1920, 1440), ours, engine, wrapped),
        ("1,000 bears with no drawing", scene(1000), ours_alone, raw_pymunk, "raw pymunk"),
    ]:
        times = side_by_side(partial(a, level), partial(b, level), repeats=FRAMES)
        yield Row(work, times[0] * 1e3, peer, times[1] * 1e3, "ms")
