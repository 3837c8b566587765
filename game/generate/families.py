"""The families of expedition level. Each draws a sketch of a map, with the help of dice.

A sketch's keys are (row, x), where x is 0 in the middle column and ±EDGE at the walls. Its values
are map characters, or digits for shades of prize that are chosen later. `size` is from 0 to 4.
"""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

from game.generate.dice import Dice
from game.generate.figures import Sketch, mirrored, placed

EDGE = 11
LOWEST_ROW = 11  # which leaves the player time to follow a bear that bounces off it
SHADES = "123"
HARD = "4"  # a shade that turns into honeypots as levels grow
HIVES_LOST_A_SIZE = 0.1  # the share of a picture's hives that become honeypots


def shade(band: int) -> str:
    return SHADES[band % len(SHADES)]


def picture(rows: tuple[str, ...], dice: Dice, size: int) -> Sketch:
    """One of pictures.py, moved a little and facing either way. Deeper, it has fewer hives."""
    half = len(rows[0]) // 2
    shift = min(EDGE - half, 2)
    sketch = placed(rows, dice.between(0, 1), dice.between(-shift, shift) - half)
    for place, mark in sketch.items():
        if mark == "*" and dice.chance(size * HIVES_LOST_A_SIZE):
            sketch[place] = HARD
    return mirrored(sketch) if dice.chance(0.5) else sketch


def symmetric(draw: Callable[[Dice, int], Sketch], dice: Dice, size: int) -> Sketch:
    """Each function below draws only the right half of its map, which this mirrors."""
    half = {(row, x): mark for (row, x), mark in draw(dice, size).items() if x >= 0}
    return half | mirrored(half)


def gems(dice: Dice, size: int) -> Sketch:
    """Solid shapes in the open, with room to rattle about above them."""
    sketch: Sketch = {}
    large, small = 3 + (size + dice.between(0, 1)) // 4, 1 + (size + dice.between(0, 1)) // 2
    if dice.chance(0.6):
        _gem(sketch, dice, (large + 1, 0), large)
        _gem(sketch, dice, (dice.between(small + 1, 6), large + 4), min(small, 2))
    else:
        _gem(sketch, dice, (dice.between(4, 5), 7), 2 + (size > 1))
        _gem(sketch, dice, (dice.choice([2, 3, 7]), 0), min(small, 2))
    return sketch


def _gem(sketch: Sketch, dice: Dice, centre: tuple[int, int], radius: int) -> None:
    bevel = dice.choice([1, 0.5]) if radius > 1 else 0.4  # 1 makes a diamond, and 0 a square
    for down, across in product(range(-radius, radius + 1), repeat=2):
        near, far = sorted((abs(down), abs(across)))
        ring = int(far + bevel * near + 0.4)
        if ring <= radius:
            hard = ring == 0 or (ring == 1 and radius > 2)
            sketch[centre[0] + down, centre[1] + across] = HARD if hard else shade(ring)


def rooms(dice: Dice, size: int) -> Sketch:
    """A shot through a door rattles round the room, and any other bounces straight back."""
    floor = 6 + (size + dice.between(0, 1)) // 2
    wall, doors = dice.choice(
        [(0, range(4, 9)), (4, (0, 1, 2, 7, 8, 9, 10)), (5, (0, 1, 2, 8, 9, 10))]
    )
    sketch = {(floor, x): "=" for x in range(EDGE + 1) if x not in doors}
    sketch |= {(row, wall): "#" for row in range(floor + 1)}
    striped, top = dice.chance(0.5), dice.between(1, 2)
    for band, x in product(range(2 + (size + 1) // 2), range(EDGE + 1)):
        from_wall = min(abs(x - wall), EDGE + 2 - x)
        if from_wall > 1 + (band > 1) and top + band < floor:
            hard = band == 1 and 3 <= from_wall <= 3 + size // 2
            sketch[top + band, x] = HARD if hard else shade(band if striped else from_wall)
    return sketch | {(floor, x): "b" for x in doors}


def funnel(dice: Dice, size: int) -> Sketch:
    """A bowl that keeps the bear among the prizes, once it is in by the neck or over the rim."""
    neck, bottom = dice.between(2, 3), 7 + size // 2
    rim, side = dice.between(7, 8), dice.choice("#=")
    chevrons = dice.chance(0.5)
    sketch: Sketch = {}
    for x in range(rim + 1):
        slope = bottom - max(x - neck, 0) * 2 // 3
        if x >= neck:
            sketch[slope, x] = side
        top = bottom - x // 2 - 6 if chevrons else 3 - (x + 2) // 4
        for band in range(2 + (size + 1) // 2):
            if 0 <= top + band < slope - 1:
                sketch[top + band, x] = HARD if band == 1 and x % 3 <= size // 2 else shade(band)
    return sketch | {(row, 0): "b" for row in range(bottom - 1, bottom + 1)}


def trick_shots(dice: Dice, size: int) -> Sketch:
    """Shelves that take a shot off the ceiling or a wall, and berries along the cap's slopes."""
    sketch: Sketch = {}
    rise, inwards = dice.between(1, 2), dice.chance(0.5)
    for step in range(5 + size // 2):
        x = step // rise
        sketch[LOWEST_ROW - 1 - step, 7 - x if inwards else 2 + x] = "b"
    middle, outer = dice.choice([(3, 5), (5, 4), (4, 6), (4, 4)])
    for row, centre, half in ((middle, 0, 2 + size // 2), (outer, 9, 2)):
        for x in range(centre - half, centre + half + 1):
            sketch[row, x] = "#" if abs(x - centre) == half else "="
            for height in range(1, min(half + 2 - abs(x - centre), 3 + size // 2, row + 1)):
                hard = height == 1 and abs(x - centre) < half - 1
                sketch[row - height, x] = HARD if hard else shade(height)
    return sketch


def hive_chains(dice: Dice, size: int) -> Sketch:
    """Zigzags of hives in a thick coat. One shot that gets through sets off a whole chain."""
    sketch: Sketch = {}
    height, phase = dice.between(2, 4), dice.between(0, 1)
    gap = dice.choice([3, 4, 5])
    top = dice.between(2, 3)
    coat, lining = dice.shuffled("lf")  # acorns would hide the hives, which are brown too
    for x in range(9 + (size + 1) // 2 + (size > 0)):
        row = top + abs((x + phase * height) % (2 * height) - height)
        if x == gap:
            sketch[row, x] = HARD
            continue
        sketch |= {(row - 1, x): coat, (row, x): "*", (row + 1, x): coat}
        if abs(x - gap) == 1:
            sketch[row, x] = coat
        if size > 0:
            sketch[row + 2, x] = HARD if x % 3 == 0 else lining
        if size > 2:
            sketch[row - 2, x] = lining
    return sketch


def garlands(dice: Dice, size: int) -> Sketch:
    """Strings hung for a bear under gravity, which slows down and lingers among them."""
    sketch: Sketch = {}
    span, sag = dice.choice([(4, 2), (5, 3), (6, 3), (11, 5)])
    shift = dice.choice([0, span])
    for x in range(EDGE + 1 - (size == 0)):
        from_middle = abs((x + shift + span) % (2 * span) - span)
        row = 1 + sag - (sag * from_middle**2 + span**2 // 2) // span**2
        strands = 2 + size // 2
        sketch |= {(row + strand, x): shade(strand) for strand in range(strands)}
        if from_middle == span:
            sketch |= {(above, x): HARD for above in range(row + 1)}
        elif from_middle % 3 == 0:
            sketch |= {(row + strands, x): "b", (row + strands + 1, x): HARD if size % 2 else "b"}
    return sketch


def pinball(dice: Dice, size: int) -> Sketch:
    """Toadstools knock the bear off the cap's slopes, so only the counts tell where it will go."""
    sketch: Sketch = {}
    spacing, rows = dice.choice([4, 6]), 2 + (size + 1) // 2
    shift = dice.choice([0, spacing // 2])
    for row, x in product(range(rows), range(9 + size // 2)):
        peak = abs((x + shift) % spacing - spacing // 2)
        sketch[1 + row + (peak > 1), x] = HARD if row == 1 and peak <= size // 3 else shade(row)
    for x in range(EDGE):
        if (x + shift) % spacing == spacing // 2:
            sketch[rows + 3, x] = "o"
        elif (x + shift) % spacing == 0:
            sketch |= {(rows + 3, x): "b", (rows + 4, x): "b"}
            if spacing > 4:
                sketch[rows + 5, x] = "o"
    return sketch


class Family(NamedTuple):
    draw: Callable[[Dice, int], Sketch]
    nouns: tuple[str, ...]  # for a level's name
    hint: str
    gravity: bool = False


_HALVES = (
    Family(gems, ("glade", "grove", "clearing"), "Get above the prizes, and rattle about."),
    Family(rooms, ("burrow", "cabin", "larder"), "The berries mark the doors."),
    Family(funnel, ("hollow", "dell", "basin"), "Go up the neck, or over the rim."),
    Family(trick_shots, ("ledges", "crags", "shelves"), "Come down on the shelves from above."),
    Family(hive_chains, ("hives", "swarm", "apiary"), "One hive sets off its whole chain."),
    Family(garlands, ("boughs", "vines", "canopy"), "Gravity bends every shot here.", gravity=True),
    Family(pinball, ("thicket", "patch", "bog"), "Toadstools scatter shots: trust the counts."),
)
FAMILIES = [family._replace(draw=partial(symmetric, family.draw)) for family in _HALVES]
