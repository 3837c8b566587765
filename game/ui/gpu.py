"""The little OpenGL that the stage and the widgets share."""

from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from struct import Struct

import arcade
from arcade.gl import BufferDescription, Framebuffer, Program
from pyglet import gl

Pixels = tuple[int, int, int, int]  # left, bottom, right and top


class Quads:
    """Any number of squares in one call. A shader shapes each from a few bytes of its own."""

    def __init__(self, record: Struct, layout: str, fields: list[str]) -> None:
        context = arcade.get_window().ctx
        corners = context.buffer(data=array("f", [-0.5, -0.5, 0.5, -0.5, -0.5, 0.5, 0.5, 0.5]))
        self._buffer = context.buffer(reserve=record.size, usage="stream")
        each = BufferDescription(self._buffer, layout, fields, instanced=True)
        shape = BufferDescription(corners, "2f", ["corner"])
        self._geometry = context.geometry([shape, each], mode=context.TRIANGLE_STRIP)
        self._stride, self.count = record.size, 0

    def show(self, quads: Iterable[bytes]) -> None:
        data = b"".join(quads)
        self.count = len(data) // self._stride
        if data:
            self._buffer.orphan(size=len(data))
            self._buffer.write(data)

    def render(self, program: Program) -> None:
        if self.count:
            with premultiplied():
                self._geometry.render(program, vertices=4, instances=self.count)


@contextmanager
def premultiplied() -> Iterator[None]:
    """Blend colours that have already been multiplied by their alpha."""
    context = arcade.get_window().ctx
    with context.enabled(context.BLEND):
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        yield
        context.blend_func = context.BLEND_DEFAULT


def copy_pixels(source: Framebuffer, patch: Pixels, target: Framebuffer, onto: Pixels) -> None:
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*patch, *onto, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
