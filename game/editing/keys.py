"""A level's keys as things to set, with ranges, options and help from the model."""

from dataclasses import dataclass
from string import ascii_letters, digits
from typing import Any

from pydantic import TypeAdapter
from pydantic.fields import FieldInfo

from game.editing.board import Board
from game.editing.document import Data, Document, checked
from game.level import TILES, Level
from game.level.layout import characters, map_capacity
from game.level.model import BearSpec, FieldSize, LegendEntry, Mushroom, Owl, Part, Zone
from game.level.problems import Place, is_whole, keys_of, limits_of

PARTS: dict[str, type[Part]] = {
    "field": FieldSize,
    "mushroom": Mushroom,
    "bears": BearSpec,
    "owl": Owl,
    "legend": LegendEntry,
}
ZONES = ("mushroom", "zones")


@dataclass(frozen=True)
class Key:
    place: Place  # such as ("speed",), ("field", "width") or ("bears", 0, "x")

    @property
    def info(self) -> FieldInfo:
        model = PARTS[str(self.place[0])] if len(self.place) > 1 else Level
        model = Zone if self.place[:-2] == ZONES else model
        return keys_of(model)[str(self.place[-1])]

    @property
    def limits(self) -> tuple[float, float] | None:
        return limits_of(self.info)

    @property
    def is_switch(self) -> bool:
        """Whether it is true or false, or a part such as the owl that is either there or not."""
        return self.info.annotation is bool or self.place[-1] in PARTS

    @property
    def options(self) -> list[str | None]:
        """The words that it can be set to, if it takes one of a few."""
        if self.limits or self.is_switch:
            return []
        schema = TypeAdapter(self.info.rebuild_annotation()).json_schema()
        words: list[str | None] = schema.get("anyOf", [schema])[0].get("enum", [])
        return [None, *words] if words and self.info.default is None else words

    @property
    def help(self) -> str:
        span = f" From {self.limits[0]:,} to {self.limits[1]:,}." if self.limits else ""
        return f"{self.info.description}{span}"

    def value(self, level: Level) -> Any:
        value: Any = level
        for step in self.place:
            value = getattr(value, str(step)) if isinstance(value, Part) else value[step]
        return bool(value) if self.is_switch else value

    def nudged(self, value: float | None, steps: int) -> float | None:
        """Some steps up or down. For an optional key, None comes just below the lowest value."""
        assert self.limits
        low, high = self.limits
        if value is None:
            if steps < 0 and low >= 0:
                return None
            if low >= 1:
                return low
            value = 0
        if steps < 0 and value == low and self.info.default is None:
            return None
        step = self._step(low, high)
        return _tidy(min(max((round(value / step) + steps) * step, low), high))

    def _step(self, low: float, high: float) -> float:
        """A round step that suits the key's range."""
        if high <= 1:
            return 0.05
        if high <= 2 or 0 < low < 1:
            return 0.25
        return 1 if is_whole(self.info) or high < 1000 else 10

    def parse(self, text: str) -> Any:
        """What typed text stands for. The model then accepts it, or says what is wrong."""
        if not text.strip() and not self.info.is_required():
            return self.info.default
        try:
            return _tidy(float(text)) if self.limits else text
        except ValueError:
            return text

    def set(self, document: Document, value: Any) -> None:
        """Raises LevelError for a value that the model refuses."""
        if self.place[-1] in PARTS:
            value = {} if value else None
        if self.place[:-2] == ZONES:  # the file may leave the zones out, to get the defaults
            zones = _replaced(written_zones(document.level), [*self.place[-2:]], value, None)
            data = with_value(document.data, ZONES, zones)
        else:
            data = with_value(document.data, self.place, value)
        level = checked(data)
        if self.place[-1] == "count" and value > 1:  # scattered bears take no x or y
            for name in ("x", "y"):
                data = with_value(data, (*self.place[:-1], name), None)
        # If the map no longer fits the field, its blank margins are cut off.
        if self.place[0] in ("cell", "field") and _is_too_wide(level):
            data = with_value(data, ("map",), Board.of(level).map())
        document.change(data, gesture=self)


def keys_in(*place: str | int) -> list[Key]:
    """The keys of one part, such as ("bears", 0)."""
    return [Key((*place, name)) for name in keys_of(PARTS[str(place[0])])]


def with_value(data: Data, place: Place, value: Any) -> Data:
    """A copy with one value changed. A value that is back at its default is left out."""
    top, *rest = place
    blanks: Data = {"field": {}, "mushroom": {}, "bears": [{}], "map": []}
    blank = blanks.get(str(top), Key((top,)).info.default)
    if rest:
        default = written_zones(Level()) if place == ZONES else Key(place).info.default
        value = _replaced(data.get(str(top), blank), rest, value, default)
    changed: Data = _replaced(data, [top], value, blank)
    return changed


def written_zones(level: Level) -> list[Data]:
    """The mushroom's zones as a file has them."""
    zones = level.mushroom.zones if level.mushroom else ()
    return [
        zone.model_dump(mode="json", exclude_defaults=True) | {"slope": _tidy(zone.slope)}
        for zone in zones
    ]


def add_own_tile(document: Document, like: str) -> str | None:
    """A legend entry that starts as a copy of a tile. Returns its character, if one is free."""
    legend, meanings = document.data.get("legend", {}), characters(document.level)
    tile = meanings[like]
    used = {*meanings, *"".join(document.data.get("map", []))}
    for character in tile.name[0].upper() + digits + ascii_letters:
        if character not in used:
            entry = legend.get(like, {"tile": tile.name})
            document.change(with_value(document.data, ("legend",), legend | {character: entry}))
            return character
    return None


def remove_own_tile(document: Document, character: str) -> None:
    """On the map, it is replaced by the plain tile of its kind."""
    legend = document.data["legend"].copy()
    del legend[character]
    plain = TILES[document.level.legend[character].tile].character
    rows = [row.replace(character, plain) for row in document.level.map]
    document.change(with_value(with_value(document.data, ("legend",), legend), ("map",), rows))


def _replaced(whole: Any, place: list[str | int], value: Any, default: Any) -> Any:
    """A copy of nested lists and dicts, with the value at `place` set, or gone if it is default."""
    step, *rest = place
    copy = whole.copy()
    if rest:
        copy[step] = _replaced(whole[step], rest, value, default)
    elif value == default:
        copy.pop(step, None)
    else:
        copy[step] = value
    return copy


def _is_too_wide(level: Level) -> bool:
    return any(len(row) > map_capacity(level)[1] for row in level.map)


def _tidy(number: float) -> float:
    """360.0 is written 360, and 0.30000000000000004 is written 0.3."""
    return int(number) if float(number).is_integer() else round(number, 9)
