"""Finding the key or row that each comment in a level file belongs to."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field

from game.level.problems import Place
from game.level.reading import key_as_read

_TOKEN = re.compile(
    r'(?P<comment>//[^\r\n]*|/\*.*?\*/)|(?P<newline>[\r\n])|"(?:[^"\\]|\\.)*"|[^\s"/,:\[\]{}]+|\S',
    re.DOTALL,
)


@dataclass
class Comments:
    """The comments of one key, or of one item of a list."""

    above: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)  # after it, on its last line
    opening: list[str] = field(default_factory=list)  # after its opening bracket
    closing: list[str] = field(default_factory=list)  # above its closing bracket


def find_comments(text: str) -> dict[Place, Comments]:
    """For text that the reader accepts. The place () is the whole level."""
    found: dict[Place, Comments] = defaultdict(Comments)
    inside: list[tuple[Place, int | None]] = []  # the open brackets; a list counts its items
    place: Place = ()
    waiting: list[str] = []  # on lines of their own: they belong to whatever comes next
    this_line: tuple[Place, str] | None = None  # where a comment on this line belongs
    wants_item = True
    for match in _TOKEN.finditer(text):
        token = match[0]
        if match.lastgroup == "newline":
            this_line = None
        elif match.lastgroup == "comment":
            owner = getattr(found[this_line[0]], this_line[1]) if this_line else waiting
            owner.append(re.sub(r"\r\n?", "\n", token))
        elif token == ",":
            wants_item = True
        elif token in ("]", "}"):
            place, _ = inside.pop()
            if waiting:
                found[place].closing += waiting
            waiting, this_line, wants_item = [], (place, "beside"), False
        elif token != ":":
            if wants_item and inside:
                parent, index = inside[-1]
                if index is None:
                    place = (*parent, key_as_read(json.loads(token), parent))
                else:
                    place, inside[-1] = (*parent, index), (parent, index + 1)
            if waiting:
                found[place].above += waiting
            waiting, wants_item = [], token in ("[", "{")
            this_line = place, "opening" if wants_item else "beside"
            if wants_item:
                inside.append((place, 0 if token == "[" else None))
    if waiting:
        found[()].beside += waiting
    return dict(found)
