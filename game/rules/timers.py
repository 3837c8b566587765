"""What runs out by itself: pickups that wear off, and the wait for a gust or for ripening."""

from dataclasses import dataclass, field, replace
from math import inf, prod

from game.level import Effect, Level
from game.physics.sweeps import time_to_cover
from game.rules import tuning
from game.rules.tuning import TICK, TICK_RATE


@dataclass(slots=True)
class Timers:
    patience: float  # the ticks that each second of a wait lasts, which is more in a slow level
    next_check: int = tuning.CHECK_EVERY  # the tick when the timers are next looked at
    effects: dict[Effect, int] = field(default_factory=dict)  # each with the tick when it ends
    flight_time: float = TICK  # s that bears fly in one tick

    @classmethod
    def of(cls, level: Level) -> "Timers":
        """The waits stretch in a level where one flight would outlast them."""
        to_ceiling = time_to_cover(level.field.height, level.speed, -level.gravity)
        up_and_down = 2 * level.speed / level.gravity if level.gravity else inf
        flight = min(tuning.LONGEST_FLIGHT * to_ceiling, up_and_down)
        return cls(TICK_RATE * max(1.0, flight / tuning.GUST_WAIT))

    def start(self, effect: Effect, tick: int) -> None:
        self.effects[effect] = tick + round(effect.seconds * TICK_RATE)
        self._set_pace()

    def stop(self, effect: Effect) -> None:
        del self.effects[effect]
        self._set_pace()

    def copy(self) -> "Timers":
        return replace(self, effects=self.effects.copy())

    def _set_pace(self) -> None:
        self.flight_time = TICK * prod(effect.pace for effect in self.effects)
