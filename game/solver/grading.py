"""How hard a puzzle is to reason out, and where one more berry would leave a single solution.

The measures take `berries`: cells, as `CellBits`, that hold berries besides the level's own tiles.
A berry changes no flight, so one set of traced flights can grade many ways to hang them.
"""

from math import inf
from typing import NamedTuple

from game.level import Level
from game.physics import Cell
from game.solver.budget import DEFAULT_TICKS, OutOfTicks
from game.solver.positions import Line, Position, Positions

SHOTS_SEEN = 2  # by a player who looks along the next shots before shooting


class Grade(NamedTuple):
    turns: int  # in the solution's longest flight
    take_backs: int  # of the two-shot player
    greed_wins: bool  # always taking the biggest count solves it


class Board(NamedTuple):
    """A position, with the extra berries that still hang, and the shots that are left."""

    position: Position
    berries: int
    shots: int
    prizes_left: int


def grade(level: Level, solution: Line, ticks: int = DEFAULT_TICKS) -> Grade | None:
    """The measures of a puzzle and one of its solutions, or None if the ticks run out."""
    positions = Positions(level, ticks, traced=True)
    try:
        turns = max(flight.turns for flight in positions.along(solution))
        return Grade(turns, take_backs(positions), greed_wins(positions))
    except OutOfTicks:
        return None


def deciding_cells(level: Level, solution: Line, ticks: int = DEFAULT_TICKS) -> list[Cell] | None:
    """The empty cells that this solution sweeps and no other would, or None if the ticks run out.

    A berry can still matter to a gust, a power, or a bounce dead on a tile's corner. So
    in rare cases the solver's count will differ, once the berry is there.
    """
    positions = Positions(level, ticks, traced=True)
    try:
        sweeps = positions.sweeps()
    except OutOfTicks:
        return None
    own, rivals = 0, positions.bits.of(positions.start.world.layout.tiles)
    for sweep in sweeps:
        if sweep.line == solution:
            own = sweep.cells
        elif sweep.line[: len(solution)] != solution:
            rivals |= sweep.cells
    return positions.bits.cells(own & ~rivals)


def greed_wins(positions: Positions, berries: int = 0) -> bool:
    """Can a player who always takes the biggest count win, with the best of luck in ties?"""

    def wins(board: Board) -> bool:
        options = _next_boards(positions, board)
        fewest = min((option.prizes_left for option in options), default=board.prizes_left)
        return not fewest or any(wins(each) for each in options if each.prizes_left == fewest)

    return wins(_first_board(positions, berries))


def take_backs(positions: Positions, berries: int = 0, most: float = inf) -> int:
    """The shots that the two-shot player takes and later undoes, solving it depth first.

    It ranks shots by the fewest prizes left after that shot and the best next one, then by those
    left after the shot itself, then from the left. It takes no shot that it can see will fail.
    It gives up once it has taken back more than `most`.
    """
    undone = 0

    def rank(board: Board) -> tuple[int, int]:
        after = (option.prizes_left for option in _next_boards(positions, board))
        return min(after, default=board.prizes_left), board.prizes_left

    def solves(board: Board) -> bool:
        nonlocal undone
        options = _next_boards(positions, board)
        if board.shots <= SHOTS_SEEN or not board.prizes_left:
            return not board.prizes_left or any(rank(option)[0] == 0 for option in options)
        for option in sorted(options, key=rank):
            if undone > most or solves(option):
                return True
            undone += 1
        return False

    solves(_first_board(positions, berries))
    return undone


def _first_board(positions: Positions, berries: int) -> Board:
    start = positions.start
    return Board(start, berries, positions.shots, start.prizes_left + berries.bit_count())


def _next_boards(positions: Positions, board: Board) -> list[Board]:
    """What each shot leaves. There are none once the puzzle is won or lost."""
    boards = []
    if board.shots and board.prizes_left:
        for flight in positions.flights(board.position).values():
            berries = board.berries & ~flight.cells
            prizes_left = flight.end.prizes_left + berries.bit_count()
            boards.append(Board(flight.end, berries, board.shots - 1, prizes_left))
    return boards
