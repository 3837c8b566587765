"""The picture behind everything. Scaled once and then copied, it is the cheapest thing to draw."""

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from PIL import Image

from game.ui import pictures
from game.ui.gpu import copy_pixels
from game.ui.style import WIDTH


class Backdrop:
    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._baked: tuple[str, int, int] | None = None
        self._buffer: Framebuffer

    def draw(self, theme: str, viewport: tuple[int, int, int, int]) -> None:
        left, bottom, width, height = viewport
        if self._baked != (theme, width, height):
            self._baked = theme, width, height
            picture = pictures.image(f"backdrops/{theme}{'-1x' if width <= WIDTH else ''}")
            picture = picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=1)
            pixels = picture.tobytes("raw", "RGBX", 0, -1)  # OpenGL starts at the bottom row
            texture = self._context.texture((width, height), data=pixels)
            self._buffer = self._context.framebuffer(color_attachments=[texture])
        area = left, bottom, left + width, bottom + height
        copy_pixels(self._buffer, (0, 0, width, height), self._context.screen, area)
