"""Pictures, by their path under assets/images."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import arcade
from arcade.hitbox import algo_bounding_box
from PIL import Image

ASSETS = Path(str(files("game.assets")))


def image(name: str) -> Image.Image:
    return Image.open(ASSETS / "images" / f"{name}.png")


def texture_of(picture: Image.Image, name: str | None = None) -> arcade.Texture:
    """Textures with one name share a place in Arcade's atlas."""
    # Arcade's own name for it would hash the pixels alone, and take a row for a column.
    name = name or f"{picture.size} {hash(picture.tobytes())}"
    return arcade.Texture(picture.convert("RGBA"), hit_box_algorithm=algo_bounding_box, hash=name)


@cache
def texture(name: str) -> arcade.Texture:
    return texture_of(image(name), name)
