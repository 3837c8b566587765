"""Choosing a font for a piece of text, and fitting the text into a width."""

import re
import shutil
import subprocess
from functools import lru_cache
from unicodedata import normalize

import pyglet
from font_fredoka_one import font_files

from game.level import printable

STORYBOOK = "Fredoka One"
OTHER_LETTER = re.compile("[^ -~\xa0-\xff–—‘’“”…•]")  # a letter that the storybook font lacks

_family_of_block: dict[int, str] = {}

pyglet.font.add_file(font_files["FredokaOne"])


@lru_cache(maxsize=64)
def _font(family: str, pixels: int) -> pyglet.font.base.Font:
    return pyglet.font.load(family, pixels, dpi=72)


def _family_for(letter: str) -> str:
    """Asking Fontconfig is slow, so one answer serves a whole block of 128 Unicode letters."""
    block = ord(letter) // 128
    if block not in _family_of_block:
        _family_of_block[block] = _find_family(letter)
    return _family_of_block[block]


def _find_family(letter: str) -> str:
    """Windows and macOS find missing letters by themselves. On Linux, Fontconfig must be asked."""
    if not shutil.which("fc-match"):
        return STORYBOOK
    query = ["fc-match", "--format=%{family[0]}", f"sans-serif:charset={ord(letter):x}"]
    return subprocess.run(query, capture_output=True, text=True).stdout or STORYBOOK


@lru_cache(maxsize=2048)
def runs(text: str, pixels: int) -> tuple[tuple[str, str, int], ...]:
    """Split text into pieces that each use one font. Return each with its font and width."""
    pieces: list[tuple[str, str]] = []
    for word in re.findall(r"\S+|\s+", text):
        other = OTHER_LETTER.search(word)
        for letter in word:
            # A word with letters that the storybook font lacks is set wholly in another font.
            lacking = letter if OTHER_LETTER.match(letter) else other and other[0]
            family = _family_for(lacking) if lacking else STORYBOOK
            if pieces and pieces[-1][1] == family:
                pieces[-1] = pieces[-1][0] + letter, family
            else:
                pieces.append((letter, family))
    return tuple((piece, family, _measure(piece, family, pixels)) for piece, family in pieces)


def _measure(text: str, family: str, pixels: int) -> int:
    glyphs, shifts = _font(family, pixels).get_glyphs(text)
    return sum(glyph.advance for glyph in glyphs) + sum(shift.x_advance for shift in shifts)


def width_of(text: str, pixels: int) -> int:
    return sum(width for _, _, width in runs(text, pixels))


@lru_cache(maxsize=1024)
def wrap(text: str, pixels: int, width: float, most: int) -> tuple[str, ...]:
    """At most `most` lines that fit `width`. What is left over becomes an ellipsis."""
    lines: list[str] = []
    for paragraph in normalize("NFC", text).split("\n"):
        rest = printable(paragraph)
        while len(lines) <= most:
            end = _fitting(rest, pixels, width)
            if end < len(rest) and len(lines) + 1 < most and " " in rest[1 : end + 1]:
                end = rest.rindex(" ", 1, end + 1)
            lines.append(rest[:end])
            if not (rest := rest[end:].lstrip()):
                break
    if len(lines) > most:
        last = lines[most - 1]
        lines[most - 1 :] = [last[: _fitting(last, pixels, width - width_of("…", pixels))] + "…"]
    return tuple(
        line.replace("\xa0", " ") for line in lines
    )  # the font's no-break space is too wide


def _fitting(text: str, pixels: int, width: float) -> int:
    """How many of the text's letters fit in the width. It is always at least one."""
    if len(text) < 200 and width_of(text, pixels) <= width:
        return len(text)
    for count, letter in enumerate(text):
        width -= width_of(letter, pixels)
        if width < 0:
            return max(count, 1)
    return len(text)
