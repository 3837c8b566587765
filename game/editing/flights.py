"""The flights that are drawn on the map: a puzzle's solution, or each shot from one place."""

from collections.abc import Iterator
from sys import maxsize
from time import perf_counter

from game.editing.document import Document
from game.level import BearSpec, Level
from game.level.layout import fit_problems
from game.physics.cap import CAP_TOP, CATCH_LINE
from game.rules import Command, World, puzzle
from game.rules.mushroom import Mushroom
from game.solver.forecast import Forecast, Shot
from game.solver.positions import Line

LARGE_MAP = 10_000  # cells. A level with more opens with its flights off, as they take a while
TIME_A_FRAME = 0.02  # s of playing flights, after which the rest wait for the next frame


class Flights:
    """It shows `solution`. With none, or once the mushroom is dragged, each zone's shot."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.is_on = sum(map(len, document.level.map)) <= LARGE_MAP
        self.dragged_to: float | None = None
        self.solution: Line = ()
        self.forecast: Forecast | None = None  # of the first shot
        self.shots: list[Shot] = []  # the solution's in order, or else one from each zone
        self.are_a_solution = False
        self._zone = 0
        self._level: Level | None = None
        self._start: World | None = None  # with the bear in the middle
        self._shown: object = None
        self._unplayed: Iterator[Shot] = iter(())

    @property
    def zone(self) -> int:
        """The chosen zone, here and in the panel. If an edit removes it, the last is chosen."""
        return min(self._zone, len(self.mushroom.slopes) - 1)

    @zone.setter
    def zone(self, zone: int) -> None:
        self._zone = zone

    @property
    def x(self) -> float:
        """Where the bear waits."""
        level = self._document.level
        edge = level.bears[0].radius if level.bears else 0
        x = self.dragged_to if self.is_on and self.dragged_to is not None else level.field.width / 2
        return min(max(x, edge), level.field.width - edge)

    @property
    def mushroom(self) -> Mushroom:
        """It is under the bear, or as near as a wall allows."""
        mushroom = Mushroom.of(self._document.level)
        mushroom.move_to(self.x)
        return mushroom

    @property
    def shows_solution(self) -> bool:
        return self.is_on and bool(self.solution) and self.dragged_to is None

    def zone_at(self, x: float, y: float) -> int | None:
        """The zone at a point of the field, or None if the mushroom is not there."""
        mushroom = self.mushroom
        is_on_it = 0 <= y <= CAP_TOP and abs(x - mushroom.x) < mushroom.width / 2
        return mushroom.zone_at(x) if is_on_it else None

    def show(self, solution: Line) -> None:
        self.solution, self.dragged_to, self.is_on = solution, None, True

    def update(self) -> bool:
        """Call it each frame, to play the next flights. Returns whether there were any."""
        level = self._document.level if self.is_on else None
        if level is not self._level:
            self._level, self._start = level, _puzzle_world(level) if level else None
        line = self.solution if self.shows_solution else ()
        if self._shown != (shown := (self._start, self.x, line)):
            self._shown, self.shots, self.are_a_solution = shown, [], bool(line)
            is_caught = not self._document.level.shots
            self.forecast = _forecast_from(self._start, self.x, is_caught) if self._start else None
            self._unplayed = _shots(self.forecast, line) if self.forecast else iter(())
        known, enough = len(self.shots), perf_counter() + TIME_A_FRAME
        for shot in self._unplayed:
            self.shots.append(shot)
            if perf_counter() > enough:
                break
        return len(self.shots) > known


class MushroomDrag:
    """It slides the mushroom with the bear on it. A click that doesn't move picks a zone."""

    def __init__(self, flights: Flights, x: float, zone: int, grab_distance: float) -> None:
        self._flights, self._pressed, self._grab_distance = flights, x, grab_distance
        self._from, self.zone, self.has_moved = flights.x, zone, False
        # The bear snaps to where it starts and to where it lands, so that a line can be followed.
        self._stops = [shot.path[-1][0] for shot in flights.shots]
        self._stops.append(flights.mushroom.field_width / 2)

    def drag(self, x: float, y: float) -> None:
        self.has_moved = self.has_moved or abs(x - self._pressed) > self._grab_distance / 3
        if self.has_moved:
            x += self._from - self._pressed
            near = (stop for stop in self._stops if abs(stop - x) < self._grab_distance / 2)
            self._flights.dragged_to, self._flights.is_on = next(near, x), True


def _puzzle_world(level: Level) -> World | None:
    """The level as a puzzle with endless shots, in which the bear can wait anywhere."""
    if not level.mushroom or not level.bears or fit_problems(level):
        return None
    bear = BearSpec(radius=level.bears[0].radius)
    return World(level.model_copy(update={"shots": maxsize, "bears": (bear,)}))


def _forecast_from(start: World, x: float, is_caught: bool) -> Forecast:
    """A bear that is caught bounces from a little lower than where a puzzle's bear waits."""

    def set_up(world: World) -> None:
        world.prizes.left += 1  # so that no flight is cut short by a win
        bear = world.mushroom.waiting.pop()
        bear.place(x, CATCH_LINE + bear.radius if is_caught else bear.y)
        puzzle.land(world, bear)

    world = start.copy()
    world.step(Command(order=set_up))
    return Forecast(world)


def _shots(forecast: Forecast, line: Line) -> Iterator[Shot]:
    """The shots of the line, one after another. With no line, each zone's from this place."""
    if not line:
        yield from filter(None, map(forecast.shot, forecast.places))
    for zone in line:
        # After an edit the bear may land by a wall, where the line's next zone can't reach it.
        if zone not in forecast.places or not (shot := forecast.shot(zone)):
            return
        yield shot
        if not shot.then:
            return
        forecast = shot.then()
