"""The last prize's moment: it glows, time slows as a bear nears it, and it swells and fades."""

from collections.abc import Iterator
from math import dist

from game.physics import Cell
from game.rules import World
from game.ui.sprites.tiles import tile_texture
from game.ui.style import GOLD
from game.ui.widgets.pictures import Picture, picture

CLOSE = 2.2  # cells from the prize's centre to the bear's edge
SLOW_MOTION = 0.3  # of the pace
FADES_IN = 1.4  # s after the win
SLOW_TURN, FAST_TURN = 25, 60  # degrees a second, of the rays before and after the win


class LastPrize:
    def __init__(self, world: World) -> None:
        self._world = world
        self._cell: Cell | None = None
        self._turned_for = 0.0  # s

    def update(self, seconds: float) -> None:
        """The rays rest while the bear does, so that a waiting screen is still."""
        world = self._world
        if not world.mushroom.waiting:
            self._turned_for += seconds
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

    def pictures(self, since_end: float, motion: bool) -> Iterator[Picture]:
        world = self._world
        if not self._cell:
            return
        place, side = world.grid.centre(self._cell), world.grid.size
        turned = self._turned_for * motion
        if self._cell in world.grid:
            yield picture("effects/rays", *place, side * 2.4, GOLD, SLOW_TURN * turned)
        elif world.status == "won" and since_end < FADES_IN:
            share = since_end / FADES_IN
            growth = 1 + 1.6 * (1 - (1 - share) ** 3) * motion
            alpha = round(255 * min(3 - 3 * share, 1))
            tint = (*GOLD, alpha)
            yield picture("effects/rays", *place, side * 3 * growth, tint, FAST_TURN * turned)
            texture = tile_texture(world.layout.tiles[self._cell])
            yield Picture(texture, *place, side * growth, side * growth, (255, 255, 255, alpha))
