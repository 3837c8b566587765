"""Words in the field. Each letter is a sprite, so words can fade and change freely."""

from collections.abc import Iterator
from functools import cache

import arcade
from font_fredoka_one import font_files
from PIL import Image, ImageDraw, ImageFont

from game.ui.style import INK, WHITE, Colour
from game.ui.widgets import pictures
from game.ui.widgets.pictures import Picture

SIZE = 64  # px, the height of a letter's picture
OUTLINE = 5  # px


@cache
def letter_image(letter: str, outlined: bool = True) -> Image.Image:
    font = ImageFont.truetype(font_files["FredokaOne"], SIZE * 0.9)
    image = Image.new("RGBA", (round(font.getlength(letter)) + 2 * OUTLINE, SIZE))
    place = image.width / 2, SIZE * 0.82
    outline = OUTLINE if outlined else 0
    ImageDraw.Draw(image).text(
        place, letter, "white", font, "ms", stroke_width=outline, stroke_fill=INK
    )
    return image


@cache
def _letter(letter: str, outlined: bool) -> arcade.Texture:
    return pictures.texture_of(letter_image(letter, outlined), f"letter {letter} {outlined}")


def lettering(
    text: str, x: float, y: float, height: float, tint: Colour = WHITE, outlined: bool = True
) -> Iterator[Picture]:
    """Centred on (x, y). Neighbours share their outlines."""
    scale = height / SIZE
    steps = [(_letter(letter, outlined).width - 2 * OUTLINE + 1) * scale for letter in text]
    x -= sum(steps) / 2
    for letter, step in zip(text, steps, strict=True):
        texture = _letter(letter, outlined)
        yield Picture(texture, x + step / 2, y, texture.width * scale, height, tint)
        x += step
