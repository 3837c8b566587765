"""A part of the screen that seldom changes. Without a graphics card, copying beats drawing."""

from collections.abc import Callable
from math import ceil, floor

import arcade
from arcade.gl import Framebuffer
from arcade.types import Rect
from pyglet import gl

from game.ui.widgets.style import WIDTH

Pixels = tuple[int, int, int, int]  # left, bottom, right and top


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
        if self._shown != (area, state):
            self._shown, self._spoiled = (area, state), self._area
        copy = self._copy.glo  # type: ignore[attr-defined]
        if self._spoiled:
            left, bottom, right, top = patch = _pixels(self._spoiled)
            gl.glScissor(left, bottom, right - left, top - bottom)
            paint()
            gl.glScissor(*kept)
            _blit(
                0, patch, copy, (left - area[0], bottom - area[1], right - area[0], top - area[1])
            )
            window.ctx.screen.use(force=True)
            self._spoiled = None
        _blit(copy, kept, 0, area)


def _pixels(rect: Rect) -> Pixels:
    left, bottom, width, _ = arcade.get_window().letterbox
    scale = width / WIDTH
    low = left + floor(rect.left * scale), bottom + floor(rect.bottom * scale)
    return *low, left + ceil(rect.right * scale), bottom + ceil(rect.top * scale)


def _blit(source: int, patch: Pixels, target: int, onto: Pixels) -> None:
    """Framebuffer 0 is the screen."""
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source)
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
    gl.glBlitFramebuffer(*patch, *onto, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
