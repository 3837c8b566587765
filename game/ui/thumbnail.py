"""A small picture of a level, drawn from its map."""

from functools import lru_cache
from math import sqrt

from PIL import Image, ImageChops, ImageOps

from game.level import Level
from game.physics.cap import CAP_BOTTOM, CAP_HEIGHT
from game.rules import World
from game.ui import pictures


def thumbnail(level: Level, width: int, height: int) -> Image.Image:
    """A map fills the picture. A level with none shows its whole field."""
    world = World(level)
    arena, grid, tiles = world.arena, world.grid, world.layout.tiles
    left, bottom, right, top = 0.0, 0.0, arena.width, arena.height
    things: list[tuple[str, float, float, float, tuple[int, int, int] | None]] = []
    if tiles:
        xs, ys = zip(*map(grid.centre, tiles), strict=True)
        margin = max(grid.size * 0.8, (300 - max(ys) + min(ys)) / 2)
        left, right = min(xs) - grid.size, max(xs) + grid.size
        bottom, top = min(ys) - margin, max(ys) + margin
        things += [(f"tiles/{tiles[c].name}", *grid.centre(c), grid.size, None) for c in tiles]
    else:
        least = arena.height / (2.5 * sqrt(len(world.bears)))  # a few bears are drawn larger
        for bear in world.bears:
            things.append(("bear", bear.x, bear.y, max(bear.radius * 3, least), bear.colour))
        if level.mushroom:
            things.append(("mushroom/cap", arena.cap.x, CAP_BOTTOM + CAP_HEIGHT / 2, 160, None))

    scale = min(width / (right - left), height / (top - bottom))
    picture = Image.new("RGBA", (width, height))
    for name, x, y, size, colour in things:
        small = _small(name, max(round(size * scale), 1), colour)
        x = (width - small.width) / 2 + (x - (left + right) / 2) * scale
        y = (height - small.height) / 2 - (y - (bottom + top) / 2) * scale
        picture.alpha_composite(small, (round(x), round(y)))
    return picture


@lru_cache(maxsize=64)
def _small(name: str, width: int, colour: tuple[int, int, int] | None) -> Image.Image:
    if colour:
        fur = _small("bear/fur", width, None)
        bear = ImageChops.multiply(fur, Image.new("RGBA", fur.size, colour))
        for layer in ("details", "face-happy"):
            bear.alpha_composite(_small(f"bear/{layer}", width, None))
        return bear
    return ImageOps.contain(pictures.image(name).convert("RGBA"), (width, width))
