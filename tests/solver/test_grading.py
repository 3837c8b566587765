"""The measures of a puzzle, and the cells that its flights sweep."""

import pytest

from game.level import make_level
from game.level.layout import map_capacity
from game.rules import World
from game.solver import solve
from game.solver.grading import deciding_cells, grade, greed_wins, take_backs
from game.solver.positions import Positions
from game.solver.puzzles import Tree, after_shot
from game.storage import library

PACK = {entry.path.stem[3:]: entry.load() for entry in library.puzzles().entries}
SCENERY = ["", "..#......a......", "..#.......###...", "", ".....l#.........", "." * 16]


def with_berries(keys, cells):
    rows = [list(row.ljust(16, ".")) for row in keys["map"] + [""] * 7]
    for row, column in cells:
        rows[row][column] = "b"
    return make_level(keys | {"map": ["".join(row) for row in rows[:10]]})


def test_a_flight_turns_at_each_wall_and_at_the_ceiling():
    level = make_level({"shots": 1, "map": ["b"]})
    positions = Positions(level, traced=True)
    assert [flight.turns for flight in positions.flights(positions.start).values()] == [2, 2, 2, 2]


def test_the_top_of_an_arc_is_a_turn():
    keys = {"shots": 1, "map": ["b"], "gravity": 900, "speed": 500}
    assert Positions(make_level(keys), traced=True).along((2,))[0].turns == 1


def test_lines_that_lead_to_one_position_share_its_flights():
    sweeps = Positions(make_level({"shots": 5, "map": ["b"]})).sweeps()
    flights = [sweep.flights[-1] for sweep in sweeps]
    assert len(set(map(id, flights))) < len(flights) / 2


def test_a_bounce_at_the_very_end_of_a_tick_is_swept_like_any_other():
    keys = {
        "shots": 1,
        "cell": 48,
        "bears": [{"radius": 16}],
        "map": [""] * 4 + ["..###" + "." * 14 + "l"],
    }
    slow, fast = (Positions(make_level(keys | {"speed": s}), traced=True) for s in (555, 1680))
    assert fast.along((1,))[0][1:] == slow.along((1,))[0][1:]


@pytest.mark.parametrize("more", [{}, {"gravity": 200}, {"legend": {"l": {"tile": "toadstool"}}}])
def test_a_flight_sweeps_exactly_the_cells_where_it_would_take_a_berry(more):
    keys = {
        "shots": 2,
        "cell": 60,
        "speed": 560,
        "map": SCENERY,
        "bears": [{"radius": 21.7}],
        **more,
    }
    level = make_level(keys)
    positions, (rows, columns) = Positions(level, traced=True), map_capacity(level)
    tiles = World(level).layout.tiles
    empty = [(r, c) for r in range(rows) for c in range(columns) if (r, c) not in tiles]
    for zone, flight in positions.flights(positions.start).items():
        left = after_shot(World(with_berries(keys, empty)), zone).grid
        swept = [cell for cell in positions.bits.cells(flight.cells) if cell in empty]
        assert swept == [cell for cell in empty if cell not in left]


def test_berries_that_are_imagined_grade_as_real_ones_do():
    keys = {"shots": 4, "cell": 60, "speed": 560, "map": SCENERY}
    cells = [(0, 0), (0, 13), *((7, column) for column in range(16))]
    bare, real = Positions(make_level(keys), traced=True), Positions(with_berries(keys, cells))
    berries = bare.bits.of(cells)
    assert take_backs(bare, berries) == take_backs(real) > 0
    assert greed_wins(bare, berries) == greed_wins(real)


def test_a_berry_in_a_deciding_cell_leaves_only_that_solution():
    keys = {"shots": 2, "cell": 60, "speed": 560, "map": SCENERY[:3]}
    solutions = Tree(make_level(keys)).finish().solutions
    assert len(solutions) > 1
    solution = max(solutions, key=len)
    cells = deciding_cells(make_level(keys), solution)
    assert cells
    for cell in cells:
        assert Tree(with_berries(keys, [cell])).finish().solutions == [solution]


def test_the_biggest_count_wins_the_first_puzzle_and_not_the_trap():
    grades = {name: grade(PACK[name], solve(PACK[name]).solution) for name in list(PACK)[:4]}
    assert grades["two-bunches"].greed_wins
    assert not grades["not-so-fast"].greed_wins
    assert {each.take_backs for each in grades.values()} == {0}


def test_with_too_few_ticks_there_is_no_answer():
    level = PACK["umbrella"]
    assert grade(level, solve(level).solution, ticks=1000) is None
    assert deciding_cells(level, solve(level).solution, ticks=1000) is None
