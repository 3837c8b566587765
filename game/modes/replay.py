"""Watching the solver's win: a player that reads its commands from a list."""

from collections.abc import Sequence

from game.level import Level
from game.modes.attempt import Attempt
from game.rules import Command, World


class Replay(Attempt):
    keeps_records = False

    def __init__(self, level: Level, commands: Sequence[Command]) -> None:
        def player(world: World) -> Command:
            return commands[world.tick] if world.tick < len(commands) else Command()

        super().__init__(level, player)

    def new_world(self) -> World:
        return World(self.level, ripening=False)
