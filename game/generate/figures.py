"""The small pictures that a generated puzzle is arranged from, drawn in map characters.

Any change here changes the puzzle that each seed gives, the daily included.
"""

from game.physics import Cell

Figure = tuple[str, ...]
Sketch = dict[Cell, str]  # the map character of each filled cell

ROWS, COLUMNS = 10, 20  # of the board

STONES: tuple[Figure, ...] = (("##",), ("###",), ("#", "#"), ("##", "#."), (".#.", "###"))

# Small bunches, and strings that lie along the bear's four slopes.
BERRIES: tuple[Figure, ...] = (
    (".b.", "bbb", ".b."),
    (".b.", "b.b", ".b."),
    ("bbb", ".b."),
    ("bb", "bb"),
    ("b.b", ".b."),
    (".b.", "b.b"),
    ("b...", ".b..", "..b.", "...b"),
    ("...b", "..b.", ".b..", "b..."),
    ("b..", ".b.", "..b"),
    ("..b", ".b.", "b.."),
    ("b.", "b.", ".b", ".b"),
    (".b", ".b", "b.", "b."),
    ("bbb",),
    ("b", "b", "b"),
    ("bb",),
    ("b", "b"),
)


def placed(figure: Figure, top: int, left: int) -> Sketch:
    return {
        (top + row, left + column): character
        for row, text in enumerate(figure)
        for column, character in enumerate(text)
        if character != "."
    }


def mirrored(sketch: Sketch) -> Sketch:
    """Its reflection in column 0."""
    return {(row, -column): tile for (row, column), tile in sketch.items()}


def flipped(figure: Figure) -> Figure:
    return tuple(row[::-1] for row in figure)


def map_of(sketch: Sketch) -> list[str]:
    rows = max(row for row, _ in sketch) + 1
    return [
        "".join(sketch.get((row, column), ".") for column in range(COLUMNS)) for row in range(rows)
    ]
