"""How long the solver may look. It counts ticks, not seconds, so every machine agrees."""

from collections.abc import Iterable, Iterator

from game.rules import Command, World
from game.rules.events import Event

DEFAULT_TICKS = 6_000_000
COAST = Command(most_ticks=12)  # steps this short follow a curved flight closely enough to draw it
LEAP = Command(most_ticks=240)  # for a flight that nobody will see


class OutOfTicks(Exception):
    pass


class Budget:
    """A tick of one bear in the open costs 1. More bears, contacts and events cost more."""

    def __init__(self, ticks: int) -> None:
        self.ticks = self.left = ticks

    @property
    def spent(self) -> int:
        return self.ticks - self.left

    def cut_to(self, ticks: int) -> None:
        """Allow no more than this in all."""
        cut = max(self.ticks - ticks, 0)
        self.ticks -= cut
        self.left -= cut

    def play(self, world: World, commands: Iterable[Command]) -> Iterator[Event]:
        """Step the world, passing on each event in the tick when it happens."""
        arena, step = world.arena, world.step
        cost = tick_cost(world)
        arena.effort = 0
        for command in commands:
            tick = world.tick
            if events := step(command):
                arena.effort += 4 * len(events)
                yield from events
                if world.status != "playing":
                    break
            arena.effort += cost * (world.tick - tick)
            if arena.effort > self.left:
                raise OutOfTicks
        self.left -= arena.effort

    def copy(self, world: World) -> World:
        self.left -= 8 + len(world.bears) + (len(world.grid.rows) + len(world.prizes.damage)) // 16
        return world.copy()


def tick_cost(world: World) -> int:
    return len(world.bears) + 2 * len(world.drops)


def staying_still(world: World, until: int, stride: Command = COAST) -> Iterator[Command]:
    """Commands that leave the mushroom alone up to this tick, in steps no longer than `stride`."""
    while (ticks := until - world.tick) > 0 and world.status == "playing":
        yield stride if ticks >= stride.most_ticks else Command(most_ticks=ticks)
