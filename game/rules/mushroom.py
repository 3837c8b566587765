"""The mushroom: a cap, the powers on its zones, and whatever waits on it."""

from dataclasses import dataclass, field, replace
from math import prod

from game.level import POWERS, Effect, Level
from game.level.model import WIDEST_SLOPE
from game.physics import Cap
from game.rules.bear import Bear


@dataclass(slots=True)
class Mushroom(Cap):
    field_width: float = 0.0
    powers: tuple[tuple[Effect, ...], ...] = ()  # of each zone
    side: int = 1  # that the next serve goes to: -1 for left
    waiting: list[Bear] = field(default_factory=list)
    loaded: tuple[Effect, ...] = ()  # pickups that start with the next shot

    @classmethod
    def of(cls, level: Level) -> "Mushroom":
        """A level with no mushroom gets one with no width, which nothing can meet."""
        mushroom = cls(level.field.width / 2, 0, level.speed, (), level.field.width)
        if level.mushroom:
            mushroom.width = level.mushroom.width
            for zone in level.mushroom.zones:
                powers = tuple(POWERS[name] for name in zone.powers)
                slope = zone.slope * prod(power.slope_scale for power in powers)
                mushroom.powers += (powers,)
                mushroom.slopes += (min(max(slope, -WIDEST_SLOPE), WIDEST_SLOPE),)
        return mushroom

    def kept_inside(self, x: float) -> float:
        """The nearest place to `x` where all of the cap is in the field."""
        half = self.width / 2
        return self.field_width - half if x > self.field_width - half else x if x > half else half

    def move_to(self, x: float) -> None:
        self.x = self.kept_inside(x)

    def places_under(self, x: float) -> dict[int, float]:
        """Each zone that can be brought under `x`, and where the mushroom goes to do it.

        That is with the middle of the zone under `x`, or as near to it as a wall allows.
        """
        places = {}
        for zone in range(len(self.slopes)):
            place = self.kept_inside(x - self.zone_offset(zone))
            if Cap(place, self.width, self.speed, self.slopes).zone_at(x) == zone:
                places[zone] = place
        return places

    def copy(self, copies: dict[Bear, Bear]) -> "Mushroom":
        return replace(self, waiting=[copies[bear] for bear in self.waiting])
