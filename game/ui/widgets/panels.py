"""Rounded rectangles with an outline, smooth at any size, and all drawn in one call."""

from functools import cache
from struct import Struct

import arcade
from arcade.gl import Program

from game.ui.gpu import Quads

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


class Panels(Quads):
    def __init__(self) -> None:
        super().__init__(PANEL, "4f 2f 4f1 4f1", ["area", "shape", "fill", "edge"])

    def draw(self, panels: list[bytes]) -> None:
        self.show(panels)
        self.render(_program(arcade.get_window().ctx))


@cache
def _program(context: arcade.ArcadeContext) -> Program:
    return context.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
