import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.editing.board import BLANK, Board, Span
from game.level import Level
from game.level.layout import lay_out


def tile_places(level):
    layout = lay_out(level)
    return {layout.grid.centre(cell): tile.name for cell, tile in layout.tiles.items()}


@settings(derandomize=True, deadline=None)
@given(
    rows=st.lists(st.text(".la", max_size=9), min_size=1, max_size=4),
    width=st.sampled_from([432, 480, 500, 960]),
    row=st.integers(0, 11),
    column=st.integers(0, 7),
)
def test_painting_adds_a_tile_under_the_brush_and_moves_no_other(rows, width, row, column):
    level = Level(map=rows, field={"width": width})
    board = Board.of(level)
    painted = board.painted([Span(row, column, column + 1)], "f").map()
    after = Level(map=painted, field={"width": width})
    assert tile_places(after) == tile_places(level) | {board.grid.centre((row, column)): "flower"}


@pytest.mark.parametrize(("rows", "columns"), [([], 20), (["ff"], 20), (["fff"], 19)])
def test_the_board_has_the_parity_of_the_map(rows, columns):
    assert Board.of(Level(map=rows)).width == columns


def test_a_new_map_is_no_wider_than_its_tiles_need():
    assert Board.of(Level()).painted([Span(1, 8, 10)], "f").map() == ["....", "ff.."]


def test_a_map_keeps_the_margins_that_its_author_gave_it():
    board = Board.of(Level(map=["..ff.."]))
    assert board.painted([Span(0, 9, 10)], "a").map() == ["..af.."]


def test_tiles_stay_out_of_the_lane_and_inside_the_field():
    board = Board.of(Level())
    painted = board.painted([Span(row, -5, 50) for row in range(-3, 30)], "l")
    assert painted.map() == ["l" * 20] * 12


def test_erasing_what_overhangs_the_field_makes_the_map_fit():
    board = Board.of(Level(map=["#llll#"], field={"width": 200}))
    assert board.painted([Span(0, 0, 1), Span(0, 5, 6)], BLANK).map() == ["llll"]
