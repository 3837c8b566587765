"""The board as one quad, with a texel for each cell: the largest map draws as fast as any."""

from array import array
from collections.abc import Sequence

import arcade
import numpy as np
from arcade.gl import BufferDescription

from game.editing.board import BLANK, Board
from game.level import PICKUPS, Level, Tile
from game.level.layout import characters
from game.physics import Cell
from game.ui.gpu import premultiplied
from game.ui.stage.sheet import sheet
from game.ui.stage.stamps import Placement, press

VERTEX_SHADER = """#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform vec3 placement;  // the board's top left on the screen, and a cell's side
uniform sampler2D cells;
in vec2 corner;
out vec2 at;

void main() {
    at = corner * textureSize(cells, 0);
    vec2 on_screen = placement.xy + at * vec2(1, -1) * placement.z;
    gl_Position = window.projection * window.view * vec4(on_screen, 0, 1);
}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D sheet, regions, cells;
uniform float pixels;  // across a cell
in vec2 at;
out vec4 pixel;

vec4 picture(float number, vec2 within, float side) {
    vec4 region = texelFetch(regions, ivec2(number * 255 + 0.5, 0), 0);
    return textureLod(sheet, region.xy + within * region.zw, log2(96 / side) - 0.4);
}

vec4 over(vec4 top, vec4 under) { return top + under * (1 - top.a); }

void main() {
    vec4 cell = texelFetch(cells, ivec2(at), 0);  // picture, badge, is marked, is open
    vec2 within = fract(at), badge = (within - 0.45) / 0.55;
    float edge = (0.5 - max(abs(within.x - 0.5), abs(within.y - 0.5))) * pixels;
    float line = clamp(1.2 - edge, 0, 1) * smoothstep(4, 12, pixels);
    pixel = cell.a * over(vec4(0.5, 0.44, 0.3, 1) * 0.32 * line, vec4(0.2));
    pixel = over(picture(cell.r, within, pixels), pixel);
    pixel = over(picture(cell.g, badge, pixels * 0.55) * step(0, min(badge.x, badge.y)), pixel);
    float slash = clamp(pixels * (0.07 - abs(within.x - within.y)) + 1, 0, 1);
    float mark = cell.b * max(slash, clamp(pixels * 0.07 + 1 - edge, 0, 1));
    pixel = over(vec4(0.85, 0.12, 0.16, 1) * mark, pixel);
}
"""


def badge(tile: Tile) -> str:
    """What tells one of the level's own tiles from the plain one: its drop, or its character."""
    if tile.drop in PICKUPS:
        return f"pickups/{tile.drop}"
    return tile.character.upper() if tile.character.upper() in sheet().numbers else "+"


class TileMap:
    def __init__(self) -> None:
        self._context = context = arcade.get_window().ctx
        self._program = context.program(
            vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER
        )
        self._program["regions"], self._program["cells"] = 1, 2
        corners = context.buffer(data=array("f", [0, 0, 1, 0, 0, 1, 1, 1]))
        self._quad = context.geometry(
            [BufferDescription(corners, "2f", ["corner"])], mode=context.TRIANGLE_STRIP
        )
        regions = array("f", sheet().regions)
        self._regions = context.texture((len(regions) // 4, 1), dtype="f4", data=regions)
        self._cells = context.texture((1, 1))

    def show(self, level: Level, board: Board, marked: Sequence[Cell]) -> None:
        """`marked` are cells of the map to cross out."""
        self._board, numbers = board, sheet().numbers
        looks = {BLANK: (0, 0)} | {
            sign: (numbers[f"tiles/{tile.name}"], numbers[badge(tile)] * (sign in level.legend))
            for sign, tile in characters(level).items()
        }
        width, text = board.width, "".join(board.rows)
        codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
        if not codes.size:
            return
        table = np.full((codes.max() + 1, 4), (numbers["!"], 0, 255, 0), np.uint8)  # unknown tiles
        for sign, look in looks.items():
            table[ord(sign) : ord(sign) + 1] = *look, 0, 0
        cells = table.take(codes, axis=0).reshape(len(board.rows), width, 4)
        cells[: board.open_rows.stop, board.open_columns.start : board.open_columns.stop, 3] = 255
        for row, column in marked:
            cells[row, column + board.margin, 2] = 255
        if self._cells.size != (width, len(board.rows)):
            self._cells = self._context.texture((width, len(board.rows)))
        self._cells.write(cells.tobytes())

    def draw(self, placement: Placement, pixel_ratio: float) -> None:
        (x, y, scale), grid, context = placement, self._board.grid, self._context
        if not (self._board.rows and self._board.width):
            return
        self._program["placement"] = x + grid.left * scale, y + grid.top * scale, grid.size * scale
        self._program["pixels"] = grid.size * scale * pixel_ratio
        for unit, texture in enumerate((press(context)[1], self._regions, self._cells)):
            texture.use(unit)
        with premultiplied():
            self._quad.render(self._program)
