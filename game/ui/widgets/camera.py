"""The canvas: 1280×720 with y up, scaled to fit the window, with bars where the shapes differ."""

import arcade
from arcade.types import LBWH, XYWH, Rect

from game.physics import Point
from game.ui.style import HEIGHT, WIDTH


def letterbox() -> Rect:
    """Where the canvas is in the window."""
    across, up = arcade.get_window().get_size()
    scale = min(across / WIDTH, up / HEIGHT)
    width, height = max(round(WIDTH * scale), 16), max(round(HEIGHT * scale), 9)
    return LBWH((across - width) // 2, (up - height) // 2, width, height)


def canvas_pixels() -> tuple[int, int]:
    """The canvas's size in real pixels. A high-DPI screen has several to a window unit."""
    box, ratio = letterbox(), arcade.get_window().get_pixel_ratio()
    return int(box.width * ratio), int(box.height * ratio)


def window_to_canvas(x: float, y: float) -> Point:
    box = letterbox()
    return (x - box.left) * WIDTH / box.width, (y - box.bottom) * HEIGHT / box.height


class CanvasCamera(arcade.Camera2D):
    """A Camera2D that draws inside the letterbox. Until `place`, it uses canvas coordinates."""

    def __init__(self, clip: Rect | None = None) -> None:
        """`clip` is the part of the canvas that it may draw on."""
        super().__init__(letterbox(), (WIDTH / 2, HEIGHT / 2), projection=XYWH(0, 0, WIDTH, HEIGHT))
        self.clip = clip

    def place(self, x: float, y: float, scale: float) -> None:
        """Put the scene's (0, 0) at this point of the canvas, and draw the scene at this scale."""
        self.zoom = scale
        self.position = (WIDTH / 2 - x) / scale, (HEIGHT / 2 - y) / scale

    def to_canvas(self, x: float, y: float) -> Point:
        middle = self.position
        return WIDTH / 2 + (x - middle.x) * self.zoom, HEIGHT / 2 + (y - middle.y) * self.zoom

    def from_canvas(self, x: float, y: float) -> Point:
        middle = self.position
        return middle.x + (x - WIDTH / 2) / self.zoom, middle.y + (y - HEIGHT / 2) / self.zoom

    def use(self) -> None:
        box = self.viewport = letterbox()
        if self.clip:
            left, bottom, width, height = (side * box.width / WIDTH for side in self.clip.lbwh)
            self.scissor = LBWH(box.left + left, box.bottom + bottom, width, height)
        super().use()
