"""Pictures, by their path under assets/images."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import arcade
from arcade.hitbox import algo_bounding_box
from PIL import Image

from game.ui.style import WHITE, Colour

ASSETS = Path(str(files("game.assets")))


def image(name: str) -> Image.Image:
    return Image.open(ASSETS / "images" / f"{name}.png")


def texture_of(pixels: Image.Image, name: str | None = None) -> arcade.Texture:
    """Textures with one name share a place in Arcade's atlas."""
    # Arcade's own hash leaves out the size, so it would mix up a 1×8 and an 8×1 of one colour.
    name = name or f"{pixels.size} {hash(pixels.tobytes())}"
    return arcade.Texture(pixels.convert("RGBA"), hit_box_algorithm=algo_bounding_box, hash=name)


@cache
def texture(name: str) -> arcade.Texture:
    return texture_of(image(name), name)


@cache
def exists(name: str) -> bool:
    return (ASSETS / "images" / f"{name}.png").is_file()


@cache
def small_image(name: str, shrink: int = 1) -> Image.Image:
    """An image to build a texture from. It is cached, so copy it before changing it."""
    return image(name).convert("RGBA").reduce(shrink)


def shrink(width: float, drawn_width: float) -> int:
    """How many times smaller to make a picture. One drawn at under half its size would glitter."""
    return min(max(int(width / drawn_width / 1.2), 1), 16)


class Picture(NamedTuple):
    """What one sprite should show."""

    texture: arcade.Texture
    x: float
    y: float
    width: float
    height: float
    tint: Colour = WHITE
    angle: float = 0


def picture(
    name: str, x: float, y: float, width: float, tint: Colour = WHITE, angle: float = 0
) -> Picture:
    shown = texture(name)
    return Picture(shown, x, y, width, width * shown.height / shown.width, tint, angle)
