"""From a colour as a level writes it to red, green and blue."""

from colorsys import hsv_to_rgb

from PIL import ImageColor

from game.level.model import RANDOM

GOLDEN_TURN = 0.381966  # of the colour wheel: each hue lands far from all the earlier ones


def rgb(colour: str, number: int) -> tuple[int, int, int]:
    """`number` picks the shade that "random" stands for."""
    if colour == RANDOM:
        shade = hsv_to_rgb(number * GOLDEN_TURN % 1, 0.5, 250)
    else:
        shade = ImageColor.getrgb(colour)[:3]
    red, green, blue = map(round, shade)
    return red, green, blue
