"""Keeping a forecast true from frame to frame, with only a little looking ahead in each."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from game.rules import TICK_RATE, World
from game.solver.forecast import LAST_MOMENT, Forecast, Shot

LOOK_AGAIN = TICK_RATE // 10  # ticks, while no bear is due
WORK_A_FRAME = 400  # ticks of flight that a frame plays ahead, and then it finishes that flight
WORK_A_HIT = 10  # a hit on a tile costs about as much as this many ticks


class Aim:
    """What the player is shown of the next shot.

    forecast   of the next shot; its `bear` is None when none is due
    shots      the flight from each zone, as far as they have been played
    chosen     the flight from where the mushroom is now, or from the zone that was asked for
    set_ups    the zones, of those that tie for best, that lead to the best next shot
    """

    def __init__(self) -> None:
        self.forecast: Forecast | None = None
        self.chosen: Shot | None = None
        self.set_ups: list[int] = []
        self._played: dict[int, Shot] = {}
        self._work: Iterator[int] | None = None  # what is still to be played ahead
        self._in_doubt = False  # the bear may only clip the cap, and then it flies differently
        self._situation: object = None
        self._good_until = 0.0  # the tick when the forecast must be made again

    @property
    def shots(self) -> dict[int, Shot]:
        shots = self._played | ({self.chosen.zone: self.chosen} if self.chosen else {})
        if self._in_doubt:
            return {zone: replace(shot, sure=False) for zone, shot in shots.items()}
        return shots

    @property
    def is_working(self) -> bool:
        return self._work is not None

    def update(self, world: World, zone: int | None = None) -> None:
        """Only a puzzle takes a `zone`."""
        situation = _situation(world)
        is_new = situation != self._situation or world.tick >= self._good_until
        if is_new:
            self._situation = situation
            self._forecast_again(world)
        forecast = self.forecast
        if not (forecast and forecast.bear):
            return

        work, before = 0, self.chosen
        if world.is_puzzle:
            self.chosen = forecast.shot(zone) if zone in forecast.places else None
        elif forecast.places or is_new:  # a serve stays the same until the mushroom moves
            self.chosen = forecast.shot_at(world.mushroom.x)
            overhangs = abs(forecast.bear.x - world.mushroom.x) > world.mushroom.width / 2
            self._in_doubt = overhangs and forecast.tick - world.tick < LAST_MOMENT
        if self.chosen and self.chosen is not before:
            work = _work_of(self.chosen)
        if (is_new or work) and not world.is_puzzle:
            return  # a new forecast, or a new line to draw, is enough for one frame
        while self._work and work < WORK_A_FRAME:
            work += next(self._work, 0)

    def _play_ahead(self, forecast: Forecast) -> Iterator[int]:
        """Play each zone's flight, and then the flights after any that tie. Yields their work."""
        for zone in forecast.places:
            if shot := forecast.shot(zone):
                self._played[zone] = shot
                yield _work_of(shot)
        tied = forecast.best_shots()
        if len(tied) > 1 and not forecast.world.is_puzzle:
            for shot in tied:
                if shot.then:
                    after = shot.then()
                    yield 2 * _work_of(shot)  # it has flown the shot again, to find the landing
                    yield from (_work_of(after.shot(zone)) for zone in after.places)
            self.set_ups = [shot.zone for shot in forecast.set_ups()]
        self._work = None

    def _forecast_again(self, world: World) -> None:
        self.forecast = forecast = Forecast(world)
        self.chosen, self.set_ups, self._played, self._in_doubt = None, [], {}, False
        self._work = self._play_ahead(forecast) if forecast.places else None
        nothing_moves = not (world.arena.owl or world.timers.effects or world.drops)
        if forecast.tick > world.tick:
            self._good_until = forecast.tick
        elif not world.mushroom.waiting:
            self._good_until = world.tick + LOOK_AGAIN
        else:
            self._good_until = inf if len(world.bears) == 1 and nothing_moves else world.tick + 1


def _work_of(shot: Shot | None) -> int:
    if not shot:
        return 0
    return shot.ticks * len(shot.paths) + WORK_A_HIT * (shot.count + len(shot.cracked))


def _situation(world: World) -> object:
    """All that the player can change, and a forecast can't know."""
    mushroom = world.mushroom
    serve = [bear.x for bear in mushroom.waiting], bool(mushroom.waiting) and mushroom.side
    falling = sum(drop.pickup is not None and drop.y > 0 for drop in world.drops)
    pickups = mushroom.loaded, mushroom.width, tuple(world.timers.effects.values()), falling
    return world, world.status, world.catches, world.lives_lost, serve, pickups
