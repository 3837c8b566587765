from game.editing.document import Document
from game.editing.easel import Easel
from game.editing.keys import add_own_tile
from game.level.layout import lay_out

TOP_LEFT, TOP_RIGHT = (460, 700), (500, 700)


def test_the_first_press_paints_a_prize():
    easel = Easel(Document({}))
    easel.press(*TOP_LEFT)
    assert lay_out(easel.document.level).prizes == [(0, 0)]


def test_picking_takes_the_tile_and_goes_back_to_the_brush():
    easel = Easel(Document({"map": ["#a"]}))
    easel.tool = "pick"
    easel.press(*TOP_LEFT)
    easel.press(*TOP_RIGHT)
    assert easel.document.data["map"] == ["##"]


def test_erasing_takes_tiles_with_a_tile_tool_and_bears_with_the_bear_tool():
    easel = Easel(Document({"map": ["#a"], "bears": [{}, {"x": 460, "y": 690}]}))
    easel.press(*TOP_RIGHT, erase=True)
    easel.tool = "bear"
    easel.press(*TOP_LEFT, erase=True)
    assert easel.document.data == {"map": ["#."]}


def test_an_undo_never_leaves_a_missing_tile_or_bear_in_hand():
    easel = Easel(Document({}))
    easel.choose_tile(add_own_tile(easel.document, "a"))
    easel.tool = "bear"
    easel.press(300, 300)
    assert (easel.brush, easel.bear) == ("A", 1)
    easel.document.undo()
    easel.document.undo()
    assert (easel.brush, easel.bear) == ("f", 0)
