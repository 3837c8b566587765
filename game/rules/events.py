"""What happened in a tick. The view turns these into sounds and effects; the rules make none."""

from dataclasses import dataclass

from game.level import Effect, Tile
from game.physics import Cell


@dataclass(frozen=True, slots=True)
class Event:
    """Where it happened, in the field."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class BearEvent(Event):
    """It happened to the bear with this `number`, whose centre was at (x, y)."""

    bear: int


@dataclass(frozen=True, slots=True)
class Served(BearEvent):
    zone: int


@dataclass(frozen=True, slots=True)
class Caught(BearEvent):
    zone: int


@dataclass(frozen=True, slots=True)
class FreeCatch(BearEvent):
    """The catch in this tick is not counted."""


@dataclass(frozen=True, slots=True)
class Landed(BearEvent):
    """A puzzle's bear has come down, and waits."""


@dataclass(frozen=True, slots=True)
class Sprang(BearEvent):
    """A spring power has sent the bear back up."""


@dataclass(frozen=True, slots=True)
class TwinLeft(BearEvent):
    pass


@dataclass(frozen=True, slots=True)
class EdgeHit(BearEvent):
    speed: float


@dataclass(frozen=True, slots=True)
class Bumped(BearEvent):
    other: int
    speed: float


@dataclass(frozen=True, slots=True)
class OwlHit(BearEvent):
    """The bear has bounced off the owl."""


@dataclass(frozen=True, slots=True)
class OwlHurt(Event):
    """An owl with `hits` has taken one, from this bear or from one of its powers."""

    bear: int
    hits_left: int
    points: int
    combo: int


@dataclass(frozen=True, slots=True)
class NetUsed(BearEvent):
    pass


@dataclass(frozen=True, slots=True)
class Gust(BearEvent):
    pass


@dataclass(frozen=True, slots=True)
class BlownHome(BearEvent):
    """The bear was stuck here, and now waits on the mushroom."""


@dataclass(frozen=True, slots=True)
class BearLost(BearEvent):
    pass


@dataclass(frozen=True, slots=True)
class TileEvent(Event):
    cell: Cell
    tile: Tile


@dataclass(frozen=True, slots=True)
class TileHit(TileEvent):
    """A bear bounced off a tile that it can't harm."""

    bear: int


@dataclass(frozen=True, slots=True)
class TileCracked(TileEvent):
    bear: int
    hits_left: int


@dataclass(frozen=True, slots=True)
class TileBroken(TileEvent):
    """`combo` counts the prizes of this flight, this one included."""

    bear: int
    points: int
    combo: int


@dataclass(frozen=True, slots=True)
class Ripened(TileEvent):
    """The prize has left the map, and is falling."""


@dataclass(frozen=True, slots=True)
class PowerHit(Event):
    """A power has reached from here to the prizes at `targets`."""

    power: Effect
    targets: tuple[tuple[float, float], ...]


@dataclass(frozen=True, slots=True)
class FruitCaught(Event):
    tile: Tile
    points: int


@dataclass(frozen=True, slots=True)
class PickupTaken(Event):
    pickup: Effect


@dataclass(frozen=True, slots=True)
class PickupEnded(Event):
    pickup: Effect


@dataclass(frozen=True, slots=True)
class LifeLost(Event):
    pass


@dataclass(frozen=True, slots=True)
class Won(Event):
    pass


@dataclass(frozen=True, slots=True)
class Lost(Event):
    pass
