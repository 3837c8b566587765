"""From a colour as a level writes it to red, green and blue."""

from colorsys import hsv_to_rgb

from PIL import ImageColor

from game.level.model import RANDOM

HUES = 21  # few enough that a crowd of bears shares its pictures
HUE_STEP = 8  # about the golden angle, so that each hue lands far from the last few


def rgb(colour: str, number: int) -> tuple[int, int, int]:
    """`number` picks the shade that "random" stands for."""
    if colour == RANDOM:
        shade = hsv_to_rgb(number * HUE_STEP % HUES / HUES, 0.5, 250)
    else:
        shade = ImageColor.getrgb(colour)[:3]
    red, green, blue = map(round, shade)
    return red, green, blue
