"""docs/levels.md is held to the model."""

import json
import re
from pathlib import Path

import pytest

from game.editing.keys import PARTS, Key, keys_in
from game.level import PICKUPS, THEMES, TILES, Level, LevelError, load_level
from game.level.problems import keys_of
from game.solver import solve

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "levels.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```json\n(.*?)```(?:\n\n```text\n(.*?)\n```)?", PAGE, re.DOTALL)
KEYS = [Key((name,)) for name in keys_of(Level)] + [key for part in PARTS for key in keys_in(part)]


def row_of(name):
    (row,) = re.findall(rf"^\| `{re.escape(name)}` \|(.*)", PAGE, re.MULTILINE)
    return [cell.strip() for cell in row.split("|")]


@pytest.mark.parametrize(("text", "errors"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_plays_or_is_refused_in_the_words_shown(text, errors, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.json").write_text(text, encoding="utf-8")
    if errors:
        with pytest.raises(LevelError) as refusal:
            load_level("mine.json")
        assert str(refusal.value) == errors
    else:
        result = solve(load_level("mine.json"))
        assert (result.verdict, result.problems) in [("winnable", []), ("toy", [])]


@pytest.mark.parametrize("key", KEYS, ids=lambda key: ".".join(key.place))
def test_every_key_has_an_example_and_a_row_with_its_default_and_range(key):
    default, span, *_ = row_of(".".join(key.place))
    assert span == ("{} to {}".format(*key.limits) if key.limits else "")
    if isinstance(key.info.default, int | float | str) and key.place != ("name",):
        assert default == f"`{json.dumps(key.info.default)}`"
    assert any(f'"{key.place[-1]}":' in text for text, errors in EXAMPLES if not errors)


def test_every_tile_pickup_and_theme_is_named():
    for tile in TILES.values():
        assert row_of(tile.character)[:2] == [f"`{tile.name}`", str(tile.points or "")]
    assert [word for word in (*PICKUPS, *THEMES) if f"`{word}`" not in PAGE] == []


def test_every_picture_is_there():
    pictures = re.findall(r"\]\((images/.*?)\)", PAGE)
    assert pictures
    assert [name for name in pictures if not (DOCS / name).is_file()] == []
