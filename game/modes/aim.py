"""Keeping a forecast true from frame to frame, at the cost of about one flight a frame."""

from math import inf

from game.rules import TICK_RATE, World
from game.solver.forecast import Forecast, Shot

LOOK_AGAIN = TICK_RATE // 10  # ticks, while no bear is due


class Aim:
    """What the player is shown of the next shot.

    forecast   of the next shot; its `bear` is None when none is due
    shots      the flight from each zone, as far as they have been played
    chosen     the flight from where the mushroom is now, or from the zone that was asked for
    """

    def __init__(self) -> None:
        self.forecast: Forecast | None = None
        self._played: dict[int, Shot] = {}
        self.chosen: Shot | None = None
        self._situation: object = None
        self._good_until = 0.0  # the tick when the forecast must be made again

    @property
    def shots(self) -> dict[int, Shot]:
        """A bear that only clips the end of the cap flies differently, so the chosen one wins."""
        return self._played | ({self.chosen.zone: self.chosen} if self.chosen else {})

    def update(self, world: World, zone: int | None = None) -> None:
        """Only a puzzle takes a `zone`."""
        situation = _situation(world)
        if situation != self._situation or world.tick >= self._good_until:
            self._situation = situation
            self._forecast_again(world)
        elif self.forecast and self.forecast.bear and not self.forecast.places:
            return  # it is the same serve as before

        if self.forecast and world.is_puzzle:
            self._played = self.forecast.shots()
            self.chosen = None if zone is None else self._played.get(zone)
        elif self.forecast:
            self._play_one_flight(self.forecast, world.mushroom.x)

    def _play_one_flight(self, forecast: Forecast, mushroom_x: float) -> None:
        """The chosen flight if it is new, or else that of a zone that has no count yet."""
        before, self.chosen = self.chosen, forecast.shot_at(mushroom_x)
        if self.chosen and self.chosen is not before:
            return
        for zone in forecast.places:
            if zone not in self._played and (shot := forecast.shot(zone)):
                self._played[zone] = shot
                return

    def _forecast_again(self, world: World) -> None:
        self.forecast, self._played, self.chosen = None, {}, None
        self._good_until = world.tick + 1
        if world.mushroom.waiting or any(bear.vy < 0 for bear in world.bears):
            self.forecast = Forecast(world)
            if self.forecast.tick > world.tick:
                self._good_until = self.forecast.tick
            elif not world.mushroom.waiting:
                self._good_until = world.tick + LOOK_AGAIN
            elif len(world.bears) == 1 and not (world.arena.owl or world.timers.effects):
                self._good_until = inf  # nothing moves until the serve


def _situation(world: World) -> object:
    """All that the player can change, and a forecast can't know."""
    mushroom = world.mushroom
    serve = [bear.x for bear in mushroom.waiting], bool(mushroom.waiting) and mushroom.side
    pickups = mushroom.loaded, mushroom.width, tuple(world.timers.effects.values())
    return world, world.status, world.catches, world.lives_lost, serve, pickups
