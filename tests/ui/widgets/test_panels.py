"""A panel is nine sprites, and must look like one shape."""

import arcade
import pytest
from arcade.types import LBWH

from game.ui.style import INK, PAPER, WHITE
from game.ui.widgets import Painter
from game.ui.widgets.panels import Panel


@pytest.mark.parametrize(("width", "height"), [(200, 60), (22, 22), (9, 11), (2, 30), (0, 10)])
def test_the_pieces_cover_the_panel_once(width, height):
    pieces = Panel(0, width, 0, height, 16, 2, PAPER, INK).pieces()
    assert sum(piece.width * piece.height for piece in pieces) == width * height


def test_a_panel_has_an_even_outline_smooth_corners_and_no_seams(window):
    window.clear(WHITE, viewport=(0, 0, 1280, 720))
    with Painter() as painter:
        painter.panel(LBWH(100, 100, 200, 60), outline=4)
    image = arcade.get_image(100, 100, 200, 60).convert("RGB").resize((200, 60), 0)
    assert [image.getpixel((x, 30)) for x in range(200)] == [INK] * 4 + [PAPER] * 192 + [INK] * 4
    assert [image.getpixel((100, y)) for y in range(60)] == [INK] * 4 + [PAPER] * 52 + [INK] * 4
    assert image.getpixel((0, 0)) == WHITE
    assert len(image.crop((0, 0, 16, 16)).getcolors()) > 10


def test_panels_of_any_size_share_their_textures():
    panels = [Panel(0, width, 0, 50, 16, 3, PAPER, INK) for width in range(40, 400)]
    assert len({piece.texture for panel in panels for piece in panel.pieces()}) == 3
