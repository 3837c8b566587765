"""A puzzle's tree of shots. It is small enough to play out whole, so its solutions are counted."""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from game.level import Level
from game.rules import STILL, TICK_RATE, Command, World
from game.solver.budget import DEFAULT_TICKS, OutOfTicks
from game.solver.positions import Line, Position, Positions, flight_commands

PAUSE = TICK_RATE // 2  # ticks before each shot of a replay, so that it can be followed


class Hint(NamedTuple):
    undo: int  # shots to take back first
    zone: int  # the right shot from there


class Tree:
    """Every line of play that starts with the shots in `trunk`, followed through `Positions`.

    The order makes no difference to the count. But a ten-shot tree is too large to finish, so
    each round follows the most promising line of every length, which finds a solution early.
    """

    def __init__(self, level: Level, ticks: int = DEFAULT_TICKS, trunk: Line = ()) -> None:
        self.positions, self.trunk = Positions(level, ticks), trunk
        self.budget = self.positions.budget
        self.solutions: list[Line] = []
        self.ran_out = False
        # The lines still to be followed: a heap for each length, with the fewest prizes left first.
        self._heaps: list[list[tuple[int, Line, Position]]] = [[] for _ in range(level.shots or 0)]
        self._closest = self.positions.start
        self._add((), self.positions.start)

    @property
    def closest(self) -> World:
        """The world with the fewest prizes left on its map."""
        return self._closest.world

    @property
    def finished(self) -> bool:
        return self.ran_out or not any(self._heaps)

    @property
    def count(self) -> int | None:
        """How many solutions there are; None until every line has been played."""
        return len(self.solutions) if self.finished and not self.ran_out else None

    def grow(self) -> None:
        """One round, which is a few milliseconds' work."""
        try:
            for heap in self._heaps:
                if heap:
                    _, line, position = heappop(heap)
                    for zone, flight in self.positions.flights(position).items():
                        self._add((*line, zone), flight.end)
        except OutOfTicks:
            self.ran_out = True

    def finish(self) -> "Tree":
        while not self.finished:
            self.grow()
        return self

    def hint(self, played: Sequence[int]) -> Hint | None:
        """The way to the nearest solution found, or None if there is none."""
        for kept in range(len(played), -1, -1):
            for line in self.solutions:
                if len(line) > kept and line[:kept] == tuple(played[:kept]):
                    return Hint(len(played) - kept, line[kept])
        return None

    def _add(self, line: Line, position: Position) -> None:
        if line[: len(self.trunk)] != self.trunk[: len(line)]:
            return
        if position.prizes_left < self._closest.prizes_left:
            self._closest = position
        if not position.prizes_left:
            self.solutions.append(line)
        elif len(line) < len(self._heaps):
            heappush(self._heaps[len(line)], (position.prizes_left, line, position))


def after_shot(world: World, zone: int) -> World:
    """A copy of the world, with this shot played to its end."""
    world = world.copy()
    for command in flight_commands(world, zone):
        world.step(command)
    return world


def commands_for(level: Level, line: Line) -> list[Command]:
    """A command for each tick, which plays the line from the start."""
    world, commands = World(level), []
    for zone in line:
        for part in ([STILL] * PAUSE, flight_commands(world, zone, STILL)):
            for command in part:
                world.step(command)
                commands.append(command)
    return commands
