"""A puzzle's second shots: those from the place where the chosen one lands."""

from collections.abc import Iterator

from game.physics import Point
from game.solver.forecast import Forecast, Shot
from game.ui.sprites import Scene, aim_line
from game.ui.style import GOLD, Colour
from game.ui.widgets.pictures import Picture

BLUE, PALE_BLUE = (120, 215, 255), (205, 238, 255)
SECOND_TINTS: dict[Colour, Colour] = {GOLD: BLUE, aim_line.CREAM: PALE_BLUE}  # by the first shots'
SMALLER = 0.9  # the second counts, against the first
RISE = 60.0  # screen px that their row stands above the first
FAINT, SOLID = 90, 255  # alphas


class LookAhead:
    """It shows the `Forecast` that the chosen shot leads on to.

    shots   the second shot from each zone, as far as they have been played
    zone    the second shot to look along, or None
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.forecast: Forecast | None = None
        self.shots: dict[int, Shot] = {}
        self.zone: int | None = None
        self._first: Shot | None = None
        self._shown: object = None

    @property
    def badges(self) -> dict[int, Point]:
        """Where the count of each second shot is."""
        if not (self.forecast and self.forecast.bear):
            return {}
        unit = 1 / self._scene.scale
        places = aim_line.badge_places(self.forecast.world, self.forecast.bear, SMALLER * unit)
        return {z: (places[z][0], places[z][1] + RISE * unit) for z in self.forecast.places}

    def look_past(self, first: Shot | None) -> None:
        """Call it once a frame. It plays at most one flight, since one on a huge map is slow."""
        if first is not self._first:
            self._fade_first(SOLID)
            self._first, self.shots = first, {}
            self.forecast = first.then() if first and first.then else None
        elif self.forecast:
            for zone in self.forecast.places:
                if zone not in self.shots and (shot := self.forecast.shot(zone)):
                    self.shots[zone] = shot
                    break

    def show(self) -> None:
        showing = self.forecast, len(self.shots), self.zone
        if showing != self._shown:
            self._shown = showing
            self._fade_first(FAINT if self.zone in self.shots else SOLID)
            self._scene.second_shots.show(list(self._pictures()))

    def _pictures(self) -> Iterator[Picture]:
        unit = 1 / self._scene.scale
        if self.forecast and self.zone in self.shots:
            yield from aim_line.flight(self.shots[self.zone], self.forecast.world, True, unit, BLUE)
        for part in aim_line.counts(self.forecast, self.shots, self.zone, SMALLER * unit):
            tint = SECOND_TINTS.get(part.tint, part.tint)
            yield part._replace(y=part.y + RISE * unit, tint=tint)

    def _fade_first(self, alpha: int) -> None:
        """Fading the first flight, and all that it takes, shows the board as it would be."""
        tiles = self._scene.tiles.by_cell
        self._scene.line.alpha = alpha
        for cell in tiles.keys() & (self._first.taken if self._first else ()):
            tiles[cell].alpha = alpha
