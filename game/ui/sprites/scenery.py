"""What stands or drifts in the field besides tiles: rails, the net, the owl, and what falls."""

from collections.abc import Iterator
from math import ceil, sin

import arcade

from game.level import Level
from game.physics import Point
from game.physics.arena import OWL_RADIUS
from game.rules import World
from game.rules.tuning import DROP_RADIUS
from game.ui.sprites.lettering import lettering
from game.ui.sprites.tiles import tile_texture
from game.ui.style import INK, WOOD
from game.ui.widgets import pictures
from game.ui.widgets.pictures import Picture, picture

RAIL = 8.0  # screen px
HALO = (255, 236, 140)
NET_WIDTH = 48  # px
OWL_WIDTH = OWL_RADIUS * 96 / 28
POT_WIDTH = 42  # px
WING_BEAT = 0.22  # s
DROP_SIZE = 2.3 * DROP_RADIUS


def rails(level: Level, unit: float) -> arcade.SpriteList[arcade.BasicSprite]:
    """One just outside each edge that a bear bounces off. `unit` is a screen pixel in the field."""
    width, height, rail = level.field.width, level.field.height, RAIL * unit
    bars = [(x, height / 2, rail, height + 2 * rail) for x in (-rail / 2, width + rail / 2)]
    heights = [height + rail / 2, -rail / 2] if level.floor == "solid" else [height + rail / 2]
    bars += [(width / 2, y, width + 2 * rail, rail) for y in heights]
    sprites = arcade.SpriteList[arcade.BasicSprite]()
    for colour, inset in (INK, 0), (WOOD, 4 * unit):
        for x, y, across, up in bars:
            sprite = arcade.SpriteSolidColor(1, 1, x, y, (*colour, 255))
            sprite.size = across - inset, up - inset
            sprites.append(sprite)
    return sprites


def net(world: World) -> Iterator[Picture]:
    if world.arena.net:
        count = ceil(world.arena.width / NET_WIDTH)
        width = world.arena.width / count
        for index in range(count):
            yield picture("effects/netting", (index + 0.5) * width, width / 4, width)


def owl(
    place: Point | None, seconds: float = 0, hits: int = 0, face: str = "", angle: float = 0
) -> Iterator[Picture]:
    """An owl with `hits` left frowns, and holds a pot of honey with that number on it."""
    if not place:
        return
    wings = "down" if seconds // WING_BEAT % 2 else "up"
    yield picture(f"owl/{wings}", *place, OWL_WIDTH, angle=angle)
    if face or hits:
        yield picture(f"owl/{face or 'cross'}", *place, OWL_WIDTH, angle=angle)
    if hits:
        x, y = place[0], place[1] - OWL_RADIUS
        yield picture("tiles/honeypot", x, y, POT_WIDTH, angle=-angle / 2)
        yield from lettering(str(hits), x, y - 4, 0.7 * POT_WIDTH)


def drops(world: World, seconds: float) -> Iterator[Picture]:
    """Fruit has a halo, so that it is not taken for a tile that is still on the map."""
    if world.status != "playing":
        return
    for x, y, cell, pickup in world.drops:
        swing = 14 * sin(seconds * 6 + cell[1]) if seconds else 0
        if pickup:
            texture = pictures.texture(f"pickups/{pickup.name}")
        else:
            texture = tile_texture(world.layout.tiles[cell])
            yield picture("effects/dot", x, y, DROP_SIZE * 1.6, (*HALO, 215))
        yield Picture(texture, x, y, DROP_SIZE, DROP_SIZE, angle=swing)
