"""The storybook's colours and sizes."""

from arcade.types import LBWH

Colour = tuple[int, int, int] | tuple[int, int, int, int]

WIDTH, HEIGHT = 1280, 720  # of the canvas
CANVAS = LBWH(0, 0, WIDTH, HEIGHT)

INK = (74, 42, 23)
SOFT_INK = (122, 88, 60)
PAPER = (255, 247, 228)
CARD = (248, 230, 196)
WOOD = (222, 170, 106)
HONEY = (255, 208, 92)
GOLD = (255, 214, 74)
LEAF = (176, 220, 122)
BERRY = (190, 44, 40)
WHITE = (255, 255, 255)
SHADOW = (50, 30, 15, 70)
DUSK = (30, 24, 20, 130)  # over a screen that a dialog covers
FUR = (201, 138, 75)
BARS = (30, 44, 34)

# Text sizes. Each new one costs a font load, so there are few.
SMALL, BODY, LARGE, HEADING = 17, 21, 28, 44
