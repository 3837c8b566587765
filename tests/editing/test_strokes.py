import pytest

from game.editing.document import Document
from game.editing.strokes import Stroke


def document(*rows):
    return Document({"field": {"width": 240}, "map": list(rows)})


def stroke(document, cells, character="f", **options):
    points = [document.board.grid.centre(cell) for cell in cells]
    drawing = Stroke(document, *points[0], character, **options)
    for point in points[1:]:
        drawing.drag(*point)
    return document.data.get("map")


def test_a_quick_stroke_leaves_no_gaps():
    assert stroke(document(), [(0, 0), (0, 4), (2, 2)]) == ["fffff", "...f.", "..f.."]


def test_a_rectangle_follows_the_pointer_back_in():
    rows = stroke(document("....a"), [(0, 0), (3, 4), (1, 1)], shape="rectangle")
    assert rows == ["ff..a", "ff..."]


def test_a_fill_goes_round_corners_but_not_through_diagonals():
    rows = stroke(document("*#*#*", "***#*", "###*#"), [(0, 0)], shape="fill")
    assert rows == ["f#f#*", "fff#*", "###*#"]


def test_the_mirror_paints_both_sides():
    assert stroke(document(), [(0, 0), (1, 1)], mirror=True) == ["f...f", ".f.f."]


def test_erasing_the_last_tile_leaves_no_map_key():
    assert stroke(document("..f.."), [(0, 2)], ".") is None


@pytest.mark.parametrize("shape", ["brush", "rectangle", "fill"])
def test_one_stroke_is_one_step(shape):
    level = document("..A")
    stroke(level, [(0, 0), (1, 1), (3, 2)], shape=shape)
    painted = level.data
    level.undo()
    assert level.data["map"] == ["..A"]
    level.undo()  # if there were a second step, one redo would not be enough
    level.redo()
    assert level.data == painted


@pytest.mark.parametrize("shape", ["brush", "rectangle", "fill"])
@pytest.mark.parametrize("cell", [(0, 2), (-1, 9)])
def test_a_stroke_that_changes_nothing_is_no_step(shape, cell):
    level = document("a")
    level.change(document("  F  ").data)
    assert stroke(level, [cell], shape=shape) == ["  F  "]
    level.undo()
    assert level.data["map"] == ["a"]


@pytest.mark.parametrize("rows", [["fff"], [".f."], ["F", " a", ""], ["..f", "a"]])
def test_painting_a_cell_and_erasing_it_leaves_the_map_as_it_was_written(rows):
    level = document(*rows)
    stroke(level, [(3, 0)])
    assert stroke(level, [(3, 0)], ".") == rows


def test_a_map_with_no_margin_has_none_after_a_cell_painted_on_another_day_is_erased():
    painted = stroke(document("fff"), [(0, 0)])
    assert stroke(document(*painted), [(0, 0)], ".") == ["fff"]


def test_a_figure_moves_whole_as_one_step_and_spares_what_it_only_passes_over():
    level = document(*(rows := ["f#...", "..a.l"]))
    assert stroke(level, [(0, 0), (0, 2), (1, 0)], shape="move") == [".....", "f#..l", "..a.."]
    level.undo()
    assert level.data["map"] == rows


def test_a_figure_stops_at_the_walls_and_above_the_lane():
    moved = stroke(document(".ff..", ".a..."), [(0, 1), (40, 40)], shape="move")
    assert moved == [*["....."] * 10, "...ff", "...a."]


def test_dragging_an_empty_cell_moves_nothing():
    assert stroke(document("f...."), [(0, 1), (2, 2)], shape="move") == ["f...."]
