"""What each contact that the physics finds means for the game."""

from game.physics import Cell
from game.physics.contacts import Surface
from game.rules import flights, pickups, puzzle, serving, tiles, tuning, wind
from game.rules.bear import Bear
from game.rules.events import BearLost, Bumped, Caught, EdgeHit, FreeCatch, NetUsed, OwlHit
from game.rules.state import State

BOTTOM = Surface.CAP, Surface.FLOOR, Surface.GONE


class Referee:
    """It is called in the middle of a tick, so it notes what must wait for `finish`."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._deflected: list[Bear] = []  # these may now be flying at a slope that no zone gives
        self._launched: list[Bear] = []
        self._gone: list[Bear] = []

    def on_tile(self, bear: Bear, cell: Cell, speed: float, /) -> bool:
        if self.state.layout.tiles[cell].round:
            self._deflected.append(bear)
        return tiles.strike(self.state, bear, cell, speed)

    def on_bump(self, a: Bear, b: Bear, speed: float, /) -> None:
        self._deflected += a, b
        if speed >= tuning.QUIETEST_BOUNCE:
            self.state.events.append(Bumped(a.x, a.y, a.number, b.number, speed))

    def on_scenery(self, bear: Bear, surface: Surface, speed: float, /) -> None:
        state, where = self.state, (bear.x, bear.y, bear.number)
        if bear.twin_of is not None and surface in BOTTOM:
            flights.end(state, bear)
        elif surface is Surface.CAP:
            self._catch(bear)
        elif surface is Surface.GONE:
            flights.end(state, bear)
            self._gone.append(bear)
            state.events.append(BearLost(*where))
        elif surface is Surface.OWL:
            self._deflected.append(bear)
            state.events.append(OwlHit(*where))
            tiles.strike_owl(state, bear)
        elif surface is Surface.FLOOR and state.arena.net:
            state.arena.net = False
            state.events.append(NetUsed(*where))
        else:
            if surface is Surface.CEILING and bear.thunder_left:
                tiles.thunder(state, bear)
            if surface is Surface.SIDE and bear.echoes_left:
                tiles.echo(state, bear)
            if surface is not Surface.SIDE and state.arena.damping < 1:
                self._deflected.append(bear)
            if speed >= tuning.QUIETEST_BOUNCE:
                state.events.append(EdgeHit(*where, speed))

    def finish(self) -> None:
        if not self.state.is_toy:
            for bear in self._deflected:
                wind.steepen(self.state, bear)
        for bear in self._gone:
            self.state.bears.remove(bear)
        for bear in self._launched:
            flights.send_off(self.state, bear)
        self._launched.clear()
        self._deflected.clear()
        self._gone.clear()

    def _catch(self, bear: Bear) -> None:
        state, where = self.state, (bear.x, bear.y, bear.number)
        if bear.perch is not None:
            return  # it was caught earlier in this tick
        flights.end(state, bear)
        if flights.is_free(bear):
            state.events.append(FreeCatch(*where))
        else:
            state.catches += 1
        if state.is_puzzle:
            puzzle.land(state, bear)
            return

        zone = state.mushroom.zone_at(bear.x)
        state.events.append(Caught(*where, zone))
        # A bear that is too big to ride under the map is not held.
        if pickups.is_sticky(state) and 2 * bear.radius <= state.layout.headroom:
            serving.stick(state, bear)
        else:
            bear.begin_flight(state.tick, state.mushroom.powers[zone])
            self._launched.append(bear)
