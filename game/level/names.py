"""The names of level files: which of them count, and their order."""

import re
import unicodedata
from functools import lru_cache
from pathlib import PurePath


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def is_level_name(name: str) -> bool:
    lower = name.lower()
    return lower.endswith(".json") and not lower.endswith(".schema.json") and not is_hidden(name)


def is_zip_name(name: str) -> bool:
    return name.lower().endswith(".zip") and not is_hidden(name)


def natural_order(path: PurePath) -> tuple[list[list[str | int]], str]:
    """A sort key for a person's order: 2 before 10, apple before Zebra, oak before oak-2."""
    last = path.stem if path.suffix.lower() in (".json", ".zip") else path.name  # such as "Vol. 2"
    return [_words(name) for name in (*path.parent.parts, last)], path.name


@lru_cache(maxsize=4096)  # the same folders come up in every path of a pack
def _words(name: str) -> list[str | int]:
    """The name split into text and numbers, without capitals or accents."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return [int(word) if word.isdecimal() else word for word in re.split(r"(\d{1,100})", plain)]
