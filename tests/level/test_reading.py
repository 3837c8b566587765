"""Files as people save them load; anything else is refused with its place and cause."""

import json
from random import Random

import pytest

from game.level import BUILT_IN, LevelError, level_files, load_level, make_level
from game.rules import Command, World

CLEAN = """{
  "name": "Crème brûlée",
  "floor": "solid",
  "lives": 5,
  "map": [
    ".ff.",
    "l#a."
  ]
}
"""


@pytest.fixture
def load(tmp_path):
    def load(content, name="level.json"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_level(path)

    return load


def refusal(load, content):
    with pytest.raises(LevelError) as caught:
        load(content)
    assert all("level.json: " in line for line in str(caught.value).splitlines())
    return "\n".join(caught.value.problems)


SAME = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": ("// mine\n" + CLEAN).replace("\n", "\r"),
    "comments": "// mine\n" + CLEAN.replace("5,", "5, /* plenty */"),
    "trailing commas": CLEAN.replace('"l#a."', '"l#a.",').replace("]", "],"),
    "a decimal point": CLEAN.replace("5", "5.0"),
    "capitals": CLEAN.replace("solid", "Solid").replace("ff", "FF").replace("lives", "Lives"),
    "spaces and a short row": CLEAN.replace(".ff.", " ff ").replace("l#a.", "l#a"),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_it_loads_the_same_as_a_clean_file(load, content):
    assert load(content) == load(CLEAN)


UNREADABLE = {
    "empty": ("", ["empty"]),
    "only a comment": ("// soon\n", ["empty"]),
    "missing comma": (CLEAN.replace('".ff.",', '".ff."'), ["line 6, column 11", "comma"]),
    "curly quotes": (CLEAN.replace('"solid"', "“solid”"), ["line 3, column 12", "curly"]),
    "single quotes": (CLEAN.replace('"solid"', "'solid'"), ["line 3", "double quotes"]),
    "Python's True": ('{"bears_collide": True}', ["line 1, column 19", "small letters"]),
    "a no-break space": (CLEAN.replace(" 5", "\xa05"), ["line 4", "U+00A0"]),
    "a Windows code page": (CLEAN.encode("cp1252"), ["line 2", "UTF-8"]),
    "cut short": (CLEAN[:40], ["line 3"]),
    "pasted from a chat": (f"```json\n{CLEAN}```", ["line 1", "remove the ```"]),
    "a 400-digit speed": ('{"speed": ' + "9" * 400 + "}", ["speed", "30 to 3000"]),
    "a tab in a row": (CLEAN.replace(".ff.", "\tff."), ["line 6, column 6", "a tab", "a dot"]),
    "a line break in a row": (CLEAN.replace(".ff.", ".f\nf."), ["line 6", "line break", "own"]),
    "an invisible space": (CLEAN.replace(" 5", "\u200b5"), ["line 4", "invisible", "U+200B"]),
    "a vast list": (json.dumps({"map": ["f"] * 70_000}), ["map: too long"]),
    "half an emoji in a key": ('{"\\ud83d": 1, "lives": 0}', ["line 1, column 3", "surrogate"]),
    "a list": ('["ffff"]', ["one object"]),
    "repeated key": ('{"speed": 90, "Speed": 90, "lives": 0}', ["speed: given twice", "lives"]),
    "repeated inner key": ('{"bears": [{"mass": 1, "mass": 2}]}', ["bears[0].mass: given twice"]),
    "infinity": ('{"speed": 1e999}', ["speed", "30 to 3000"]),
    "NaN": ('{"damping": NaN}', ["damping", "0 to 1"]),
    "a vast number": ('{"seed": ' + "9" * 5000 + "}", ["too long"]),
    "deep nesting": ("[" * 100_000, ["nested"]),
    "over 1 MB": (CLEAN + " " * 1_000_000, ["1 MB"]),
}


@pytest.mark.parametrize(("content", "words"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_file_is_refused_with_its_cause(load, content, words):
    message = refusal(load, content)
    assert [word for word in words if word not in message] == []


def zones(*others):
    return {"mushroom": {"zones": [{"slope": -1}, *others]}}


# fmt: off
WRONG = [
    ({"sped": 360},                         'sped: unknown key. Did you mean "speed"?'),
    ({"bears": [{"color": "red"}]},         'bears[0].color: unknown key. Did you mean "colour"?'),
    ({"field": {"zoom": 3}},               "The keys here are width, height"),
    ({"theme": "forrest"},                  'Did you mean "forest"?'),
    ({"bears": [{"colour": "gren"}]},       'Did you mean "green"?'),
    ({"speed": "360"},                      'a number from 30 to 3000, with no quotes'),
    ({"lives": True},                       "lives: must be a whole number from 1 to 99, not true"),
    ({"lives": 2.5},                        "lives: must be a whole number"),
    ({"map": "ffff"},                       "map: must be a list"),
    ({"map": [7]},                          "map[0]: must be text"),
    ({"mushroom": 160},                     "mushroom: must be an object"),
    ({"format": 7, "future": 1},            "format 7 needs a newer version"),
    ({"map": ["ff", "f.%"]},                'map row 2, column 3: unknown tile "%". The known'),
    ({"map": ["f\tf"]},                     "row 1, column 2: a tab is not a tile: type a dot"),
    ({"map": ["f\u200bf"]},                 "invisible zero width space (U+200B): delete it"),
    ({"map": ["f\xa0f"]},                   "no-break space (U+00A0): type a dot"),
    ({"map": ["ff\nff"]},                   "line break is inside the row: give each row its own"),
    (zones({"slope": 3}),                   "zones[1].slope: must be a number from -2 to 2, not 3"),
    (zones({"slop": 1}),                    'zones[1].slop: unknown key. Did you mean "slope"?'),
    (zones({"powers": []}),                 "mushroom.zones[1].slope: this key is needed"),
    (zones({"slope": 0, "powers": ["brust"]}),          'not "brust". Did you mean "burst"?'),
    (zones({"slope": 0, "powers": "burst"}),            "zones[1].powers: must be a list"),
    (zones(1),                              "mushroom.zones[1]: must be an object"),
    (zones(),                               "mushroom.zones: too short; it needs at least 2"),
    (zones(*[{"slope": 0}] * 8),            "mushroom.zones: too long; the limit is 8"),
    ({"legend": {"x": {"tile": "leaf", "hits": 0}}},    "legend.x.hits: must be a whole number"),
    ({"map": ["f", "l" * 30]},              'map row 2 has 30 cells where 20 fit. A smaller'),
    ({"map": ["f"] * 13},                   "map row 13 reaches the mushroom's lane: 12 rows fit"),
    ({"mushroom": {"width": 961}},          "mushroom.width"),
    ({"owl": {"y": 900}},                   "owl.y"),
    ({"legend": {"xy": {"tile": "leaf"}}},  "legend.xy: must be a single character"),
    ({"legend": {"x": {}}},                 "legend.x.tile: this key is needed"),
    ({"legend": {"x": {"tile": "stone", "hits": 2}}},   "legend.x: a stone never breaks"),
    ({"legend": {"x": {"tile": "berry", "hits": 2}}},   "takes only one hit"),
    ({"bears": []},                         "from 1 to 1,000"),
    ({"bears": [{"count": 600}] * 2},       "from 1 to 1,000 in all, not 1,200"),
    ({"bears": [{"count": 1000}]},          "bears[0]: there is no room to place 1000 bears"),
    ({"bears": [{"x": 10, "y": 300}]},      "outside the field: x must be from 22 to 938"),
    ({"bears": [{"x": 300}]},               "give both x and y"),
    ({"bears": [{"vx": 300}]},              "vx and vy need x and y"),
    ({"mushroom": None},                    "no mushroom to wait on"),
    ({"map": ["#"], "bears": [{"x": 480, "y": 660}]},   "inside the tile at map row 1, column 1"),
    ({"map": ["#"] * 12, "bears": [{"radius": 40}]},    "no room on the mushroom"),
]
# fmt: on


@pytest.mark.parametrize(("keys", "words"), WRONG, ids=[words for _, words in WRONG])
def test_a_wrong_value_is_refused_with_its_place(load, keys, words):
    assert words in refusal(load, json.dumps(keys))


def test_all_wrong_values_are_listed_at_once(load):
    message = refusal(load, '{"speed": -5, "damping": 9, "map": ["%"], "bears": [{"x": 99}]}')
    places = [line.split(":")[0] for line in message.splitlines()]
    assert places == ["speed", "damping", "map row 1, column 1", "bears[0]"]


def test_one_wrong_zone_is_one_problem(load):
    assert len(refusal(load, json.dumps(zones({"slope": 3}))).splitlines()) == 1


def test_a_flood_of_problems_gives_the_first_and_a_count(load):
    lines = refusal(load, json.dumps({f"sped{n}": 1 for n in range(5000)})).splitlines()
    assert (len(lines), lines[-1]) == (51, "and 4950 more")
    assert all("unknown key" in line for line in lines[:-1])


def test_a_message_cannot_steer_the_terminal(load):
    message = refusal(load, json.dumps({"\x1b[2J\n\u202e": 1}))
    assert message.startswith(r"\x1b[2j\n\u202e: unknown key")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(LevelError, match="can't read the file"):
        load_level(tmp_path / "nothing.json")
    with pytest.raises(LevelError, match="not a file"):
        load_level(tmp_path)


def test_every_key_is_optional_and_the_name_is_the_files(load):
    assert load("{}", "Deep wood.json").name == load('{"name": ""}', "Deep wood.json").name
    assert load("{}", "Deep wood.json").name == "Deep wood"


def test_a_capital_in_the_legend_keeps_its_own_meaning():
    level = make_level({"map": ["FA"], "legend": {"F": {"tile": "stone"}}})
    assert level.map == ("Fa",)


def test_a_folder_lists_its_levels_in_any_case_but_not_schemas_or_hidden_files(tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("b.JSON", "more/a.json", "level.schema.json", "._b.json", "notes.txt"):
        (tmp_path / name).write_text("{}")
    assert level_files(tmp_path) == [tmp_path / "b.JSON", tmp_path / "more/a.json"]


def mutated(content, random):
    junk = [
        b"",
        b"-",
        b"0",
        b"9999",
        b"1e308",
        b"null",
        b"[",
        b"{}",
        b'"',
        b",",
        b"\xff",
        b"\0",
        b".",
    ]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(content))
        content = content[:at] + random.choice(junk) + content[at + random.choice([0, 1, 1, 4]) :]
    return content


def test_a_mutated_level_plays_or_is_refused(load):
    random, outcomes = Random(1), []
    originals = [path.read_bytes() for path in level_files(BUILT_IN)]
    for _ in range(600):
        try:
            World(load(mutated(random.choice(originals), random))).step(Command(serve=True))
            outcomes.append("played")
        except LevelError as error:
            outcomes.append(error.problems and "refused")
    assert set(outcomes) == {"played", "refused"}
