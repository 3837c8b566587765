"""A puzzle with exactly one solution, from a seed.

First comes the scenery: a centrepiece between two figures. Playing it shows which cells each line
of shots sweeps. Berries don't change a flight, so bunches of them can then go where one line takes
them all and each of its rivals misses some. The solver has the last word.
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from game.generate import figures
from game.generate.dice import LONGEST_SEED, Dice, tidy_seed
from game.generate.figures import Sketch, mirrored, placed
from game.level import THEMES, Level, make_level, printable
from game.physics import Cell
from game.rules import World
from game.solver.positions import flight_commands
from game.solver.puzzles import Line, Tree, after_shot

LONGEST_TEXT = 1000  # characters of what is pasted as a seed

SPEED = 560  # px/s
LINES_FOLLOWED = 32  # of each length, while planning
LINES_TRIED = 16  # as the solution, before the scenery is given up
BERRIES_A_SHOT = 3  # at least, so that no puzzle looks bare

Data = dict[str, Any]


class Board(NamedTuple):
    cell: int  # px
    radius: int  # px, of the bear
    rows: int
    side: int  # columns on each side of the middle one
    pairs: int  # of figures beside the centrepiece
    bunches: int  # of berries, at most


# More shots sweep more of the field. On a finer board, lines still differ in what they miss.
BOARDS = {
    2: Board(56, 22, rows=9, side=8, pairs=1, bunches=2),
    3: Board(56, 22, rows=9, side=8, pairs=1, bunches=3),
    4: Board(56, 22, rows=9, side=8, pairs=1, bunches=3),
    5: Board(44, 17, rows=11, side=10, pairs=2, bunches=3),
    6: Board(38, 15, rows=13, side=12, pairs=2, bunches=4),
}


class Sweep(NamedTuple):
    """A line of shots, the world after it, and a bit for each cell that the bear passed through."""

    line: Line
    world: World
    cells: int


class Bunch(NamedTuple):
    """A figure of berries, with its mirror image."""

    sketch: Sketch
    cells: int
    footprint: int  # its cells, and those beside them


def generate_puzzle(seed: object, shots: int) -> Data:
    """The keys of a level file, for 2 to 6 shots."""
    dice, board = Dice("puzzle", shots, seed), BOARDS[shots]
    keys: Data = {
        "name": f"Seed {printable(tidy_seed(seed))[:LONGEST_SEED]}",
        "theme": dice.choice(THEMES),
        "speed": SPEED,
        "bears": [{"radius": board.radius}],
        "shots": shots,
        "cell": board.cell,
    }
    while True:
        scenery = _scenery(dice, board)
        taken = _bits(scenery)
        bunches = dice.shuffled(bunch for bunch in _bunches(board) if not bunch.footprint & taken)
        sweeps = _sweeps(make_level(keys | {"map": figures.map_of(scenery)}))
        for sweep in sweeps[:LINES_TRIED]:
            berries = _berries(sweep, sweeps, bunches, board.bunches)
            data = keys | {"map": figures.map_of(scenery | berries)}
            if berries and _is_good(make_level(data), sweep.line):
                return data


def shared_text(seed: str, shots: int) -> str:
    return f"Bear Bounce puzzle, {shots} shots, seed {seed}"


def read_shared(text: str) -> tuple[str, int | None]:
    """The seed and the shots in a friend's `shared_text`. Any other text is a seed by itself."""
    seed = tidy_seed(text[:LONGEST_TEXT])
    shared = re.search(r"\b([2-6]) shots, seed (.+)", seed)
    return (shared[2], int(shared[1])) if shared else (seed, None)


def _needs_a_smaller_shot(level: Level, line: Line) -> bool:
    """Does the line win, though at some point another shot would have taken more prizes?"""
    world, tempted = World(level), False
    for zone in line:
        outcomes = {choice: after_shot(world, choice) for choice in world.choices}
        if zone not in outcomes:
            return False
        world = outcomes[zone]
        tempted |= any(other.prizes_left < world.prizes_left for other in outcomes.values())
    return world.status == "won" and tempted


def _is_good(level: Level, line: Line) -> bool:
    if len(line) > 2 and not _needs_a_smaller_shot(level, line):
        return False
    tree = Tree(level)
    while not tree.finished and len(tree.solutions) < 2:
        tree.grow()
    return tree.count == 1 and tree.solutions == [line]


def _scenery(dice: Dice, board: Board) -> Sketch:
    """The two sides balance but differ, or every solution would have a mirror image."""
    centre, pairs = dice.choice(figures.CENTRES), board.pairs
    sketch = placed(centre, dice.between(1, board.rows - 4), -(len(centre[0]) // 2))
    for family in dice.shuffled(figures.SIDES):
        left, right = dice.shuffled(family)[:2]
        row = 0 if family is figures.HANGING else dice.between(1, board.rows - 4)
        column = dice.between(1 - board.side, -4)
        sides = placed(left, row, column) | mirrored(placed(right, row, column))
        if pairs and not _footprint(sides) & _bits(sketch):
            sketch, pairs = sketch | sides, pairs - 1
    return sketch


def _sweeps(level: Level) -> list[Sweep]:
    """Lines that take every prize of the scenery, with those that sweep the most cells first."""
    start = World(level)
    start.prizes.left += 1  # for the berries to come, so that play goes on to the last shot
    sweeps = [Sweep((), start, 0)]
    for _ in range(start.shots_left):
        best = sweeps[:LINES_FOLLOWED]
        sweeps = [_extend(sweep, zone) for sweep in best for zone in sweep.world.choices]
        sweeps.sort(key=lambda sweep: (sweep.world.prizes_left, -sweep.cells.bit_count()))
    return [sweep for sweep in sweeps if sweep.world.prizes_left == 1]


def _extend(sweep: Sweep, zone: int) -> Sweep:
    world, places = sweep.world.copy(), set()
    bear, grid = world.bears[0], world.grid
    size, radius = grid.size, bear.radius
    middle = (world.arena.width - size) / 2  # the left edge of the middle column
    for command in flight_commands(world, zone):
        world.step(command)
        x, y = bear.x - middle, grid.top - bear.y
        rows = (y - radius) // size, (y + radius) // size
        places.add((rows, ((x - radius) // size, (x + radius) // size)))
    cells = {(int(row), int(column)) for place in places for row, column in product(*place)}
    return Sweep((*sweep.line, zone), world, sweep.cells | _bits(cells))


def _berries(solution: Sweep, sweeps: list[Sweep], bunches: list[Bunch], most: int) -> Sketch:
    """Berries that only this line takes all of; or none, if a few bunches can't do that."""
    rivals = [sweep.cells for sweep in sweeps if sweep is not solution]
    bunches = [bunch for bunch in bunches if not bunch.cells & ~solution.cells]

    def rivals_left(bunch: Bunch) -> list[int]:
        return [cells for cells in rivals if not bunch.cells & ~cells]

    sketch: Sketch = {}
    for _ in range(most):
        if bunches:
            best = min(bunches, key=lambda bunch: (len(rivals_left(bunch)), -len(bunch.sketch)))
            sketch, rivals = sketch | best.sketch, rivals_left(best)
            if not rivals and len(sketch) >= BERRIES_A_SHOT * len(solution.line):
                return sketch
            bunches = [bunch for bunch in bunches if not bunch.cells & best.footprint]
    return {}


@cache
def _bunches(board: Board) -> list[Bunch]:
    """Each place for each figure of berries: on both sides, or in the middle."""
    bunches = []
    for figure in figures.BERRIES:
        width = len(figure[0])
        columns = list(range(-board.side, 1 - width))
        if width % 2 and all(row == row[::-1] for row in figure):
            columns.append(-(width // 2))
        for row, column in product(range(1, board.rows - len(figure) + 1), columns):
            sketch = placed(figure, row, column)
            sketch |= mirrored(sketch)
            bunches.append(Bunch(sketch, _bits(sketch), _footprint(sketch)))
    return bunches


def _footprint(sketch: Sketch) -> int:
    steps = list(product((-1, 0, 1), repeat=2))
    return _bits({(row + down, column + right) for row, column in sketch for down, right in steps})


def _bits(cells: Iterable[Cell]) -> int:
    """Cells as the bits of one number, so that one & compares two sets of them."""
    return sum(1 << (row + 2) * 32 + column for row, column in cells)
