"""The prizes of a level being played: how many are left, their cracks, and their ripening."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.physics import Cell


@dataclass(slots=True)
class Prizes:
    left: int  # falling fruit is included, and each hit that the owl can still take is one
    unreachable: Callable[[], frozenset[Cell]]  # worked out when first needed, and only once
    owl_hits: int = 0  # that it can still take
    owl_is_tired: bool = False  # the owl can't ripen, so it flies into the bear's way instead
    damage: dict[Cell, int] = field(default_factory=dict)  # hits taken by the cracked tiles
    ticks_since_prize: int = 0  # counted only while a bear is in flight
    ripe_at: int = 0  # the earliest tick for the next fruit
    harvesting: bool = False  # the last few have begun to drop

    def copy(self) -> "Prizes":
        return replace(self, damage=self.damage.copy())
