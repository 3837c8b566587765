"""A bear: a body, and what the rules remember about it."""

from colorsys import hsv_to_rgb
from dataclasses import dataclass, fields
from operator import attrgetter

from PIL import ImageColor

from game.level import BearSpec, Level
from game.level.model import LARGEST_RADIUS, RANDOM
from game.physics import Body
from game.rules import tuning

GOLDEN_TURN = 0.381966  # of the colour wheel: each hue lands far from all the earlier ones


@dataclass(slots=True, eq=False)
class Bear(Body):
    number: int = 0  # the same in every copy of a world
    colour: tuple[int, int, int] = (255, 255, 255)
    true_radius: float = 0.0  # without the big pickup
    perch: float | None = None  # on the mushroom: cap widths from its centre. None in flight
    stuck: bool = False  # it is on the mushroom because of sticky, not waiting for a first serve
    combo: int = 0  # prizes in this flight
    busy_at: int = 0  # the tick when it last met the mushroom or a prize
    gusts: int = 0  # since then

    @classmethod
    def from_spec(cls, spec: BearSpec, number: int, level: Level, gravity: float) -> "Bear":
        mass = spec.mass or (spec.radius / tuning.UNIT_MASS_RADIUS) ** 2
        if spec.colour == RANDOM:
            shade = hsv_to_rgb((level.seed + number) * GOLDEN_TURN % 1, 0.5, 250)
        else:
            shade = ImageColor.getrgb(spec.colour)[:3]
        red, green, blue = map(round, shade)
        bear = cls(0, 0, spec.radius, mass, gravity)
        bear.number, bear.colour, bear.true_radius = number, (red, green, blue), spec.radius
        return bear

    def copy(self) -> "Bear":
        return Bear(*_FIELDS(self))

    def resize(self, radius: float) -> None:
        self.mass *= (radius / self.radius) ** 2
        self.radius = radius
        self.place(self.x, self.y)

    def note_busy(self, tick: int) -> None:
        self.busy_at, self.gusts = tick, 0


_FIELDS = attrgetter(*(field.name for field in fields(Bear)))


def cub_radius(level: Level) -> float:
    return max(6.0, min(tuning.CUB_RADIUS, level.bears[0].radius * tuning.CUB_SCALE))


def grown_radius(radius: float) -> float:
    return min(max(radius * tuning.BIG_SCALE, tuning.BIG_RADIUS), LARGEST_RADIUS)
