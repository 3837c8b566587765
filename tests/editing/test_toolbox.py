from game.editing.document import Document
from game.editing.keys import add_own_tile
from game.editing.toolbox import Toolbox
from game.level.layout import lay_out

TOP_LEFT, TOP_RIGHT = (460, 700), (500, 700)


def test_the_first_press_paints_a_prize():
    toolbox = Toolbox(Document({}))
    toolbox.press(*TOP_LEFT)
    assert lay_out(toolbox.document.level).prizes == [(0, 0)]


def test_picking_takes_the_tile_and_goes_back_to_the_brush():
    toolbox = Toolbox(Document({"map": ["#a"]}))
    toolbox.tool = "pick"
    toolbox.press(*TOP_LEFT)
    toolbox.press(*TOP_RIGHT)
    assert toolbox.document.data["map"] == ["##"]


def test_erasing_takes_tiles_with_a_tile_tool_and_bears_with_the_bear_tool():
    toolbox = Toolbox(Document({"map": ["#a"], "bears": [{}, {"x": 460, "y": 690}]}))
    toolbox.press(*TOP_RIGHT, erase=True)
    toolbox.tool = "bear"
    toolbox.press(*TOP_LEFT, erase=True)
    assert toolbox.document.data == {"map": ["#."]}


def test_an_undo_never_leaves_a_missing_tile_or_bear_in_hand():
    toolbox = Toolbox(Document({}))
    toolbox.choose_tile(add_own_tile(toolbox.document, "a"))
    toolbox.tool = "bear"
    toolbox.press(300, 300)
    assert (toolbox.brush, toolbox.bear) == ("A", 1)
    toolbox.document.undo()
    toolbox.document.undo()
    assert (toolbox.brush, toolbox.bear) == ("f", 0)
