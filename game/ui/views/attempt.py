"""One go at a level: a world on a stage, under the player's steering."""

from game.modes.clock import LONGEST_FRAME
from game.rules import Command, World
from game.rules.events import Event
from game.rules.tuning import MOST_LIVES, TICK, TICK_RATE
from game.ui.input.steering import Steering
from game.ui.stage import Stage
from game.ui.views.history import History

TOY_BANNER = 4.0  # s


class Attempt:
    def __init__(self, stage: Stage, steering: Steering, practice: bool) -> None:
        self.stage, self.steering = stage, steering
        self.history = History(stage.world) if practice else None
        # Time waits for the player after a rewind, and before a level that starts in flight.
        self.frozen = not stage.world.waiting and not stage.world.is_toy
        self._served = False

    @property
    def fresh(self) -> bool:
        """There is still time to read the level's name and hint."""
        world = self.stage.world
        return not self._served or (world.is_toy and world.tick < TOY_BANNER * TICK_RATE)

    def update(self, seconds: float, pace: float) -> list[Event]:
        if self.frozen:
            command = self.steering.command(self.stage.world, min(seconds, LONGEST_FRAME))
            self.frozen = not command.serve
            self.stage.pointer = command.x
            self.stage.world.arena.move_cap(self.stage.cap_x)
            return self.stage.update(seconds, Command, pace=0)
        self.stage.pointer = self.steering.pointer
        return self.stage.update(seconds, lambda: self._command(self.stage.world, pace), pace)

    def rewind(self) -> None:
        if self.history and (world := self.history.rewind()):
            self.stage.show(world)
            self.frozen = not world.waiting

    def _command(self, world: World, pace: float) -> Command:
        if self.history:
            world.lives = MOST_LIVES
            self.history.note(world)
        self._served |= len(world.waiting) < len(world.bears)
        return self.steering.command(world, TICK / pace)
