"""Where a level's tiles go, and the faults that only show when its keys are put together."""

import unicodedata
from dataclasses import dataclass, replace

from game.level.kinds import TILES, Tile
from game.level.model import MOST_CELLS, LegendEntry, Level, Owl
from game.physics import Cell, Grid
from game.physics.cap import CAP_TOP

LANE = CAP_TOP + 50  # px: the height that tiles leave free for the mushroom and a waiting bear
OWL: Cell = (-1, -1)  # stands for the owl in a list of prizes, since it has no cell of its own


@dataclass(frozen=True, slots=True)
class Layout:
    tiles: dict[Cell, Tile]
    prizes: list[Cell]
    grid: Grid
    headroom: float  # px from the cap up to the lowest tile, or to the ceiling


def characters(level: Level) -> dict[str, Tile]:
    """What each map character means in this level."""
    built_in = {tile.character: tile for tile in TILES.values()}
    return built_in | {
        character: replace(
            TILES[entry.tile],
            character=character,
            **entry.model_dump(exclude={"tile"}, exclude_none=True),
        )
        for character, entry in level.legend.items()
    }


def map_capacity(level: Level) -> tuple[int, int]:
    """How many rows of tiles, and how many columns, fit in the field."""
    height = level.field.height - (LANE if level.mushroom else 0)
    return int(height // level.cell), int(level.field.width // level.cell)


def lay_out(level: Level) -> Layout:
    meanings = characters(level)
    tiles = {
        (row, column): meanings[character]
        for row, text in enumerate(level.map)
        for column, character in enumerate(text)
        if character in meanings
    }
    rows = max((row + 1 for row, _ in tiles), default=0)
    width = max(map(len, level.map), default=0) * level.cell
    round_cells = frozenset(cell for cell, tile in tiles.items() if tile.round)
    left = (level.field.width - width) / 2
    grid = Grid(left, level.field.height, level.cell, [0] * rows, round_cells)
    grid.fill(tiles)
    prizes = [cell for cell, tile in tiles.items() if tile.prize]
    return Layout(tiles, prizes, grid, level.field.height - rows * level.cell - CAP_TOP)


def owl_height(owl: Owl, layout: Layout) -> float:
    return CAP_TOP + layout.headroom / 2 if owl.y is None else owl.y


def owl_hits(level: Level) -> int:
    """The hits that beat the level's owl, or 0 if it has no owl that is a prize."""
    return (level.owl and level.owl.hits) or 0


def character_problems(level: Level) -> list[str]:
    problems = [
        f"legend.{character}: {cause}"
        for character, entry in level.legend.items()
        if (cause := _legend_problem(entry))
    ]
    known = [".", *characters(level)]
    seen = set(known)
    for row, text in enumerate(level.map, 1):
        # A row longer than any field is refused for that, so its tail needn't be searched.
        for character in sorted(set(text[:MOST_CELLS]) - seen, key=text.index):
            cause = _unknown_tile(character, known)
            problems.append(f"map row {row}, column {text.index(character) + 1}: {cause}")
    return problems


def _unknown_tile(character: str, known: list[str]) -> str:
    """A character that can't be seen is named, with its mend."""
    if character in "\r\n":
        return "a line break is inside the row: give each row its own quotes"
    if character == "\t":
        return "a tab is not a tile: type a dot for each empty cell"
    number = f"U+{ord(character):04X}"
    name = unicodedata.name(character, "control character").lower()
    if character.isspace():
        return f"this is a {name} ({number}): type a dot for an empty cell"
    if unicodedata.category(character) in ("Cc", "Cf", "Mn"):
        return f"there is an invisible {name} ({number}): delete it, or type the row again"
    shown = f'"{character}"' if character.isascii() else f'"{character}" ({number})'
    return (
        f"unknown tile {shown}. The known characters are {' '.join(known[:40])}; legend adds more"
    )


def _legend_problem(entry: LegendEntry) -> str | None:
    tile = TILES[entry.tile]
    if not tile.hits and (entry.hits or entry.points or entry.drop):
        return f"a {tile.name} never breaks, so it takes no hits, points or drop"
    if not tile.bounces and (entry.hits or 1) > 1:
        return f"the bear sails through a {tile.name}, so it takes only one hit"
    return None


def fit_problems(level: Level) -> list[str]:
    rows, columns = map_capacity(level)
    advice = 'A smaller "cell" or a larger "field" makes room'
    problems = [
        f"map row {row} has {len(text)} cells where {columns} fit. {advice}"
        for row, text in enumerate(level.map, 1)
        if len(text) > columns
    ]
    lowest = max((row for row, text in enumerate(level.map, 1) if text.strip(".")), default=0)
    if lowest > rows:
        where = "reaches the mushroom's lane" if level.mushroom else "is below the field"
        problems.append(f"map row {lowest} {where}: {rows} rows fit. {advice}")
    if level.mushroom and level.mushroom.width > level.field.width:
        problems.append(f"mushroom.width: must be no more than the field's {level.field.width:g}")
    if level.owl and (level.owl.y or 0) > level.field.height:
        problems.append(f"owl.y: must be no more than the field's height, {level.field.height:g}")
    return problems
