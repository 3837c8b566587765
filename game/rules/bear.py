"""A bear: a body, and what the rules remember about it."""

from dataclasses import dataclass, fields
from operator import attrgetter

from game.level import BearSpec, Effect, Level
from game.level.colours import rgb
from game.level.model import LARGEST_RADIUS
from game.physics import Body
from game.rules import tuning


@dataclass(slots=True, eq=False)
class Bear(Body):
    number: int = 0  # the same in every copy of a world
    colour: tuple[int, int, int] = (255, 255, 255)
    true_radius: float = 0.0  # before it was made to grow
    twin_of: int | None = None  # the number of the bear whose flight it shares, and ends with
    perch: float | None = None  # where it sits, in cap widths from the centre; None in flight
    stuck: bool = False  # it is held where it landed, rather than queueing for a serve

    # This flight
    powers: tuple[Effect, ...] = ()
    home_x: float = 0.0  # where it began, which is where gusts blow the bear
    combo: int = 0  # prizes taken, with those of its twins
    strikes: int = 0  # solid prizes met
    springs_left: int = 0
    thunder_left: int = 0
    echoes_left: int = 0
    last_contact: int = 0  # the tick when it last met the mushroom or a prize
    gusts: int = 0  # that have blown it since then
    on_owl_until: float = 0  # the tick from which touching the owl is a new contact

    @classmethod
    def from_spec(cls, spec: BearSpec, number: int, level: Level, gravity: float) -> "Bear":
        mass = spec.mass or (spec.radius / tuning.UNIT_MASS_RADIUS) ** 2
        bear = cls(0, 0, spec.radius, mass, gravity)
        bear.number, bear.true_radius = number, spec.radius
        bear.colour = rgb(spec.colour, level.seed + number)
        bear.home_x = level.field.width / 2
        return bear

    @property
    def leader(self) -> int:
        """The number of the bear whose flight this is."""
        return self.number if self.twin_of is None else self.twin_of

    def copy(self) -> "Bear":
        return Bear(*_FIELDS(self))

    def resize(self, radius: float) -> None:
        self.mass *= (radius / self.radius) ** 2
        self.radius = radius
        self.place(self.x, self.y)

    def begin_flight(self, tick: int, powers: tuple[Effect, ...]) -> None:
        self.home_x = self.x
        self.combo = self.strikes = 0
        self.set_powers(powers)
        self.restart_gust_wait(tick)

    def set_powers(self, powers: tuple[Effect, ...]) -> None:
        self.powers = powers
        self.springs_left = sum(power.springs for power in powers)
        self.thunder_left = sum(power.thunder for power in powers)
        self.echoes_left = sum(power.echoes for power in powers)

    def restart_gust_wait(self, tick: int) -> None:
        self.last_contact, self.gusts = tick, 0


_FIELDS = attrgetter(*(field.name for field in fields(Bear)))


def cub_radius(level: Level) -> float:
    return max(6.0, min(tuning.CUB_RADIUS, level.bears[0].radius * tuning.CUB_SCALE))


def grown_radius(radius: float) -> float:
    return min(max(radius * tuning.BIG_SCALE, tuning.BIG_RADIUS), LARGEST_RADIUS)
