"""Rounded rectangles with an outline, smooth at any size, and all drawn in one call."""

from array import array
from functools import cache
from struct import Struct

import arcade
from arcade.gl import BufferDescription, Program

PANEL = Struct("6f8B")  # x, y, width, height, corner radius, outline; fill and outline colours

VERTEX_SHADER = """#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
in vec2 corner, shape;
in vec4 area, fill, edge;
out vec2 offset;
flat out vec4 inner, outer, form;

void main() {
    offset = corner * (area.zw + 2.0);
    gl_Position = window.projection * vec4(area.xy + offset, 0, 1);
    form = vec4(area.zw / 2.0, min(shape.x, min(area.z, area.w) / 2.0), shape.y);
    inner = vec4(fill.rgb * fill.a, fill.a);
    outer = shape.y > 0.0 ? vec4(edge.rgb * edge.a, edge.a) : inner;
}
"""
FRAGMENT_SHADER = """#version 330
in vec2 offset;
flat in vec4 inner, outer, form;
out vec4 pixel;

void main() {
    vec2 beyond = abs(offset) - form.xy + form.z;
    float depth = form.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    pixel = mix(outer, inner, clamp(depth - form.w + 0.5, 0.0, 1.0)) * clamp(depth + 0.5, 0.0, 1.0);
}
"""


class Panels:
    def __init__(self) -> None:
        self._context = context = arcade.get_window().ctx
        self._buffer = context.buffer(reserve=PANEL.size, usage="stream")
        corners = context.buffer(data=array("f", [-0.5, -0.5, 0.5, -0.5, -0.5, 0.5, 0.5, 0.5]))
        fields = ["area", "shape", "fill", "edge"]
        panels = BufferDescription(self._buffer, "4f 2f 4f1 4f1", fields, instanced=True)
        shape = BufferDescription(corners, "2f", ["corner"])
        self._quads = context.geometry([shape, panels], mode=context.TRIANGLE_STRIP)

    def draw(self, panels: list[bytes]) -> None:
        if panels:
            context, data = self._context, b"".join(panels)
            self._buffer.orphan(size=len(data))
            self._buffer.write(data)
            with context.enabled(context.BLEND):
                context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
                self._quads.render(_program(context), vertices=4, instances=len(panels))
                context.blend_func = context.BLEND_DEFAULT


@cache
def _program(context: arcade.ArcadeContext) -> Program:
    return context.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
