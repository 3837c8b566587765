"""What stands or drifts in the field: edges, tiles, the net, the owl and things that fall."""

from collections.abc import Iterator
from math import ceil, pi, sin

from game.physics import Cell
from game.physics.arena import OWL_RADIUS
from game.rules import World
from game.rules.events import Event, TileEvent
from game.rules.tuning import DROP_RADIUS, TICK
from game.ui.stage.aim import Point
from game.ui.stage.sheet import sheet
from game.ui.stage.stamps import Stamps, stamp
from game.ui.style import INK, WOOD

RAIL = 8.0  # screen px
HALO = (255, 236, 140)
PULSE = 0.16  # s
SWELL = 0.18  # of a tile's side
NET_WIDTH = 48  # px
OWL_WIDTH = OWL_RADIUS * 96 / 28
WING_BEAT = 0.22  # s


def edges(world: World, unit: float) -> Iterator[bytes]:
    """A rail just outside each edge that a bear bounces off. `unit` is one screen pixel."""
    width, height, rail = world.arena.width, world.arena.height, RAIL * unit
    rails = [(x, height / 2, rail, height + 2 * rail) for x in (-rail / 2, width + rail / 2)]
    levels = [height + rail / 2, -rail / 2] if world.arena.solid_floor else [height + rail / 2]
    rails += [(width / 2, y, width + 2 * rail, rail) for y in levels]
    for tint, inset in (INK, 0), (WOOD, 4 * unit):
        for x, y, across, up in rails:
            yield stamp("solid", x, y, across - inset, up - inset, tint=tint)


class Map:
    """The tiles. They go to the graphics card again only when one of them changes."""

    def __init__(self, world: World, stamps: Stamps) -> None:
        self._world, self._stamps = world, stamps
        self._tiles = {cell: self._tile(cell) for cell in world.layout.tiles if cell in world.grid}
        self._struck: dict[Cell, float] = {}  # and when
        stamps.show(self._tiles.values())

    def react(self, happened: list[Event], now: float) -> set[Cell]:
        """Returns the cells that were struck."""
        cells = {event.cell for event in happened if isinstance(event, TileEvent)}
        for cell in cells:
            if cell in self._world.grid:
                self._tiles[cell], self._struck[cell] = self._tile(cell), now
            else:
                del self._tiles[cell]
        if cells:
            self._stamps.show(self._tiles.values())
        return cells

    def accents(self, now: float, target: Point | None, lively: bool) -> Iterator[bytes]:
        """The prize that is aimed at glows, and a tile that was struck swells for a moment."""
        grid = self._world.grid
        if target and (cell := grid.cell_at(*target)) in self._tiles:
            yield stamp("effects/dot", *target, grid.size * 1.6, tint=HALO)
            yield self._tiles[cell]
        self._struck = {cell: then for cell, then in self._struck.items() if now - then < PULSE}
        for cell, then in self._struck.items():
            if lively and cell in self._tiles:
                yield self._tile(cell, 1 + SWELL * sin(pi * (now - then) / PULSE))

    def _tile(self, cell: Cell, scale: float = 1) -> bytes:
        """A damaged tile uses its own cracked pictures, NAME-1 and NAME-2, if it has any."""
        world, overlay = self._world, None
        kind = world.layout.tiles[cell]
        picture = f"tiles/{kind.name}"
        if damage := world.prizes.damage.get(cell):
            cracked = f"{picture}-{1 if damage < kind.hits / 2 else 2}"
            if cracked in sheet().numbers:
                picture = cracked
            else:
                overlay = "tiles/crack"
        return stamp(picture, *world.grid.centre(cell), world.grid.size * scale, overlay=overlay)


def net(world: World) -> Iterator[bytes]:
    if world.arena.net:
        count = ceil(world.arena.width / NET_WIDTH)
        width = world.arena.width / count
        for index in range(count):
            yield stamp("effects/net", (index + 0.5) * width, width / 4, width)


def owl(world: World, now: float) -> Iterator[bytes]:
    if world.arena.owl:
        wings = "down" if now // WING_BEAT % 2 else "up"
        yield stamp(f"owl/{wings}", *world.arena.owl, OWL_WIDTH)


def drops(world: World, lively: bool) -> Iterator[bytes]:
    """Fruit has a halo, so that it is not taken for a tile that is still on the map."""
    size = 2.3 * DROP_RADIUS
    for x, y, cell, pickup in world.drops if world.status == "playing" else ():
        swing = 14 * sin(world.tick * TICK * 6 + cell[1]) * lively
        if pickup:
            yield stamp(f"pickups/{pickup}", x, y, size, angle=swing)
        else:
            yield stamp("effects/dot", x, y, size * 1.6, tint=HALO, alpha=0.85)
            yield stamp(f"tiles/{world.layout.tiles[cell].name}", x, y, size, angle=swing)
