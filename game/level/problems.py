"""Saying what is wrong with a level, in words that its author can act on."""

import json
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from game.level.model import Level, WrongWord

MOST_PROBLEMS = 50
LONGEST_QUOTE = 40  # characters

Place = tuple[str | int, ...]  # the keys and indexes that lead to a value, such as ("bears", 0)

_WANTED = {
    "bool_type": "must be true or false, without quotes",
    "string_type": "must be text in double quotes",
    "tuple_type": "must be a list in [ ]",
    "dict_type": "must be an object in { }",
    "model_type": "must be an object in { }",
}


class LevelError(ValueError):
    """A level that can't be played. Each of `problems` gives a place and a cause."""

    def __init__(self, file: str, problems: Sequence[str]) -> None:
        super().__init__(file, problems)
        self.file = file
        self.problems = [printable(problem) for problem in problems[:MOST_PROBLEMS]]
        if len(problems) > MOST_PROBLEMS:
            self.problems.append(f"and {len(problems) - MOST_PROBLEMS} more")

    def __str__(self) -> str:
        return "\n".join(f"{printable(self.file)}: {problem}" for problem in self.problems)


def printable(text: str) -> str:
    """Spell out the characters that would steer a terminal, or break or reverse a line."""
    return "".join(
        character.encode("unicode_escape").decode() if _is_control(character) else character
        for character in text
    )


def _is_control(character: str) -> bool:
    reorders = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return reorders or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def key_path(place: Place) -> str:
    """("bears", 0, "radius") is bears[0].radius."""
    parts = (f"[{part}]" if isinstance(part, int) else f".{_short(part)}" for part in place)
    return "".join(parts).removesuffix(".[key]").removeprefix(".")


@cache
def keys_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {info.alias or name: info for name, info in model.model_fields.items()}


def limits_of(info: FieldInfo) -> tuple[float, float] | None:
    """The lowest and highest value of a key that takes a number."""
    limits = [getattr(m, side) for side in ("ge", "le") for m in info.metadata if hasattr(m, side)]
    return (limits[0], limits[1]) if limits else None


def is_whole(info: FieldInfo) -> bool:
    """Whether a key takes only whole numbers."""
    return int in (info.annotation, *get_args(info.annotation))


def describe_all(errors: list[ErrorDetails]) -> list[str]:
    """Only those that will be shown are reworded, since finding a "did you mean" is slow."""
    # pydantic also calls a list too short when it has enough items, but some are wrong.
    real = [
        error
        for error in errors
        if error["type"] != "too_short" or len(error["input"]) < error["ctx"]["min_length"]
    ]
    return [*map(describe, real[:MOST_PROBLEMS]), *(error["msg"] for error in real[MOST_PROBLEMS:])]


def describe(error: ErrorDetails) -> str:
    """One of pydantic's complaints, reworded."""
    place, kind, value = error["loc"], error["type"], error["input"]
    if not place:
        return f"{_quote(value)} can't be a key"
    keys = keys_at(place[:-1])
    info = keys.get(str(place[-1]))
    context = error.get("ctx", {})
    if kind == "extra_forbidden":
        advice = _nearest(str(place[-1]), keys) or ". The keys here are " + ", ".join(keys)
        return f"{key_path(place)}: unknown key{advice}"
    if kind == "missing":
        return f"{key_path(place)}: this key is needed"
    if kind == "too_short":
        return f"{key_path(place)}: too short; it needs at least {context['min_length']}"
    if kind in ("too_long", "string_too_long"):
        return f"{key_path(place)}: too long; the limit is {context['max_length']:,}"

    if info and (limits := limits_of(info)):
        number = "whole number" if is_whole(info) else "number"
        wanted = f"must be a {number} from {limits[0]} to {limits[1]}"
        if isinstance(value, str):
            wanted += ", with no quotes"
    else:
        wanted = _WANTED.get(kind) or str(context.get("error", error["msg"]))
    cause = context.get("error")
    advice = _nearest(str(value), cause.known) if isinstance(cause, WrongWord) else ""
    return f"{key_path(place)}: {wanted}, not {_quote(value)}{advice}"


def keys_at(place: Place) -> dict[str, FieldInfo]:
    """The keys that the object at `place` can have. There are none for a list, or the legend."""
    model: type[BaseModel] | None = Level
    steps = iter(place)
    for step in steps:
        info = keys_of(model).get(str(step)) if model else None
        if info is None:
            return {}
        # The model of a list's or the legend's items is one step further in.
        if get_origin(info.annotation) in (tuple, dict) and next(steps, None) is None:
            return {}
        kinds: tuple[Any, ...] = (info.annotation, *get_args(info.annotation))
        model = next((kind for kind in kinds if hasattr(kind, "model_fields")), None)
    return keys_of(model) if model else {}


def _nearest(word: str, known: Iterable[str]) -> str:
    matches = get_close_matches(word[:LONGEST_QUOTE].lower(), list(known), n=1, cutoff=0.7)
    return f'. Did you mean "{matches[0]}"?' if matches else ""


def _quote(value: Any) -> str:
    return _short(json.dumps(value, ensure_ascii=False, default=repr))


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."
