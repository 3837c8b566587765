"""From a level's keys to text that is pleasant to edit by hand."""

import json
from typing import Any

from game.level.model import BearSpec, FieldSize, LegendEntry, Level, Mushroom, Owl, Part
from game.level.problems import keys_of

PARTS: dict[str, type[Part]] = {
    "field": FieldSize,
    "mushroom": Mushroom,
    "bears": BearSpec,
    "owl": Owl,
    "legend": LegendEntry,
}


def level_text(data: dict[str, Any]) -> str:
    """Only the keys given, in the model's order; one map row, bear or legend entry a line."""
    lines = [f"{_json(key)}: {_value(key, data[key])}" for key in keys_of(Level) if key in data]
    return _block("{}", lines, "") + "\n"


def _value(key: str, value: Any) -> str:
    if key == "map":
        return _block("[]", [_json(row) for row in value])
    if key == "bears":
        return _block("[]", [_part(key, bear) for bear in value])
    if key == "legend":
        return _block("{}", [f"{_json(sign)}: {_part(key, value[sign])}" for sign in value])
    return _part(key, value) if isinstance(value, dict) else _json(value)


def _part(key: str, part: dict[str, Any]) -> str:
    return _json({name: part[name] for name in keys_of(PARTS[key]) if name in part})


def _block(brackets: str, lines: list[str], indent: str = "  ") -> str:
    inside = ",".join(f"\n{indent}  {line}" for line in lines)
    return f"{brackets[0]}{inside}\n{indent}{brackets[1]}" if lines else brackets


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
