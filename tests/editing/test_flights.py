import pytest

from game.editing.document import Document
from game.editing.toolbox import Toolbox
from game.level import make_level
from game.rules import World
from game.solver import solve
from game.solver.forecast import Forecast
from game.storage import library

OAK = {"map": ["..ffffff..", ".aaaaaaaa.", "llllllllll"]}


def played(flights):
    while flights.update():
        pass
    return flights.shots


def drag_the_mushroom(toolbox, distance):
    x = toolbox.flights.mushroom.x
    toolbox.press(x, 50)
    toolbox.drag(x + distance, 50)
    toolbox.release()


@pytest.mark.parametrize("x", [30, 250, 333, 700, 935])
def test_the_flights_from_a_place_take_what_a_catch_there_would(x):
    toolbox = Toolbox(Document(OAK))
    drag_the_mushroom(toolbox, x - 480)
    game = Forecast(World(make_level(OAK | {"bears": [{"x": x, "y": 100, "vy": -360}]})))
    caught = {zone: shot.taken for zone, shot in game.shots().items()}
    assert {shot.zone: shot.taken for shot in played(toolbox.flights)} == caught
    assert toolbox.document.data == OAK


def test_a_solution_is_drawn_shot_by_shot_and_takes_every_prize():
    entry = library.puzzles().entries[12]
    flights, level = Toolbox(Document(entry.data())).flights, entry.load()
    flights.show(solution := solve(level).solution)
    assert tuple(shot.zone for shot in played(flights)) == solution
    assert sum(shot.count for shot in flights.shots) == World(level).prizes_left


def test_a_puzzle_with_no_prize_yet_has_flights_which_keep_up_with_edits():
    toolbox = Toolbox(Document({"shots": 3}))
    before = [shot.path for shot in played(toolbox.flights)]
    toolbox.document.change({"shots": 3, "map": ["", "", "#" * 20]})
    after = [shot.path for shot in played(toolbox.flights)]
    assert len(before) == len(after) == 4
    assert max(y for _, y in before[0]) > 720 - 3 * 48 > max(y for _, y in after[0])


def test_the_bear_snaps_to_where_a_flight_lands():
    toolbox = Toolbox(Document(OAK))
    landing = played(toolbox.flights)[0].path[-1][0]
    drag_the_mushroom(toolbox, landing - 480 + 3)
    assert toolbox.flights.x == landing


@pytest.mark.parametrize(
    "data", [{"mushroom": None}, {"bears": []}, {"map": ["f"] * 30}, {"map": ["f" * 30]}]
)
def test_a_level_with_no_shot_to_take_has_no_flights(data):
    assert played(Toolbox(Document(data)).flights) == []
