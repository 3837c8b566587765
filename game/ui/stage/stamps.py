"""Pictures in bulk. A stamp is a few bytes, and one call draws any number of them."""

from collections.abc import Iterator
from functools import cache
from struct import Struct

import arcade
from arcade.gl import Program, Texture2D

from game.ui.gpu import Quads
from game.ui.stage.sheet import sheet
from game.ui.style import WHITE

Colour = tuple[int, int, int]
Placement = tuple[float, float, float]  # the screen x and y of the field's origin, and its scale

STAMP = Struct("7f4B")  # x, y, width, height, angle; picture, overlay; red, green, blue, alpha

VERTEX_SHADER = """#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform vec3 placement;
uniform vec4 regions[PICTURES];
in vec2 corner, centre, size, pictures;
in float angle;
in vec4 colour;
out vec2 picture_at, overlay_at;
flat out vec4 tint;

vec2 in_sheet(float number) {
    vec4 region = regions[int(number)];
    return region.xy + vec2(0.5 + corner.x, 0.5 - corner.y) * region.zw;
}

void main() {
    float c = cos(radians(angle)), s = sin(radians(angle));
    vec2 in_field = centre + mat2(c, -s, s, c) * (corner * size);
    vec2 on_screen = placement.xy + in_field * placement.z;
    gl_Position = window.projection * window.view * vec4(on_screen, 0, 1);
    picture_at = in_sheet(pictures.x);
    overlay_at = in_sheet(pictures.y);
    tint = colour;
}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D sheet;
in vec2 picture_at, overlay_at;
flat in vec4 tint;
out vec4 pixel;
const float SHARPEN = -0.4;

void main() {
    vec4 picture = texture(sheet, picture_at, SHARPEN) * vec4(tint.rgb, 1);
    vec4 overlay = texture(sheet, overlay_at, SHARPEN);
    pixel = (overlay + picture * (1 - overlay.a)) * tint.a;
}
"""


def stamp(
    picture: str,
    x: float,
    y: float,
    width: float,
    height: float | None = None,
    angle: float = 0,
    tint: Colour = WHITE,
    alpha: float = 1,
    overlay: str | None = None,
) -> bytes:
    """A tinted picture about (x, y), with an untinted one over it. Angles are clockwise."""
    pictures = sheet()
    if height is None:
        height = abs(width) / pictures.aspects[picture]
    numbers = pictures.numbers[picture], pictures.numbers[overlay]
    opacity = round(255 * min(max(alpha, 0), 1))
    return STAMP.pack(x, y, width, height, angle, *numbers, *tint, opacity)


def lettering(
    text: str, x: float, y: float, height: float, tint: Colour = WHITE, alpha: float = 1
) -> Iterator[bytes]:
    """Outlined capitals and figures, centred on (x, y)."""
    steps = [(sheet().aspects[letter] - 0.14) * height for letter in text]  # outlines overlap
    x -= sum(steps) / 2
    for letter, step in zip(text, steps, strict=True):
        yield stamp(letter, x + step / 2, y, step + 0.14 * height, height, 0, tint, alpha)
        x += step


class Stamps(Quads):
    """Stamps on the graphics card, drawn in the order given."""

    def __init__(self) -> None:
        super().__init__(
            STAMP, "2f 2f 1f 2f 4f1", ["centre", "size", "angle", "pictures", "colour"]
        )

    def draw(self, placement: Placement) -> None:
        program, texture = press(arcade.get_window().ctx)
        program["placement"] = placement
        texture.use(0)
        self.render(program)


@cache
def press(context: arcade.ArcadeContext) -> tuple[Program, Texture2D]:
    pictures = sheet()
    vertex_shader = VERTEX_SHADER.replace("PICTURES", str(len(pictures.numbers)))
    program = context.program(vertex_shader=vertex_shader, fragment_shader=FRAGMENT_SHADER)
    program["regions"] = pictures.regions
    texture = context.texture(pictures.image.size, data=pictures.image.tobytes())
    texture.build_mipmaps(max_level=3)
    texture.filter = context.LINEAR_MIPMAP_NEAREST, context.LINEAR
    return program, texture
