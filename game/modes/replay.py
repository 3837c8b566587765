"""Watching the solver's win: a player that reads its commands from a list."""

from collections.abc import Sequence

from game.modes.attempt import Attempt, Player
from game.modes.puzzle import Puzzle
from game.rules import STILL, Command


def replaying(commands: Sequence[Command]) -> Player:
    return lambda world: commands[world.tick] if world.tick < len(commands) else STILL


class Replay(Attempt):
    ripening = False  # the solver proved its win with none, and a falling prize could spoil it
    greeting = "The solver is playing. Fast-forward works here too."

    def heading(self) -> str:
        return "That's one way!"


class PuzzleReplay(Replay, Puzzle):
    """It shows what a puzzle shows, such as the shots that are left."""
