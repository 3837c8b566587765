"""The small pictures that a generated puzzle is arranged from, drawn in map characters.

Any change here changes the puzzle that each seed gives, the daily included.
"""

from game.physics import Cell

Figure = tuple[str, ...]
Sketch = dict[Cell, str]  # its columns count from the middle one, so the left side's are below 0

# Each has a prize in it.
CENTRES: tuple[Figure, ...] = (
    ("ofo",),
    ("#a#",),
    (".f.", "###"),
    (".f.", ".l.", "###"),
    ("#.#", "#a#"),
    ("#f#", "#.#"),
    (".#.", "###", ".a."),
    (".f.", "f*f", ".f."),
    ("l.l", ".*.", "l.l"),
    ("lll", "l*l", ".#."),
    ("fff", "f*f", "fff"),
    ("#...#", ".#f#."),
    (".###.", "#.a.#"),
    ("o...o", "..a.."),
)

# The figures of a family are the same size, so that two different ones balance each other.
HANGING: tuple[Figure, ...] = (("#", "#", "a"), ("#", "#", "o"), ("#", "l", "f"))
SIDES: tuple[tuple[Figure, ...], ...] = (
    HANGING,
    ((".f.", "###"), (".o.", "###"), ("a.a", "###")),
    (("###", ".f."), ("###", ".o."), ("###", "a.a")),
    (("l*l",), ("#o#",), ("#f#",)),
    ((".f.", "f*f", ".f."), (".#.", "#o#", ".#.")),
    (("f", "l"), ("o", "#"), ("a", "#")),
)

BERRIES: tuple[Figure, ...] = (
    ("bb.bb", "bbbbb", ".bbb.", "..b.."),
    ("..b..", ".b.b.", "b...b", ".b.b.", "..b.."),
    ("b.......b", ".bb...bb.", "...bbb..."),
    ("...bbb...", ".bb...bb.", "b.......b"),
    ("b...b", ".bbb."),
    (".bbb.", "b...b"),
    ("b...b", ".b.b.", "..b.."),
    ("..b..", ".b.b.", "b...b"),
    (".b.", "b.b", ".b."),
    ("bbb", ".b."),
    ("bb", "bb"),
    ("b...", ".b..", "..b.", "...b"),
    ("...b", "..b.", ".b..", "b..."),
    ("b..", ".b.", "..b"),
    ("..b", ".b.", "b.."),
    ("bbb",),
    ("b", "b", "b"),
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
    return {(row, -column): tile for (row, column), tile in sketch.items()}


def map_of(sketch: Sketch) -> list[str]:
    rows, side = max(row for row, _ in sketch) + 1, max(abs(column) for _, column in sketch)
    return [
        "".join(sketch.get((row, column), ".") for column in range(-side, side + 1))
        for row in range(rows)
    ]
