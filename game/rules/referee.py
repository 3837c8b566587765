"""What each contact that the physics finds means for the game."""

from typing import TYPE_CHECKING

from game.physics import Cell, zone_at
from game.physics.arena import Surface
from game.rules import serving, tiles, tuning
from game.rules.bear import Bear
from game.rules.events import BearLost, Bumped, Caught, EdgeHit, NetUsed, OwlHit

if TYPE_CHECKING:
    from game.rules.world import World


class Referee:
    """It runs in the middle of a tick, so it notes what must wait for the end."""

    def __init__(self, world: "World") -> None:
        self.world = world
        self.deflected: list[Bear] = []  # may have been knocked off the four slopes
        self.gone: list[Bear] = []

    def on_tile(self, bear: Bear, cell: Cell, speed: float, /) -> bool:
        if self.world.layout.tiles[cell].round:
            self.deflected.append(bear)
        return tiles.strike(self.world, bear, cell, speed)

    def on_bump(self, a: Bear, b: Bear, speed: float, /) -> None:
        self.deflected += a, b
        if speed >= tuning.QUIETEST_BOUNCE:
            self.world.events.append(Bumped(a.x, a.y, a.number, b.number, speed))

    def on_scenery(self, bear: Bear, surface: Surface, speed: float, /) -> None:
        world, where = self.world, (bear.x, bear.y, bear.number)
        if surface is Surface.CAP:
            world.catches += 1
            bear.combo = 0
            bear.note_busy(world.tick)
            world.events.append(Caught(*where, zone_at(bear.x, world.cap)))
            if "sticky" in world.effects:
                serving.stick(world, bear)
        elif surface is Surface.GONE:
            self.gone.append(bear)
            world.events.append(BearLost(*where))
        elif surface is Surface.OWL:
            self.deflected.append(bear)
            world.events.append(OwlHit(*where))
        elif surface is Surface.FLOOR and world.arena.net:
            world.arena.net = False
            world.unsettled = True
            world.events.append(NetUsed(*where))
        else:
            if surface is not Surface.SIDE and world.arena.damping < 1:
                self.deflected.append(bear)
            if speed >= tuning.QUIETEST_BOUNCE:
                world.events.append(EdgeHit(*where, speed))
