"""What a puzzle can't have: anything that depends on when the player shoots, or on reflexes."""

from collections.abc import Iterator

from game.level.layout import Layout
from game.level.model import Level


def puzzle_problems(level: Level, layout: Layout) -> Iterator[str]:
    if not level.shots:
        return
    if not level.mushroom:
        yield "shots: a puzzle needs a mushroom to shoot from"
    if len(level.bears) != 1 or level.bears[0].count > 1 or level.bears[0].x is not None:
        yield "shots: a puzzle has one bear, which starts on the mushroom: give it no x, y or count"
    if level.owl:
        yield "shots: a puzzle can't have an owl, since a flight would depend on when you shoot"
    if drops := sorted({tile.character for tile in layout.tiles.values() if tile.drop}):
        yield f'shots: a puzzle has no pickups to catch, but the tile "{drops[0]}" drops one'
    if not layout.prizes:
        yield "shots: a puzzle needs at least one prize"
