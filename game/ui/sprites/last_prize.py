"""The last prize's moment: it glows, time slows as a bear nears it, and it goes out in glory."""

from collections.abc import Iterator
from math import dist

from game.physics import Cell
from game.rules import World
from game.ui.pictures import Picture, picture
from game.ui.sprites.tiles import tile_texture
from game.ui.style import GOLD

CLOSE = 2.2  # cells, and the bear's radius
SLOW_MOTION = 0.3  # of the pace
GLORY = 1.4  # s after the win


class LastPrize:
    def __init__(self, world: World) -> None:
        self._world = world
        self._cell: Cell | None = None

    def look(self) -> None:
        """Call it after each frame's ticks."""
        world = self._world
        if world.prizes_left == 1 and not self._cell and len(world.layout.prizes) > 1:
            self._cell = next((cell for cell in world.layout.prizes if cell in world.grid), None)

    def taken_at(self, cell: Cell) -> None:
        self._cell = cell

    @property
    def pace(self) -> float:
        """Slow while a bear is close to it and closing."""
        world = self._world
        if not self._cell or self._cell not in world.grid:
            return 1.0
        x, y = world.grid.centre(self._cell)
        for bear in world.bears:
            closing = (x - bear.x) * bear.vx + (y - bear.y) * bear.vy > 0
            if closing and dist((x, y), (bear.x, bear.y)) < CLOSE * world.grid.size + bear.radius:
                return SLOW_MOTION
        return 1.0

    def pictures(self, now: float, since_end: float, motion: bool) -> Iterator[Picture]:
        world = self._world
        if not self._cell:
            return
        place, side = world.grid.centre(self._cell), world.grid.size
        if self._cell in world.grid:
            yield picture("effects/rays", *place, side * 2.4, GOLD, 25 * now * motion)
        elif world.status == "won" and since_end < GLORY:
            share = since_end / GLORY
            growth = 1 + 1.6 * (1 - (1 - share) ** 3) * motion
            alpha = round(255 * min(3 - 3 * share, 1))
            yield picture(
                "effects/rays", *place, side * 3 * growth, (*GOLD, alpha), 60 * now * motion
            )
            texture = tile_texture(world.layout.tiles[self._cell])
            yield Picture(texture, *place, side * growth, side * growth, (255, 255, 255, alpha))
