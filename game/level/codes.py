"""A level as one line of text, to paste into a chat.

A code is "BEAR1-" and then the level's JSON, compressed by zlib and written in base 32. That has
only letters and digits, and ignores capitals, so chat programs find nothing in it to reformat.
"""

import base64
import json
import re
import zlib
from pathlib import Path
from typing import Any

from game.level.packs import Entry
from game.level.problems import LevelError
from game.level.reading import LARGEST_FILE

VERSION = 1
PASTED = Path("Shared level")  # what messages call it, and its name if it has none
LONGEST_PASTE = 3 * LARGEST_FILE  # characters

# Text that levels often have, which makes codes shorter. Every version-1 code needs exactly this.
_DICTIONARY = (
    b'"damping":"restitution":"bears_collide":false,"floor":"solid","field":{"width":"height":'
    b'"owl":{"y":"seed":"cell":"lives":"gravity":"bears":[{"radius":"mass":"count":"x":"vx":"vy":'
    b'"mushroom":{"zones":[{"slope":-1,"powers":["},{"slope":0.5},"shots":"speed":"colour":"'
    b'"legend":{"tile":"acorn","hits":"points":"drop":"meadow","autumn","snow","night",'
    b'{"format":1,"name":"The ","author":"","hint":" the bear ","theme":"forest","par":'
    b'"map":["....................","'
)
_CODE = re.compile(r"bear(\d{1,4})[-‐‑–]([^{}]*)", re.IGNORECASE)
# zlib's header is "pd4" in base 32. That tells a real code from words such as "Bear 2 - have a go".
_REAL_CODE = re.compile(r"bear(\d{1,4})[-‐‑–](pd4[^{}]*)", re.IGNORECASE)
_JSON_KEY = re.compile(r'"\s*:')
_FENCE = re.compile(r"\A`+(json[c5]?)?", re.IGNORECASE)


def share_code(data: dict[str, Any]) -> str:
    """`data` is the keys of a level, as its author wrote them."""
    keys = {key: value for key, value in data.items() if key != "$schema"}
    text = json.dumps(keys, ensure_ascii=False, separators=(",", ":"))
    packer = zlib.compressobj(9, zdict=_DICTIONARY)
    packed = packer.compress(text.encode(errors="backslashreplace")) + packer.flush()
    return f"BEAR{VERSION}-{base64.b32encode(packed).decode().rstrip('=').lower()}"


def entry_code(entry: Entry) -> str:
    """The code of a level that can be played. A name that comes from its file goes with it."""
    return share_code(entry.data() | {"name": entry.load().name})


def is_code(text: str) -> bool:
    """Whether a command's argument is meant as a code, rather than as a file's name."""
    is_file_name = text.lower().endswith((".json", ".zip"))
    bare = _squeezed(text).lstrip("`'\"“”‘’«<(>")
    return not is_file_name and bool(_CODE.match(bare) or _REAL_CODE.search(bare))


def pasted(text: str) -> Entry:
    """The level in a code or in level JSON. Raises LevelError if the text is neither."""
    if len(text) > LONGEST_PASTE:
        raise _refusal("this is too long: a level can be 1 MB at most")
    bare = _FENCE.sub("", text.strip()).rstrip("`").strip().removeprefix("\ufeff")
    code = _REAL_CODE.search(_squeezed(text)) or _CODE.search(text)
    # A level's own hint may quote a code, and a chat message may start with a brace.
    if bare.startswith(("{", "//", "/*")) and (_JSON_KEY.search(bare) or not code):
        return Entry(PASTED, (bare + "\n").encode(errors="backslashreplace"))
    if not code:
        raise _refusal("this is not a level's code, which starts with BEAR1-, nor a level's JSON")
    return Entry(PASTED, _unpack(int(code[1]), code[2]))


def _unpack(version: int, body: str) -> bytes:
    if version != VERSION:
        raise _refusal("this code needs a newer version of Bear Bounce")
    digits = re.sub("[^A-Z2-7]", "", body.upper())
    # Eight digits hold five bytes. The decoder wants whole groups, so fill the last and trim it.
    packed = base64.b32decode(digits + "A" * (-len(digits) % 8))[: len(digits) * 5 // 8]
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        content = unpacker.decompress(packed, LARGEST_FILE + 1)
    except zlib.error:
        raise _refusal("the code is incomplete, or has been changed: copy it again") from None
    if len(content) > LARGEST_FILE:
        raise _refusal("the code unpacks to over 1 MB, which is the most for a level")
    if not unpacker.eof:
        raise _refusal("the code is incomplete: copy all of it, up to its last letter")
    return content


def _squeezed(text: str) -> str:
    """Without the spaces, breaks and invisible marks that chat programs put in long words."""
    return re.sub(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]", "", text)


def _refusal(problem: str) -> LevelError:
    return LevelError(str(PASTED), [problem])
