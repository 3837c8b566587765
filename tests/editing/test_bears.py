from game.editing.bears import BearDrag, remove_bear
from game.editing.document import Document

FLYING = {"x": 300, "y": 300, "vx": 400}


def drag(document, start, end):
    BearDrag(document, *start, chosen=0, grab_distance=12).drag(*end)
    return document.data.get("bears")


def test_a_press_places_a_bear_and_the_drag_gives_its_velocity_in_one_step():
    document = Document({})
    bears = drag(document, (300, 300), (350, 275))
    assert bears == [{}, {"x": 300, "y": 300, "vx": 200, "vy": -100}]
    document.undo()
    assert document.data == {}


def test_a_bear_is_moved_by_its_body_and_stays_in_the_field():
    bears = drag(Document({"bears": [FLYING]}), (295, 305), (-500, 405))
    assert bears == [{"x": 22, "y": 400, "vx": 400}]


def test_a_bear_is_sized_by_its_rim_within_the_range():
    assert drag(Document({"bears": [FLYING]}), (322, 300), (900, 300))[0]["radius"] == 120


def test_a_bear_is_aimed_by_the_tip_of_its_arrow():
    bears = drag(Document({"bears": [FLYING]}), (400, 300), (300, 400))
    assert bears == [{"x": 300, "y": 300, "vy": 400}]


def test_the_waiting_bear_can_be_lifted_off_the_mushroom():
    assert drag(Document({}), (480, 92), (100, 400)) == [{"x": 100, "y": 400}]


def test_a_click_that_wobbles_changes_nothing():
    assert drag(Document({}), (480, 92), (481, 93)) is None


def test_removing_the_last_bear_leaves_one_waiting():
    document = Document({"bears": [FLYING]})
    remove_bear(document, 0)
    assert document.data == {}
