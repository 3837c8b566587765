"""A puzzle's tree of shots. It is small enough to play out whole, so its solutions are counted."""

from collections.abc import Iterator, Sequence
from functools import reduce
from heapq import heappop, heappush
from typing import NamedTuple

from game.level import Level
from game.rules import STILL, TICK_RATE, Command, World
from game.solver.budget import DEFAULT_TICKS, Budget, OutOfTicks

PAUSE = TICK_RATE // 2  # ticks before each shot of a replay, so that it can be followed

Line = tuple[int, ...]  # the zone of each shot, from the first


class Hint(NamedTuple):
    undo: int  # shots to take back first
    zone: int  # the right shot from there


class Tree:
    """Every line of play that starts with the shots in `trunk`, tried on copies of the real world.

    The order makes no difference to the count. But a ten-shot tree is too large to finish, so
    each round follows the most promising line of every length, which finds a solution early.
    """

    def __init__(self, level: Level, ticks: int = DEFAULT_TICKS, trunk: Line = ()) -> None:
        self.budget, self.trunk = Budget(ticks), trunk
        self.solutions: list[Line] = []
        self.closest = reduce(after_shot, trunk, World(level))  # with the fewest prizes left
        self.ran_out = False
        # The lines still to be followed: a heap for each length, with the fewest prizes left first.
        self._heaps: list[list[tuple[int, Line, World]]] = [[] for _ in range(level.shots or 0)]
        if self.closest.status == "playing":
            self._heaps[len(trunk)].append((0, trunk, self.closest))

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
                    _, line, world = heappop(heap)
                    for zone in world.choices:
                        self._try(self.budget.copy(world), (*line, zone))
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

    def _try(self, world: World, line: Line) -> None:
        for _ in self.budget.play(world, flight_commands(world, line[-1])):
            pass
        if world.prizes_left < self.closest.prizes_left:
            self.closest = world
        if world.status == "won":
            self.solutions.append(line)
        elif world.status == "playing":
            heappush(self._heaps[len(line)], (world.prizes_left, line, world))


def flight_commands(world: World, zone: int) -> Iterator[Command]:
    """The caller must step the world with each command before it takes the next."""
    yield Command(zone=zone)
    waiting = world.mushroom.waiting
    while not waiting and world.status == "playing":
        yield STILL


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
        for part in ([STILL] * PAUSE, flight_commands(world, zone)):
            for command in part:
                world.step(command)
                commands.append(command)
    return commands
