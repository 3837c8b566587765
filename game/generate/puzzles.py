"""A puzzle with exactly one solution, from a seed.

First comes the scenery: an idea's figure, and some stones. Playing all its lines of shots shows
which cells each one sweeps. Berries don't change a flight, so bunches of them can then be hung
along one line, and the result graded, again and again without playing any more.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from game.generate import figures
from game.generate.berries import every_bunch, hang
from game.generate.dice import LONGEST_SEED, Dice, pasted_seed, tidy_seed
from game.generate.figures import COLUMNS, ROWS, Figure, Sketch, flipped, placed
from game.generate.ideas import IDEAS, Idea, Solution
from game.level import THEMES, make_level, printable
from game.rules.tuning import GUST_WAIT, TICK_RATE
from game.solver.grading import greed_wins, take_backs
from game.solver.positions import Positions, Sweep

Data = dict[str, Any]

# With these sizes, the bear always comes down on a multiple of 16 px. So a scenery has few flights
# to play, and none meets a tile's corner or a zone's edge, where a rounding error would matter.
BOARD: Data = {
    "field": {"height": 721},
    "speed": 560,
    "mushroom": {"width": 168},
    "bears": [{"radius": 16}],
    "cell": 48,
}
PLACE_DIGITS = 2  # landings that agree to this many decimals are the same place
HASTE = 3  # the scenery is played this many times as fast: the same paths, in fewer ticks

MOST_TURNS = 5  # in any flight of the solution, so that the eye can follow it
# The two-shot player's take-backs, by the number of shots.
TAKE_BACKS = {2: range(1), 3: range(1, 4), 4: range(2, 9), 5: range(5, 21), 6: range(5, 21)}
# A daily's shots and take-backs, from Monday to Sunday.
WEEK = (
    (3, range(1, 2)),
    (3, range(2, 3)),
    (4, range(2, 5)),
    (4, range(5, 7)),
    (5, range(6, 11)),
    (5, range(10, 16)),
    (5, range(15, 21)),
)
TRIES_A_LINE = 10  # at hanging berries along it, before the scenery is given up
MOST_TRIES = 120  # on one scenery


def generate_puzzle(seed: object, shots: int) -> Data:
    """The keys of a level file, for 2 to 6 shots."""
    dice = Dice("puzzle", shots, seed)
    idea, aim = _plan(dice, tidy_seed(seed), shots)
    keys: Data = {
        "name": f"{idea.name} ({printable(tidy_seed(seed))[:LONGEST_SEED]})",
        "hint": idea.hint,
        "theme": dice.choice(THEMES),
        "shots": shots,
        **BOARD,
    }
    level = make_level(keys | {"map": ["b"], "speed": HASTE * BOARD["speed"]})
    allowed = aim
    while True:
        scenery = _scenery(dice, idea)
        solid = {cell: tile for cell, tile in scenery.items() if tile != "b"}
        bare = level.model_copy(update={"map": tuple(figures.map_of(solid))})
        positions = Positions(bare, traced=True, digits=PLACE_DIGITS)
        if berries := _best(_hangings(dice, idea, scenery, positions), positions, aim, allowed):
            hung = dict.fromkeys(positions.bits.cells(berries), "b")
            return keys | {"map": figures.map_of(solid | hung)}
        allowed = TAKE_BACKS[shots]  # rather than keep the player waiting for the exact aim


def _plan(dice: Dice, seed: str, shots: int) -> tuple[Idea, range]:
    """The idea, and the take-backs to aim for. A week of dailies has seven different ideas."""
    with suppress(ValueError):
        day = date.fromisoformat(seed)
        daily_shots, aim = WEEK[day.weekday()]
        if (seed, shots) == (day.isoformat(), daily_shots):
            return _ideas_of_week(day)[day.weekday()], aim
    idea = dice.choice([idea for idea in IDEAS if shots >= idea.fewest_shots])
    # From four shots up, most puzzles would have the fewest take-backs allowed, so aim above that.
    return idea, TAKE_BACKS[shots][1:] if shots >= 4 else TAKE_BACKS[shots]


def _ideas_of_week(day: date) -> list[Idea]:
    dice = Dice("week", day.toordinal() - day.weekday())
    while True:
        ideas = dice.shuffled(IDEAS)
        if all(idea.fewest_shots <= shots for idea, (shots, _) in zip(ideas, WEEK, strict=False)):
            return ideas


def _scenery(dice: Dice, idea: Idea) -> Sketch:
    """The idea's figure is near the middle, and a figure of stones keeps clear of it."""
    while True:
        sketch = _somewhere(dice, dice.choice(idea.figures), margin=4)
        stones = _somewhere(dice, dice.choice(figures.STONES), margin=2)
        if all(abs(a[0] - b[0]) > 2 or abs(a[1] - b[1]) > 2 for a in sketch for b in stones):
            return sketch | stones


def _somewhere(dice: Dice, figure: Figure, margin: int) -> Sketch:
    """It leaves `margin` columns free on each side, and two rows above and below."""
    row = dice.between(2, ROWS - 2 - len(figure))
    column = dice.between(margin, COLUMNS - margin - len(figure[0]))
    return placed(dice.choice([figure, flipped(figure)]), row, column)


def _hangings(dice: Dice, idea: Idea, scenery: Sketch, positions: Positions) -> Iterator[int]:
    """Ways to hang berries, the figure's own among them, that leave exactly one solution."""
    bits = positions.bits
    own_berries = bits.of(cell for cell, tile in scenery.items() if tile == "b")
    winners = [sweep for sweep in positions.sweeps() if not own_berries & ~sweep.cells]
    if HASTE * positions.longest_flight >= GUST_WAIT * TICK_RATE:
        return  # a berry would put off the gust, and so change the flight
    solutions = [i for i, sweep in enumerate(winners) if _is_fit(sweep, idea, positions)]
    if not solutions:
        return
    bunches = dice.shuffled(every_bunch(bits, winners, crowded=bits.around(bits.of(scenery))))
    every_line = (1 << len(winners)) - 1
    for index in (dice.shuffled(solutions) * TRIES_A_LINE)[:MOST_TRIES]:
        skip = dice.between(0, positions.shots - 2) if idea.has_empty_shot else -1
        rivals = every_line & ~(1 << index)
        for berries in hang(dice, winners[index], rivals, bunches, skip):
            yield berries | own_berries


def _is_fit(sweep: Sweep, idea: Idea, positions: Positions) -> bool:
    """Is this line fit to be the solution?"""
    return (
        len(sweep.line) == positions.shots
        and len(set(sweep.line)) > 1
        and all(flight.turns <= MOST_TURNS for flight in sweep.flights)
        and idea.is_shown_by(Solution([positions.start, *(each.end for each in sweep.flights)]))
    )


def _best(hangings: Iterator[int], positions: Positions, aim: range, allowed: range) -> int:
    """The first berries that make a good puzzle with its take-backs in `aim`, or else the nearest.

    It is 0 if none makes a good puzzle whose take-backs are `allowed`.
    """
    first_shots, near_misses = positions.flights(positions.start).values(), {}
    for berries in hangings:
        offers_a_prize = any(flight.cells & berries for flight in first_shots)
        if not offers_a_prize or greed_wins(positions, berries):
            continue
        effort = take_backs(positions, berries, most=allowed[-1])
        if effort in aim:
            return berries
        if effort in allowed:
            near_misses[max(aim[0] - effort, effort - aim[-1])] = berries
    return near_misses[min(near_misses)] if near_misses else 0


def shared_text(seed: str, shots: int) -> str:
    return f"Bear Bounce puzzle, {shots} shots, seed {seed}"


def read_shared(text: str) -> tuple[str, int | None]:
    """The seed and the shots in a friend's `shared_text`. Any other text is a seed by itself."""
    seed, before = pasted_seed(text)
    shots = re.search(r"\b([2-6]) shots$", before)
    return seed, int(shots[1]) if shots else None
