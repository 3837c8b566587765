import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level import BUILT_IN, PICKUPS, THEMES, level_files, load_level, read_data
from game.level.reading import parse_data
from game.level.writing import level_text

TEXT = st.text(max_size=12)
BEAR = st.fixed_dictionaries(
    {"x": st.floats(60, 500), "y": st.floats(60, 200)},
    optional={
        "vx": st.floats(-3000, 3000),
        "radius": st.integers(6, 50),
        "mass": st.none() | st.floats(0.001, 1000),
        "colour": st.sampled_from(["Random", "#ABC", "teal"]),
    },
)
OWN_TILE = st.fixed_dictionaries(
    {"tile": st.sampled_from(["Acorn", "gift"])},
    optional={"hits": st.sampled_from([1, 2.0]), "drop": st.sampled_from(list(PICKUPS))},
)
VALID_LEVELS = st.fixed_dictionaries(
    {"legend": st.fixed_dictionaries(dict.fromkeys('é"\\', OWN_TILE), optional={"L": OWN_TILE})},
    optional={
        "map": st.lists(st.text('. laLF#=o*?é"\\', max_size=12), max_size=6),
        "bears": st.lists(BEAR, min_size=1, max_size=3),
        "$schema": TEXT,
        "format": st.just(1),
        "name": TEXT,
        "hint": TEXT,
        "theme": st.sampled_from([*THEMES, "SNOW"]),
        "field": st.fixed_dictionaries({}, optional={"width": st.floats(600, 4000)}),
        "speed": st.floats(30, 3000) | st.just(360),
        "damping": st.floats(0, 1),
        "bears_collide": st.booleans(),
        "mushroom": st.fixed_dictionaries({}, optional={"width": st.integers(40, 600)}),
        "owl": st.none() | st.fixed_dictionaries({}, optional={"speed": st.floats(20, 1000)}),
        "par": st.none() | st.integers(0, 99),
        "cell": st.floats(12, 48),
    },
)


def test_a_level_is_written_one_row_bear_and_own_tile_a_line_in_the_models_order():
    data = {
        "map": ["xx", "ff"],
        "legend": {"x": {"hits": 2, "tile": "acorn"}},
        "bears": [{}, {"y": 200, "x": 100}],
        "field": {"height": 600, "width": 800},
        "name": "Ёж",
    }
    assert level_text(data).splitlines() == [
        "{",
        '  "name": "Ёж",',
        '  "field": {"width": 800, "height": 600},',
        '  "bears": [',
        "    {},",
        '    {"x": 100, "y": 200}',
        "  ],",
        '  "legend": {',
        '    "x": {"tile": "acorn", "hits": 2}',
        "  },",
        '  "map": [',
        '    "xx",',
        '    "ff"',
        "  ]",
        "}",
    ]


@pytest.mark.parametrize("data", [{}, {"speed": 360}, {"map": [], "legend": {}, "mushroom": None}])
def test_no_key_is_added_or_dropped(data):
    assert json.loads(level_text(data)) == data


@settings(derandomize=True, deadline=None, max_examples=60)
@given(VALID_LEVELS)
def test_reading_and_writing_changes_no_meaning(tmp_path_factory, data):
    path = tmp_path_factory.mktemp("level") / "level.json"
    path.write_text(json.dumps(data))
    before = load_level(path)
    path.write_text(level_text(read_data(path)), encoding="utf-8")
    assert load_level(path) == before
    assert read_data(path) == data


@pytest.mark.parametrize("path", level_files(BUILT_IN), ids=lambda path: path.stem)
def test_built_in_levels_keep_their_keys(path):
    assert json.loads(level_text(read_data(path))) == read_data(path)


def test_zones_are_written_one_a_line():
    data = {"mushroom": {"zones": [{"powers": ["burst"], "slope": -1}, {"slope": 1}], "width": 90}}
    assert level_text(data).splitlines()[1:-1] == [
        '  "mushroom": {',
        '    "width": 90,',
        '    "zones": [',
        '      {"slope": -1, "powers": ["burst"]},',
        '      {"slope": 1}',
        "    ]",
        "  }",
    ]


COMMENTED = """\
// For Mum.
{
  "hint": "left // right", // not too kind
  "field": {
    // Narrow, on purpose.
    "width": 600
  },
  "bears": [
    {"radius": 10}, // the cub
    {"radius": 20} /* the mother */
  ],
  "map": [ // a house
    // The roof.
    "ffff",
    "ffff", // upstairs
    "a..a" // the door
    // More to come.
  ]
}
"""


def rewritten(**keys):
    data = parse_data(COMMENTED.encode()) | keys
    return level_text({key: value for key, value in data.items() if value}, COMMENTED.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_comment_stays_by_its_key_or_row(encoding, line_end):
    content = COMMENTED.replace("\n", line_end).encode(encoding)
    assert level_text(parse_data(content), content) == COMMENTED


def test_a_painted_row_keeps_its_comment():
    expected = COMMENTED.replace('"ffff",\n', '"f..f",\n')
    assert rewritten(map=["f..f", "ffff", "a..a"]) == expected


def test_comments_move_with_their_rows_and_bears():
    text = rewritten(map=["llll", "ffff", "ffff", "a..a"], bears=[{"radius": 20}])
    assert '"llll",\n    // The roof.\n    "ffff",\n    "ffff", // upstairs' in text
    assert '{"radius": 20} /* the mother */\n    // the cub\n  ]' in text


def test_the_comment_of_a_key_that_has_gone_stays_in_the_file():
    assert rewritten(field=None).endswith("  // Narrow, on purpose.\n}\n")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(VALID_LEVELS, VALID_LEVELS, st.randoms(use_true_random=False))
def test_no_edit_loses_a_comment_wherever_it_is(before, after, random):
    text, marks = "", []
    for piece in ["", *json.JSONEncoder().iterencode(before)]:
        text += piece
        if random.random() < 0.3:
            marks.append(f"<{len(marks)}>")
            text += random.choice(["/* {} */", '// {} "[\n', "\n// {}\n", "/*\n{}*/"]).format(
                marks[-1]
            )
    for data in (before, after):
        written = level_text(data, text.encode())
        assert parse_data(written.encode()) == data
        assert [mark for mark in marks if mark not in written] == []
