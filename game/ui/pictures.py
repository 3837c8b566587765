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
    """With no name, Arcade tells one picture from another by hashing its pixels."""
    return arcade.Texture(picture.convert("RGBA"), hit_box_algorithm=algo_bounding_box, hash=name)


@cache
def texture(name: str) -> arcade.Texture:
    return texture_of(image(name), name)
