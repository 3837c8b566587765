"""A part of the screen that seldom changes. Without a graphics card, copying beats drawing."""

from collections.abc import Callable
from math import ceil, floor

import arcade
from arcade.gl import Framebuffer
from arcade.types import Rect
from pyglet import gl

from game.ui.gpu import Pixels, copy_pixels
from game.ui.style import WIDTH


class Still:
    """It keeps what was behind it too, so only the backdrop should be."""

    def __init__(self, area: Rect) -> None:
        self._area = area
        self._copy: Framebuffer
        self._shown: object = None
        self._spoiled: Rect | None = None

    def spoil(self, patch: Rect) -> None:
        """Have one patch painted again."""
        self._spoiled = patch | (self._spoiled or patch)

    def draw(self, paint: Callable[[], object], state: object = None) -> None:
        """`paint` is called again when `state` changes."""
        window = arcade.get_window()
        area = _pixels(self._area)
        kept = 0, 0, area[2] - area[0], area[3] - area[1]
        if not isinstance(self._shown, tuple) or self._shown[0] != area:
            self._copy = window.ctx.framebuffer(color_attachments=window.ctx.texture(kept[2:]))
        if self._shown != (shown := (area, window.theme, state)):
            self._shown, self._spoiled = shown, self._area
        screen = window.ctx.screen
        if self._spoiled:
            left, bottom, right, top = patch = _pixels(self._spoiled)
            gl.glScissor(left, bottom, right - left, top - bottom)
            paint()
            gl.glScissor(*kept)
            onto = left - area[0], bottom - area[1], right - area[0], top - area[1]
            copy_pixels(screen, patch, self._copy, onto)
            screen.use(force=True)
            self._spoiled = None
        copy_pixels(self._copy, kept, screen, area)


def _pixels(rect: Rect) -> Pixels:
    left, bottom, width, _ = arcade.get_window().letterbox
    scale = width / WIDTH
    low = left + floor(rect.left * scale), bottom + floor(rect.bottom * scale)
    return *low, left + ceil(rect.right * scale), bottom + ceil(rect.top * scale)
