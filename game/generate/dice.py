"""Random choices that are the same on every system and every version of Python."""

import unicodedata
from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import TypeVar

LONGEST_SEED = 40  # characters
LONGEST_LINE = 1000  # characters of a pasted line that are looked at

T = TypeVar("T")


def tidy_seed(seed: object) -> str:
    """One spelling for a seed, however it was typed: "Honey  Pot " is "honey pot"."""
    return " ".join(unicodedata.normalize("NFKC", str(seed)).lower().split())


def pasted_seed(text: str) -> tuple[str, str]:
    """The seed in pasted text, and the words before it on its line.

    "Copy seed" gives a line that ends in ", seed honey pot". Any lines round it are left out.
    If there is no such line, the first that isn't blank is the seed.
    """
    lines = [tidy_seed(line[:LONGEST_LINE]) for line in text.strip().splitlines()]
    for line in lines:
        before, _, seed = line.partition(", seed ")
        if seed:
            return seed, before
    return lines[0] if lines else "", ""


def new_seed() -> str:
    """Six digits, which are easy to read out, and to type on any keyboard."""
    return str(SystemRandom().randrange(100_000, 1_000_000))


class Dice:
    """Python promises that `random()` repeats for a seed, but not `choice`, `shuffle` or the rest.

    The parts of the seed may be numbers or text: Dice("puzzle", 7) is Dice("puzzle", "7").
    """

    def __init__(self, *seed: object) -> None:
        text = "/".join(map(tidy_seed, seed))
        self.random = Random(text.encode(errors="backslashreplace")).random

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Give it no set of strings, whose order changes from run to run."""
        return sorted(items, key=lambda _: self.random())
