import pytest

from game.editing.document import Document
from game.editing.keys import Key, add_own_tile, remove_own_tile
from game.level import THEMES, LevelError

SPEED, PAR = Key(("speed",)), Key(("par",))


def test_ranges_choices_and_help_come_from_the_model():
    assert SPEED.help == "A shot's upward speed, in pixels a second. From 30 to 3,000."
    assert Key(("theme",)).options == list(THEMES)
    assert Key(("legend", "x", "drop")).options[:2] == [None, "wide"]
    assert Key(("name",)).options == []


@pytest.mark.parametrize(
    ("place", "value", "written", "default"),
    [
        (("speed",), 400, {"speed": 400}, 360),
        (("field", "width"), 800, {"field": {"width": 800}}, 960),
        (("bears", 0, "radius"), 30, {"bears": [{"radius": 30}]}, 22),
        (("mushroom",), False, {"mushroom": None}, True),
        (("owl",), True, {"owl": {}}, False),
    ],
)
def test_a_key_is_written_only_while_it_differs_from_its_default(place, value, written, default):
    document, key = Document({"lives": 3}), Key(place)
    key.set(document, value)
    assert (document.data, key.value(document.level)) == ({"lives": 3} | written, value)
    key.set(document, default)
    assert document.data == {"lives": 3}


@pytest.mark.parametrize(
    ("key", "value", "steps", "wanted"),
    [
        (SPEED, 360, 1, 370),
        (SPEED, 30, -1, 30),
        (Key(("damping",)), 0.35, -1, 0.3),
        (PAR, None, 1, 1),
        (PAR, 0, -1, None),
        (PAR, None, -1, None),
        (Key(("bears", 0, "vx")), None, -1, -10),
        (Key(("legend", "x", "hits")), None, 1, 1),
    ],
)
def test_a_nudge_takes_a_round_step_within_the_range(key, value, steps, wanted):
    assert key.nudged(value, steps) == wanted


@pytest.mark.parametrize("text", ["fast", "nan", "1e999", "5"])
def test_bad_typing_is_refused_with_the_range(text):
    with pytest.raises(LevelError, match="from 30 to 3000"):
        SPEED.set(Document({}), SPEED.parse(text))


def test_empty_margins_give_way_to_larger_cells():
    document = Document({"map": ["........ffff........"]})
    Key(("cell",)).set(document, 120)
    assert document.data["map"] == ["..ffff.."]


def test_a_count_scatters_a_bear_that_had_a_place():
    document = Document({"bears": [{"x": 100, "y": 200}]})
    Key(("bears", 0, "count")).set(document, 5)
    assert document.data == {"bears": [{"count": 5}]}


def test_an_own_tile_takes_a_character_that_changes_no_other_tile():
    document = Document({"map": ["A"]})
    assert add_own_tile(document, "a") == "0"
    assert document.data["legend"] == {"0": {"tile": "acorn"}}


def test_removing_an_own_tile_leaves_plain_ones_on_the_map():
    document = Document({"legend": {"x": {"tile": "acorn", "hits": 2}}, "map": ["xf"]})
    remove_own_tile(document, "x")
    assert document.data == {"map": ["af"]}
