"""Frames as a compact GIF."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image

from game.ui.stage.sheet import sheet

FRAME_RATE = 25  # a second; a GIF's delays are whole hundredths
# The backdrop needs fine shades, and the small pictures a wide range. One more of the 256 colours
# is left to mean "as in the last frame".
SCENE_COLOURS, PICTURE_COLOURS = 135, 120


def encode(frames: Iterator[Image.Image]) -> bytes:
    """One palette and no dithering keep still pixels the same, so only movement takes room."""
    first = next(frames)
    scene = first.quantize(SCENE_COLOURS, Image.Quantize.MEDIANCUT)
    pictures = sheet().image.convert("RGBA").convert("RGB")
    pictures = pictures.quantize(PICTURE_COLOURS, Image.Quantize.FASTOCTREE)
    palette = Image.new("P", (1, 1))
    palette.putpalette((scene.getpalette() or []) + (pictures.getpalette() or []))

    def plain(frame: Image.Image) -> Image.Image:
        return frame.quantize(palette=palette, dither=Image.Dither.NONE)

    gif = BytesIO()
    rest = map(plain, frames)
    plain(first).save(
        gif, "GIF", save_all=True, append_images=rest, duration=1000 // FRAME_RATE, loop=0
    )
    return gif.getvalue()
