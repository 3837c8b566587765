"""Adding and removing the mushroom's zones, and giving them powers."""

from game.editing.document import Data, Document
from game.editing.keys import ZONES, with_value, written_zones
from game.level.model import WIDEST_SLOPE

NEXT_SLOPE = 0.5  # added to the last zone's slope, for a new zone to its right


def add_zone(document: Document, after: int) -> None:
    """Its shot lies between its neighbours'. Raises LevelError if the cap is full."""
    zones = written_zones(document.level)
    slopes = [zone["slope"] for zone in zones[after : after + 2]]
    slope = sum(slopes) / 2 if len(slopes) == 2 else min(slopes[0] + NEXT_SLOPE, WIDEST_SLOPE)
    zones.insert(after + 1, {"slope": round(slope, 3)})
    _change(document, zones)


def remove_zone(document: Document, index: int) -> None:
    """Raises LevelError if too few would be left."""
    zones = written_zones(document.level)
    del zones[index]
    _change(document, zones)


def set_power(document: Document, index: int, slot: int, power: str | None) -> None:
    """Setting the slot after a zone's last power adds a power. Setting None removes one."""
    zones = written_zones(document.level)
    powers = zones[index].pop("powers", [])
    powers[slot : slot + 1] = [power] if power else []
    if powers:
        zones[index]["powers"] = powers
    _change(document, zones, gesture=(index, slot))


def _change(document: Document, zones: list[Data], gesture: object = None) -> None:
    document.change(with_value(document.data, ZONES, zones), gesture)
