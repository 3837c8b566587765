import pytest

from game.editing.document import Document
from game.editing.keys import ZONES, Key
from game.editing.zones import add_zone, remove_zone, set_power
from game.level import LevelError


def slopes(document):
    return [zone.slope for zone in document.level.mushroom.zones]


def test_a_new_zone_shoots_between_its_neighbours_or_beyond_the_last():
    document = Document({})
    add_zone(document, 1)
    add_zone(document, 4)
    assert slopes(document) == [-1, -0.5, 0, 0.5, 1, 1.5]


def test_a_cap_has_from_two_to_eight_zones():
    document = Document({})
    for change, left in (add_zone, 8), (remove_zone, 2):
        with pytest.raises(LevelError, match="zones"):
            for _ in range(9):
                change(document, 0)
        assert len(slopes(document)) == left


def test_powers_are_added_replaced_and_taken_away():
    document = Document({})
    for slot, power in (0, "burst"), (1, "split"), (0, "bees"), (1, None):
        set_power(document, 2, slot, power)
    assert document.data["mushroom"]["zones"][2] == {"slope": 0.5, "powers": ["bees"]}


def test_zones_are_written_only_while_they_differ_from_the_quarters():
    document, slope = Document({}), Key((*ZONES, 0, "slope"))
    slope.set(document, slope.nudged(-1, -1))
    assert slopes(document) == [-1.25, -0.5, 0.5, 1]
    slope.set(document, -1)
    assert document.data == {}


def test_a_slope_cannot_be_emptied():
    slope = Key((*ZONES, 0, "slope"))
    with pytest.raises(LevelError, match="slope"):
        slope.set(Document({}), slope.parse(""))
