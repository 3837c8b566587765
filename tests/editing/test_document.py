import pytest

from game.editing.document import Document
from game.level import LevelError


def test_undo_and_redo_walk_through_every_state():
    document = Document({})
    for lives in (4, 5):
        document.change({"lives": lives})
    seen = []
    for move in [document.undo] * 3 + [document.redo] * 3:
        move()
        seen.append(document.level.lives)
    assert seen == [4, 3, 3, 4, 5, 5]


def test_a_change_after_an_undo_drops_the_redo():
    document = Document({})
    document.change({"lives": 4})
    document.undo()
    document.change({"lives": 9})
    document.redo()
    assert document.data == {"lives": 9}


def test_a_gesture_that_comes_back_to_its_start_leaves_no_step():
    document = Document({"lives": 9})
    document.change({})
    document.change({"lives": 4}, "drag")
    document.change({}, "drag")
    document.undo()
    assert document.data == {"lives": 9}


def test_a_value_out_of_range_is_refused_and_changes_nothing():
    document = Document({"lives": 9})
    document.change({})
    with pytest.raises(LevelError, match="lives: must be a whole number from 1 to 99"):
        document.change({"lives": 0})
    assert document.data == {}
    document.undo()
    assert document.data == {"lives": 9}
