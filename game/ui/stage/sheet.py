"""Every picture that the stage uses, packed into one image."""

from functools import cache

from font_fredoka_one import font_files
from PIL import Image, ImageDraw, ImageFont
from pyglet.image.atlas import Allocator

from game.ui.pictures import ASSETS
from game.ui.style import INK

FOLDERS = ("mushroom", "owl", "bear", "effects", "tiles", "pickups")
LETTERS = "0123456789+×! ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LETTER_SIZE = 64  # px, the height of a letter's picture
SIZE = 1024, 1536  # px
GUTTER = 8  # px between pictures, so that none bleeds into the next when drawn small


class Sheet:
    """Pictures go by their path under assets/images, and letters by themselves."""

    def __init__(self) -> None:
        pictures = {
            f"{folder}/{path.stem}": Image.open(path).convert("RGBA")
            for folder in FOLDERS
            for path in sorted((ASSETS / "images" / folder).glob("*.png"))
        }
        details = pictures.pop("bear/details")
        for name, face in pictures.items():
            if name.startswith("bear/face-"):
                pictures[name] = Image.alpha_composite(details, face)
        font = ImageFont.truetype(font_files["FredokaOne"], LETTER_SIZE * 0.9)
        pictures |= {letter: _letter(letter, font) for letter in LETTERS}
        pictures["solid"] = Image.new("RGBA", (GUTTER, GUTTER), "white")

        self.image = Image.new("RGBa", SIZE)  # premultiplied, so that edges blend cleanly
        self.numbers: dict[str | None, int] = {None: 0}
        self.regions = [0.0, 0.0, 0.0, 0.0]  # left, top, width and height of each, from 0 to 1
        self.aspects = {name: each.width / each.height for name, each in pictures.items()}
        shelves = Allocator(*SIZE)
        for name, picture in pictures.items():
            x, y = shelves.alloc(picture.width + GUTTER, picture.height + GUTTER)
            x, y, (width, height) = x + GUTTER, y + GUTTER, picture.size
            self.image.paste(picture.convert("RGBa"), (x, y))
            if name == "solid":
                x, y, width, height = x + width // 2, y + height // 2, 0, 0
            self.numbers[name] = len(self.numbers)
            self.regions += x / SIZE[0], y / SIZE[1], width / SIZE[0], height / SIZE[1]


sheet = cache(Sheet)


def _letter(letter: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    outline = LETTER_SIZE // 12
    picture = Image.new("RGBA", (round(font.getlength(letter)) + 2 * outline, LETTER_SIZE))
    centre = picture.width / 2, LETTER_SIZE * 0.82
    ImageDraw.Draw(picture).text(
        centre, letter, "white", font, "ms", stroke_width=outline, stroke_fill=INK
    )
    return picture
