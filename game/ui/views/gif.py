"""Frames as a compact GIF."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image

from game.ui.stage.sheet import sheet

FRAME_RATE = 25  # a second; a GIF's delays are whole hundredths
COLOURS = 255  # which leaves one to mean "as in the last frame"


def encode(frames: Iterator[Image.Image]) -> bytes:
    """One palette and no dithering keep still pixels the same, so only movement takes room."""
    first = next(frames)
    swatch = Image.new("RGB", (first.width, first.height * 3 // 2), "white")
    pictures = sheet().image.convert("RGBA").resize((first.width, first.height // 2))
    swatch.paste(first)
    swatch.paste(pictures, (0, first.height), pictures)
    palette = swatch.quantize(COLOURS, Image.Quantize.MEDIANCUT)

    def plain(frame: Image.Image) -> Image.Image:
        return frame.quantize(palette=palette, dither=Image.Dither.NONE)

    gif = BytesIO()
    rest = map(plain, frames)
    plain(first).save(
        gif, "GIF", save_all=True, append_images=rest, duration=1000 // FRAME_RATE, loop=0
    )
    return gif.getvalue()
