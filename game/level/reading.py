"""From a file, as people really save it, to a Level or a LevelError."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from os import PathLike
from pathlib import Path
from stat import S_ISREG
from typing import Any

import jsonyx
from jsonyx.allow import COMMENTS, NAN_AND_INFINITY, TRAILING_COMMA
from pydantic import ValidationError

from game.level.layout import character_problems, fit_problems, lay_out
from game.level.model import FORMAT, Level
from game.level.placing import bear_problems
from game.level.problems import LevelError, Place, describe_all, key_path, printable
from game.level.puzzles import puzzle_problems

BUILT_IN = Path(str(files("game.levels")))
LARGEST_FILE = 1_000_000  # bytes
DEEPEST_NESTING = 8
LONGEST_LIST = 60_000  # items. The rest aren't checked, since a list this long is refused anyway

# NaN is let through here so that the model can refuse it by key, with the range.
_ALLOWED = COMMENTS | TRAILING_COMMA | NAN_AND_INFINITY
_GEOMETRY = {"field", "cell", "mushroom", "map"}


def load_level(path: str | PathLike[str]) -> Level:
    return make_level(read_data(path), path)


def read_data(path: str | PathLike[str]) -> dict[str, Any]:
    """The keys that a file's author wrote, with their values not yet checked."""
    return parse_data(read_content(path), path)


def read_content(path: str | PathLike[str]) -> bytes:
    """It reads only one byte past the limit, which is enough for `parse_data` to refuse it."""
    try:
        if not S_ISREG(Path(path).stat().st_mode):
            raise LevelError(str(path), ["this is not a file"])
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise LevelError(str(path), [f"can't read the file: {error.strerror}"]) from None


def parse_data(content: bytes, path: str | PathLike[str] = "level") -> dict[str, Any]:
    """Files, levels in zips, codes and pasted text all come through here."""
    repeated: list[str] = []
    data = _parse(content, str(path), repeated)
    if not isinstance(data, dict):
        raise LevelError(str(path), ['a level is one object in { }, such as {"map": ["ffff"]}'])
    if repeated:
        raise LevelError(str(path), [*repeated, *_check(data)[1]])
    return data


def decode(content: bytes) -> str:
    """The text of a file that `parse_data` accepts."""
    return content.decode(jsonyx.detect_encoding(content))


def key_as_read(key: str, parent: Place) -> str:
    """Capitals matter only in the legend's own characters."""
    return key if parent == ("legend",) else key.lower()


def _parse(content: bytes, path: str, repeated: list[str]) -> Any:
    if len(content) > LARGEST_FILE:
        raise LevelError(path, ["the file is too large: a level can be 1 MB at most"])
    try:
        parsed = jsonyx.loads(content, allow=_ALLOWED, hooks={"object": tuple})
        return _to_dicts(parsed, (), repeated)
    except jsonyx.TruncatedSyntaxError as error:
        problem = _syntax_problem(error)
    except RecursionError:
        problem = "lists and objects are nested too deeply"
    except ValueError:
        problem = "a number is too long"
    raise LevelError(path, [problem])


def make_level(data: dict[str, Any], path: str | PathLike[str] = "level") -> Level:
    """Check the keys of a level. `path` names it in messages, and gives its default name."""
    unnamed = data.get("name", "") == ""
    level, problems = _check({**data, "name": printable(Path(path).stem)} if unnamed else data)
    if problems:
        raise LevelError(str(path), problems)
    return level


def _check(data: dict[str, Any]) -> tuple[Level, list[str]]:
    """Every problem, and the level that the keys which are right would make."""
    version = data.get("format")
    if isinstance(version, int | float) and version >= FORMAT + 1:
        newer = f"format {version} needs a newer version of Bear Bounce; this one reads {FORMAT}"
        return Level(), [newer]
    complaints = []
    try:
        level = Level.model_validate(data)
    except ValidationError as error:
        complaints = error.errors(include_url=False)
    wrong = {complaint["loc"][0] for complaint in complaints}
    if wrong:
        # Carry on with the keys that are right, so that every fault is listed at once.
        level = Level.model_validate({key: data[key] for key in data.keys() - wrong})
    return level, [*describe_all(complaints), *_problems_between_keys(level, wrong)]


def _problems_between_keys(level: Level, wrong: set[str | int]) -> Iterator[str]:
    if "legend" not in wrong:
        yield from character_problems(level)
    if not wrong & _GEOMETRY:
        misfits = fit_problems(level)
        yield from misfits
        if not misfits and "bears" not in wrong:
            layout = lay_out(level)
            yield from bear_problems(level, layout)
            if "legend" not in wrong:
                yield from puzzle_problems(level, layout)


def _to_dicts(value: Any, place: Place, repeated: list[str]) -> Any:
    """Objects are parsed as tuples of pairs, so that a key given twice can go in `repeated`."""
    if len(place) > DEEPEST_NESTING:
        raise RecursionError
    if isinstance(value, list):
        del value[LONGEST_LIST:]
        return [_to_dicts(item, (*place, index), repeated) for index, item in enumerate(value)]
    if isinstance(value, tuple):
        pairs = [(key_as_read(key, place), item) for key, item in value]
        repeated += [
            f"{key_path((*place, key))}: given {'twice' if times == 2 else f'{times} times'}"
            for key, times in Counter(key for key, _ in pairs).items()
            if times > 1
        ]
        return {key: _to_dicts(item, (*place, key), repeated) for key, item in pairs}
    return value


def _syntax_problem(error: jsonyx.TruncatedSyntaxError) -> str:
    line = error.text or ""
    found = line[(error.offset or 1) - 1 :]
    if error.msg == "Expecting value" and error.lineno == 1 and not line:
        return 'the file is empty. The smallest level is {"map": ["ffff"]}'
    if error.msg == "Expecting value" and not line:
        cause = "the file is empty, or stops short"
    elif error.msg.startswith("(unicode error)"):
        cause = "this is not UTF-8 text: save the file as UTF-8"
    elif found.startswith(tuple("“”„‘’")) or ("Unterminated" in error.msg and "”" in found):
        cause = 'these quotes are curly: JSON needs straight ones (")'
    elif error.msg.startswith("Unescaped control") and found:
        name = "a tab" if found[0] == " " else "a control character"  # jsonyx shows tabs as spaces
        cause = f"there is {name} inside the quotes: remove it, or in a map row type a dot"
    elif error.msg.startswith("Unterminated string"):
        cause = (
            "a line break or the file's end comes before the closing quote."
            ' Give each map row its own line, in its own quotes (")'
        )
    elif found.startswith("`"):
        cause = "remove the ``` lines around the level"
    elif found.startswith("'"):
        cause = 'JSON needs double quotes ("), not single ones'
    elif found.lower().startswith(("true", "false", "null", "none")):
        cause = "write true, false or null, in small letters"
    elif found[:1].isspace() and not found[0].isascii():
        cause = f"U+{ord(found[0]):04X} only looks like a space: type a plain one"
    elif found and unicodedata.category(found[0]) == "Cf":
        cause = f"there is an invisible character (U+{ord(found[0]):04X}): delete it"
    elif error.msg.startswith("Missing comma"):
        cause = "a comma is missing"
    else:
        cause = error.msg[0].lower() + error.msg[1:]
    return f"line {error.lineno}, column {error.colno}: {cause}"
