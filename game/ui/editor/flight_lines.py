"""Flights on the editor's map, as the game's own aim lines. `unit` is one pixel of the canvas."""

from collections.abc import Iterator
from itertools import count, cycle

from game.editing.flights import Flights
from game.level.layout import LANE
from game.solver.forecast import Forecast, Shot
from game.ui.sprites import aim_line
from game.ui.sprites.lettering import lettering
from game.ui.style import GOLD, INK, WHITE, Colour
from game.ui.widgets.pictures import Picture, picture

SHOT_COLOURS = (GOLD, (255, 130, 160), (110, 200, 255), (150, 235, 90), (200, 150, 255))
FAINT = (*WHITE, 130)
SMALLER = 0.7  # than in the game, as several flights are shown at once


def lines(flights: Flights, unit: float) -> Iterator[Picture]:
    if forecast := flights.forecast:
        draw = _solution if flights.are_a_solution else _each_zone
        yield from draw(flights, forecast, SMALLER * unit)


def _solution(flights: Flights, forecast: Forecast, unit: float) -> Iterator[Picture]:
    """Each shot has its own colour, and its number near its start."""
    for shot, tint in zip(flights.shots, cycle(SHOT_COLOURS)):
        yield from _tinted(shot, forecast, tint, unit)
    size = aim_line.BADGE * unit
    for number, shot, tint in zip(count(1), flights.shots, cycle(SHOT_COLOURS)):
        height = LANE + size * (1 + number % 3)  # they differ, so that close numbers don't overlap
        place = next((point for point in shot.path if point[1] > height), shot.path[0])
        yield picture("effects/badge", *place, size, tint)
        yield from lettering(str(number), *place, 0.8 * size, INK, outlined=False)


def _each_zone(flights: Flights, forecast: Forecast, unit: float) -> Iterator[Picture]:
    """The chosen zone's flight is drawn as in the game, over faint dots for the others."""
    shots = {shot.zone: shot for shot in flights.shots}
    for shot in flights.shots:
        if shot.zone != flights.zone:
            yield from _tinted(Shot(shot.zone, False, shot.paths), forecast, FAINT, unit)
    if flights.zone in shots:
        yield from _tinted(shots[flights.zone], forecast, GOLD, unit)
    yield from aim_line.counts(forecast, shots, flights.zone, unit)


def _tinted(shot: Shot, forecast: Forecast, tint: Colour, unit: float) -> Iterator[Picture]:
    """The outline of the bear where it lands is tinted too, to show whose it is."""
    return (part._replace(tint=tint) for part in aim_line.flight(shot, forecast.world, True, unit))
