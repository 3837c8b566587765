"""Saying what is wrong with a level, in words that its author can act on."""

import json
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from game.level.model import Level, WrongWord

MOST_PROBLEMS = 50
LONGEST_QUOTE = 40  # characters

Place = Sequence[str | int]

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
        character.encode("unicode_escape").decode() if _steers(character) else character
        for character in text
    )


def _steers(character: str) -> bool:
    reorders = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return reorders or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def key_path(place: Place) -> str:
    """("bears", 0, "radius") is bears[0].radius."""
    parts = (f"[{part}]" if isinstance(part, int) else f".{_short(part)}" for part in place)
    return "".join(parts).removesuffix(".[key]").removeprefix(".")


def keys_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {info.alias or name: info for name, info in model.model_fields.items()}


def limits_of(info: FieldInfo) -> tuple[float, float] | None:
    """The lowest and highest value of a key that takes a number."""
    limits = [getattr(m, side) for side in ("ge", "le") for m in info.metadata if hasattr(m, side)]
    return (limits[0], limits[1]) if limits else None


def describe(error: ErrorDetails) -> str:
    """One of pydantic's complaints, reworded."""
    place, kind, value = error["loc"], error["type"], error["input"]
    keys = _keys_beside(place)
    info = keys.get(str(place[-1]))
    context = error.get("ctx", {})
    if kind == "extra_forbidden":
        advice = _nearest(str(place[-1]), keys) or ". The keys here are " + ", ".join(keys)
        return f"{key_path(place)}: unknown key{advice}"
    if kind == "missing":
        return f"{key_path(place)}: this key is needed"
    if kind in ("too_long", "string_too_long"):
        return f"{key_path(place)}: too long; the limit is {context['max_length']:,}"

    if info and (limits := limits_of(info)):
        whole = int in (info.annotation, *get_args(info.annotation))
        wanted = f"must be a {'whole ' * whole}number from {limits[0]} to {limits[1]}"
        wanted += ", with no quotes" * isinstance(value, str)
    else:
        wanted = _WANTED.get(kind) or str(context.get("error", error["msg"]))
    cause = context.get("error")
    advice = _nearest(str(value), cause.known) if isinstance(cause, WrongWord) else ""
    return f"{key_path(place)}: {wanted}, not {_quote(value)}{advice}"


def _keys_beside(place: Place) -> dict[str, FieldInfo]:
    """The keys of the object that holds `place`."""
    keys = keys_of(Level)
    if len(place) > 1 and place[0] in keys:
        annotation = keys[str(place[0])].annotation
        for candidate in (annotation, *get_args(annotation)):
            if hasattr(candidate, "model_fields"):
                return keys_of(candidate)  # type: ignore[arg-type]
        return {}
    return keys


def _nearest(word: str, known: Iterable[str]) -> str:
    matches = get_close_matches(word[:LONGEST_QUOTE].lower(), list(known), n=1, cutoff=0.7)
    return f'. Did you mean "{matches[0]}"?' if matches else ""


def _quote(value: Any) -> str:
    return _short(json.dumps(value, ensure_ascii=False, default=repr))


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."
