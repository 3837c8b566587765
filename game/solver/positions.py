"""The positions of a puzzle, and the flights between them.

Many lines of shots lead to the same position, so each flight is played once and remembered.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from sys import maxsize
from typing import NamedTuple

from game.level import Level
from game.rules import STILL, Command, World
from game.rules.events import Gust
from game.solver.budget import COAST, DEFAULT_TICKS, Budget, OutOfTicks
from game.solver.trails import CellBits, Trail

LOOKUP_COST = 40  # ticks of the budget for each look at a position's flights, played or not

Line = tuple[int, ...]  # the zone of each shot, from the first


@dataclass(eq=False, slots=True)
class Position:
    """The bear waiting at one place, with certain tiles left."""

    world: World
    prizes_left: int
    gusts: int  # so far. Each gust blows differently, so they are part of the position
    flights: "dict[int, Flight] | None" = None  # by zone, once they have been played


class Flight(NamedTuple):
    end: Position
    turns: int = 0  # times that the bear's vx or vy changes sign
    cells: int = 0  # that it sweeps, as `CellBits`


class Sweep(NamedTuple):
    """A line of shots, with its flights, and all the cells that they sweep."""

    line: Line
    flights: tuple[Flight, ...]
    cells: int


class Positions:
    """Flights are played when they are first asked for. Past `ticks`, that raises `OutOfTicks`.

    Only if they are `traced` do they have their turns and cells. Two landings are the same place
    if they agree to `digits` decimals. By default that is exactly, since for a bear that meets a
    tile dead on its corner, even a rounding error can change the bounce.
    """

    def __init__(
        self, level: Level, ticks: int = DEFAULT_TICKS, traced: bool = False, digits: int = 20
    ) -> None:
        self.budget, self.traced, self._digits = Budget(ticks), traced, digits
        self.shots = level.shots or 0
        self.longest_flight = 0  # ticks, of those played so far
        # With endless shots and a spare prize, these worlds never end. So a position is the same
        # however many shots led to it, and the last flight is played until it is back down.
        world = World(level.model_copy(update={"shots": maxsize}))
        world.step(Command(order=_add_spare_prize))
        self.bits = CellBits(world)
        self._known: dict[Hashable, Position] = {}
        self.start = self._position(world, gusts=0)

    def flights(self, position: Position) -> dict[int, Flight]:
        self.budget.left -= LOOKUP_COST
        if self.budget.left < 0:
            raise OutOfTicks
        if position.flights is None:
            position.flights = {zone: self._fly(position, zone) for zone in position.world.choices}
        return position.flights

    def along(self, line: Line) -> list[Flight]:
        flights = [Flight(self.start)]
        for zone in line:
            flights.append(self.flights(flights[-1].end)[zone])
        return flights[1:]

    def sweeps(self) -> list[Sweep]:
        """Every line, of every length, that takes all the prizes. The shortest come first."""
        winners, sweeps = [], [Sweep((), (), 0)]
        for _ in range(self.shots):
            sweeps = [
                Sweep((*line, zone), (*flights, flight), cells | flight.cells)
                for line, flights, cells in sweeps
                for zone, flight in self.flights(flights[-1].end if line else self.start).items()
            ]
            winners += [sweep for sweep in sweeps if not sweep.flights[-1].end.prizes_left]
        return winners

    def _fly(self, position: Position, zone: int) -> Flight:
        world, trail = self.budget.copy(position.world), Trail()
        commands = flight_commands(world, zone)
        if self.traced:  # a trail is made of straight pieces, so an arc needs one for each tick
            by_tick = flight_commands(world, zone, STILL)
            commands = trail.record(world, by_tick if world.gravity else commands)
        gusts = sum(isinstance(event, Gust) for event in self.budget.play(world, commands))
        self.longest_flight = max(self.longest_flight, world.tick - position.world.tick)
        end = self._position(world, position.gusts + gusts)
        return Flight(end, trail.turns(), self.bits.swept_by(trail)) if self.traced else Flight(end)

    def _position(self, world: World, gusts: int) -> Position:
        x = round(world.bears[0].x, self._digits)
        key = x, tuple(world.grid.rows), frozenset(world.prizes.damage.items()), gusts
        return self._known.setdefault(key, Position(world, world.prizes_left - 1, gusts))


def _add_spare_prize(world: World) -> None:
    world.prizes.left += 1


def flight_commands(world: World, zone: int, wait: Command = COAST) -> Iterator[Command]:
    """The caller must step the world with each command before it takes the next."""
    yield Command(zone=zone)
    waiting = world.mushroom.waiting
    while not waiting and world.status == "playing":
        yield wait
