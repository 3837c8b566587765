"""The field as it is being edited, with a zoom for maps whose cells are too small to paint."""

from itertools import chain

from arcade.types import Rect

from game.editing.bears import Point
from game.editing.toolbox import Toolbox
from game.editing.verdicts import Findings
from game.level.placing import Start
from game.ui import style
from game.ui.camera import CanvasCamera, canvas_pixels
from game.ui.editor import figures
from game.ui.editor.tilemap import TileMap
from game.ui.stage.scenery import RAIL
from game.ui.stage.stamps import Stamps

LARGEST_CELL = 60  # screen px: the zoom stops here, or at twice the whole field's scale


class Canvas:
    def __init__(self, area: Rect, toolbox: Toolbox) -> None:
        self.area, self.toolbox = area, toolbox
        self._camera = CanvasCamera(clip=area)
        self.shows_reach = False
        self.zoom = 1.0
        self._middle: Point = (0.0, 0.0)  # the point of the field in the middle of the area
        self._tiles, self._reach, self._figures = TileMap(), Stamps(), Stamps()
        self._pointer = Stamps()
        self._scattered: list[Start] = []
        self._shown: tuple[object, ...] = ()

    @property
    def scale(self) -> float:
        field, area = self.toolbox.document.level.field, self.area
        across, up = area.width - 2 * RAIL, area.height - 2 * RAIL
        return self.zoom * min(across / field.width, up / field.height)

    @property
    def origin(self) -> Point:
        """Where the field's bottom left is on the screen."""
        x, y = self._kept_in_view(self._middle)
        return self.area.x - x * self.scale, self.area.y - y * self.scale

    def to_field(self, x: float, y: float) -> Point:
        left, bottom = self.origin
        return (x - left) / self.scale, (y - bottom) / self.scale

    def to_screen(self, x: float, y: float) -> Point:
        left, bottom = self.origin
        return left + x * self.scale, bottom + y * self.scale

    def magnify(self, factor: float, about: Point) -> bool:
        """The point of the field that it zooms about stays still. False if it can go no further."""
        was, (x, y) = self.zoom, self.to_screen(*about)
        most = max(LARGEST_CELL / (self.toolbox.document.level.cell * self.scale / was), 2)
        self.zoom = min(max(was * factor, 1), most)
        now_x, now_y = self.to_screen(*about)
        self.pan(x - now_x, y - now_y)
        return abs(self.zoom - was) > 1e-6

    def step_zoom(self, about: Point) -> None:
        """Closer, or from the closest back to the whole field."""
        if not self.magnify(2, about):
            self.zoom = 1

    def pan(self, right: float, up: float) -> None:
        x, y = self._kept_in_view(self._middle)
        self._middle = x - right / self.scale, y - up / self.scale

    def follow(self, point: Point) -> None:
        """Scroll, so that a point is not at the edge of the view."""
        (x, y), area, edge = self.to_screen(*point), self.area, LARGEST_CELL
        self.pan(
            min(max(x, area.left + edge), area.right - edge) - x,
            min(max(y, area.bottom + edge), area.top - edge) - y,
        )

    def draw(self, findings: Findings, pointer: Point | None) -> None:
        self._refresh(findings)
        self._pointer.show(figures.pointer(self.toolbox, pointer, 1 / self.scale))
        placement = *self.origin, self.scale
        with self._camera.activate():
            if self.shows_reach:
                self._reach.draw(placement)
            self._tiles.draw(placement, canvas_pixels()[0] / style.WIDTH)
            self._figures.draw(placement)
            self._pointer.draw(placement)

    def _refresh(self, findings: Findings) -> None:
        document, unit = self.toolbox.document, 1 / self.scale
        level, board = document.level, document.board
        if self._shown == (shown := (level, findings, unit)):
            return
        self._shown = shown
        self._tiles.show(level, board, findings.result.cells if findings.result else [])
        self._reach.show(figures.reach(findings.reach))
        # Scattered bears stay where they last were until the worker has placed them again.
        if findings.starts or findings.faults:
            self._scattered = findings.starts
        props, bears = (
            figures.props(level, board, unit),
            figures.bears(level, self._scattered, unit),
        )
        self._figures.show(chain(props, bears))

    def _kept_in_view(self, middle: Point) -> Point:
        field = self.toolbox.document.level.field

        def kept(at: float, length: float, room: float) -> float:
            half = min((room / 2 - RAIL) / self.scale, length / 2)
            return min(max(at, half), length - half)

        x, y = middle
        return kept(x, field.width, self.area.width), kept(y, field.height, self.area.height)
