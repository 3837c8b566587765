"""Hanging bunches of berries so that one line of shots takes them all, and no other line does.

Sets of cells are `CellBits` here. Sets of lines are numbers too, with a bit for each line.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import and_
from typing import NamedTuple

from game.generate import figures
from game.generate.dice import Dice
from game.solver.positions import Sweep
from game.solver.trails import CellBits

SPARE_BUNCHES = 2  # on top of one for each shot. Any more would clutter the board
SHORT_LIST = 4  # a bunch is drawn from this many of those that rule out the most lines


class Bunch(NamedTuple):
    cells: int
    footprint: int  # its cells, and those beside them
    takers: int  # the lines that take all of it


def every_bunch(bits: CellBits, sweeps: list[Sweep], crowded: int) -> list[Bunch]:
    """Each figure of berries, at each place on the board that is not `crowded`."""
    takers = {}
    for cell in product(range(figures.ROWS), range(figures.COLUMNS)):
        if not (bit := bits.of([cell])) & crowded:
            takers[cell] = sum(
                1 << index for index, sweep in enumerate(sweeps) if sweep.cells & bit
            )

    bunches = []
    for figure in figures.BERRIES:
        shape = figures.placed(figure, 0, 0)
        for top, left in product(range(figures.ROWS), range(figures.COLUMNS)):
            place = [(top + row, left + column) for row, column in shape]
            if lines := reduce(and_, [takers.get(cell, 0) for cell in place]):
                cells = bits.of(place)
                bunches.append(Bunch(cells, bits.around(cells), lines))
    return bunches


def hang(
    dice: Dice, solution: Sweep, rivals: int, bunches: list[Bunch], skip: int
) -> Iterator[int]:
    """One try at berries that the solution takes, and that each of the `rivals` misses some of.

    Each shot has a bunch along its flight, as a clue, except that the one at the index `skip`
    takes no berry at all. A spare bunch may need several shots, so not every bunch is a clue.
    """
    bunches = [bunch for bunch in bunches if bunch.cells & solution.cells == bunch.cells]
    swept, forbidden, by_shot = 0, 0, []
    for index, flight in enumerate(solution.flights):
        if index == skip:
            forbidden = flight.cells & ~swept
        else:
            outside, new = ~flight.cells | forbidden, ~swept
            by_shot.append([b for b in bunches if not b.cells & outside and b.cells & new])
        swept |= flight.cells

    berries = blocked = 0
    spares = [[bunch for bunch in bunches if not bunch.cells & forbidden]] * SPARE_BUNCHES
    for count, along in enumerate(dice.shuffled(by_shot) + spares, 1):
        free = [bunch for bunch in along if not bunch.cells & blocked]
        if not free:
            return
        free.sort(key=lambda bunch: (rivals & bunch.takers).bit_count())
        bunch = dice.choice(free[:SHORT_LIST])
        berries |= bunch.cells
        blocked |= bunch.footprint
        rivals &= bunch.takers
        if not rivals and count >= len(by_shot):
            yield berries
