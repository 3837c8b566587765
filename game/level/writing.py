"""From a level's keys to text that is pleasant to edit by hand, with its comments kept."""

import json
from collections.abc import Iterator
from dataclasses import astuple
from difflib import SequenceMatcher
from typing import Any

from game.level.comments import Comments, find_comments
from game.level.problems import Place, keys_at
from game.level.reading import decode, parse_data

# These have one item a line. Anything else stays on one line, unless it has comments inside.
BLOCKS = {(), ("map",), ("bears",), ("legend",), ("mushroom", "zones")}
INDENT = "  "


def level_text(data: dict[str, Any], old: bytes = b"{}") -> str:
    """Only the keys given, in the model's order. The comments are those of the `old` file."""
    comments = _carry_over(find_comments(decode(old)), parse_data(old), data)
    blocks = BLOCKS | {place[:end] for place in comments for end in range(len(place))}
    blocks |= {place for place, own in comments.items() if own.opening or own.closing}

    def lines(value: Any, place: Place, label: str = "", comma: str = "") -> Iterator[str]:
        own, items = comments.get(place, Comments()), _items(value, place)
        yield from own.above
        if place in blocks and (items or own.opening or own.closing):
            opening, closing = "{}" if isinstance(value, dict) else "[]"
            yield _with_comments(label + opening, own.opening)
            for number, (key, item) in enumerate(items, 1):
                inner = lines(item, (*place, key), _label(key), "," if number < len(items) else "")
                yield from (INDENT + line for line in inner)
            yield from (INDENT + comment for comment in own.closing)
            yield _with_comments(closing + comma, own.beside)
        else:
            yield _with_comments(label + _json(_in_order(value, place)) + comma, own.beside)

    if isinstance(data.get("mushroom"), dict) and "zones" in data["mushroom"]:
        blocks.add(("mushroom",))
    return "\n".join(lines(data, ())) + "\n"


def _items(value: Any, place: Place) -> list[tuple[str | int, Any]]:
    if isinstance(value, dict):
        order = {key: None for key in keys_at(place) if key in value} | value
        return list(order.items())
    return list(enumerate(value)) if isinstance(value, list | tuple) else []


def _in_order(value: Any, place: Place) -> Any:
    if not isinstance(value, dict | list | tuple):
        return value
    ordered = {key: _in_order(item, (*place, key)) for key, item in _items(value, place)}
    return ordered if isinstance(value, dict) else list(ordered.values())


def _with_comments(line: str, comments: list[str]) -> str:
    for comment in comments:
        line += f" {comment}\n" if comment.startswith("//") else f" {comment}"
    return line.removesuffix("\n")


def _label(key: str | int) -> str:
    return f"{_json(key)}: " if isinstance(key, str) else ""


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _carry_over(comments: dict[Place, Comments], old: Any, new: Any) -> dict[Place, Comments]:
    """Each comment's place in `new`. If its key or row has gone, it goes to the parent's end."""
    carried: dict[Place, Comments] = {}
    moves: dict[Place, dict[Any, Any]] = {}
    for place, own in comments.items():
        before, after, new_place = old, new, place[:0]
        for depth, step in enumerate(place):
            if place[:depth] not in moves:
                moves[place[:depth]] = _moves(before, after)
            if (moved := moves[place[:depth]].get(step)) is None:
                break
            before, after, new_place = before[step], after[moved], (*new_place, moved)
        kept = carried.setdefault(new_place, Comments())
        if not isinstance(after, dict | list | tuple) and isinstance(before, dict | list):
            kept.above += [comment for group in astuple(own) for comment in group]
        elif len(new_place) < len(place):
            kept.closing += [comment for group in astuple(own) for comment in group]
        else:
            kept.above += own.above
            kept.beside += own.beside
            kept.opening += own.opening
            kept.closing += own.closing
    return carried


def _moves(before: Any, after: Any) -> dict[Any, Any]:
    """Where each key or item of `before` is in `after`."""
    if isinstance(before, dict) and isinstance(after, dict):
        return {key: key for key in before if key in after}
    if not (isinstance(before, list) and isinstance(after, list | tuple)):
        return {}
    old, new = ([json.dumps(item, sort_keys=True) for item in each] for each in (before, after))
    in_place = {index: index for index in range(min(len(old), len(new)))}
    shifted: dict[int, int] = {}
    for _, start, stop, new_start, new_stop in SequenceMatcher(None, old, new).get_opcodes():
        shifted.update(zip(range(start, stop), range(new_start, new_stop), strict=False))
    # Painting changes rows in place, while removing a bear or a row shifts the later ones. Take
    # the pairing under which more items are unchanged.
    return max(in_place, shifted, key=lambda moves: sum(old[a] == new[b] for a, b in moves.items()))
