"""The field as it is being edited, with a zoom for maps whose cells are too small to paint."""

from arcade.types import LRBT, Rect

from game.editing.toolbox import Toolbox
from game.editing.verdicts import Findings
from game.level.placing import Start
from game.physics import Cell, Point
from game.ui import style
from game.ui.editor import drawing, flight_lines
from game.ui.editor.tiles import BoardTiles
from game.ui.sprites.mushroom import MushroomSprites
from game.ui.sprites.scenery import RAIL, rails
from game.ui.widgets.camera import CanvasCamera, canvas_pixels
from game.ui.widgets.painter import Sprites

LARGEST_CELL = 60  # screen px: the zoom stops here, or at twice the whole field's scale


class Canvas:
    def __init__(self, area: Rect, toolbox: Toolbox) -> None:
        self.area, self.toolbox = area, toolbox
        self._camera = CanvasCamera(clip=area)
        self.zoom = 1.0
        self._middle: Point = (0.0, 0.0)  # the point of the field in the middle of the area
        self.tiles = BoardTiles()
        self._ground, self._flights, self._figures, self._pointer = (Sprites() for _ in range(4))
        self._scattered: list[Start] = []
        self._shown: tuple[object, ...] = ()
        self._rails_shown: tuple[object, ...] = ()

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
        """Zoom, keeping the field's point `about` still. Returns whether the zoom changed."""
        was, (x, y) = self.zoom, self.to_screen(*about)
        most = max(LARGEST_CELL / (self.toolbox.document.level.cell * self.scale / was), 2)
        self.zoom = min(max(was * factor, 1), most)
        now_x, now_y = self.to_screen(*about)
        self.pan(x - now_x, y - now_y)
        return abs(self.zoom - was) > 1e-6

    def step_zoom(self, about: Point) -> None:
        """Zoom in. From the closest zoom, go back to the whole field."""
        if not self.magnify(2, about):
            self.zoom = 1

    def pan(self, right: float, up: float) -> None:
        x, y = self._kept_in_view(self._middle)
        self._middle = x - right / self.scale, y - up / self.scale

    def scroll_to(self, point: Point) -> None:
        """Move the view just enough to keep a point of the field away from its edge."""
        (x, y), area, edge = self.to_screen(*point), self.area, LARGEST_CELL
        self.pan(
            min(max(x, area.left + edge), area.right - edge) - x,
            min(max(y, area.bottom + edge), area.top - edge) - y,
        )

    def draw(
        self, findings: Findings, marks: list[Cell], pointer: Point | None, lit_zone: int | None
    ) -> None:
        document, area = self.toolbox.document, self.area
        detail = self.scale * canvas_pixels()[0] / style.WIDTH
        self._refresh_rails_and_mushroom(lit_zone)
        self._refresh_figures(findings, detail)
        lines = flight_lines.lines(self.toolbox.flights, 1 / self.scale)
        self._flights.show([*drawing.faint_berries(marks, document.board), *lines])
        self._pointer.show(list(drawing.pointer(self.toolbox, pointer, 1 / self.scale)))
        left, bottom = self.to_field(area.left, area.bottom)
        right, top = self.to_field(area.right, area.top)
        self._camera.place(*self.origin, self.scale)
        with self._camera.activate():
            self._ground.draw()
            self.tiles.draw(document.level, document.board, LRBT(left, right, bottom, top), detail)
            self._rails.draw()
            self._mushroom.draw()
            self._flights.draw()
            self._figures.draw()
            self._pointer.draw()

    def _refresh_rails_and_mushroom(self, lit_zone: int | None) -> None:
        level, flights = self.toolbox.document.level, self.toolbox.flights
        lit_zone = flights.zone if flights.forecast and not flights.are_a_solution else lit_zone
        shown = level.field, level.floor, level.mushroom, flights.x, lit_zone, self.scale
        if shown != self._rails_shown:
            self._rails_shown, mushroom = shown, flights.mushroom
            self._rails, self._mushroom = rails(level, 1 / self.scale), MushroomSprites(mushroom)
            if level.mushroom:
                self._mushroom.catch_up(mushroom, mushroom.x, lit=lit_zone)

    def _refresh_figures(self, findings: Findings, detail: float) -> None:
        level, board = self.toolbox.document.level, self.toolbox.document.board
        bear_x = self.toolbox.flights.x
        if self._shown == (shown := (level, findings, bear_x, detail)):
            return
        self._shown = shown
        self._ground.show(list(drawing.squares(board, detail)))
        # Scattered bears stay where they last were until the worker has placed them again.
        if findings.starts or findings.faults:
            self._scattered = findings.starts
        crosses = drawing.crosses(findings.result.cells if findings.result else [], board)
        bears = drawing.bears(level, self._scattered, bear_x, 1 / self.scale, detail)
        self._figures.show([*drawing.owl(level, board), *bears, *crosses])

    def _kept_in_view(self, middle: Point) -> Point:
        field = self.toolbox.document.level.field

        def kept(at: float, length: float, room: float) -> float:
            half = min((room / 2 - RAIL) / self.scale, length / 2)
            return min(max(at, half), length - half)

        x, y = middle
        return kept(x, field.width, self.area.width), kept(y, field.height, self.area.height)
