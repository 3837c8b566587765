"""The playground: a toy whose physics can be changed, and bears added, while it runs."""

from random import Random

from game.level import BearSpec
from game.modes.attempt import Attempt
from game.rules import Command, playground

TRIES = 50  # to find room for a bear that is added anywhere
THROW = 0.25  # field widths a second, at most
READ_EVERY = 24  # ticks: figures that changed every frame could not be read


class Playground(Attempt):
    keeps_records = False
    endless_lives = True
    greeting = "Click in the field to add a bear."

    def begin(self) -> None:
        super().begin()
        self.physics: dict[str, float] = {
            name: getattr(self.level, name) for name in ("gravity", "damping", "restitution")
        }
        self._random = Random()
        self._read_at = -READ_EVERY

    def hold(self) -> None:
        """Nothing is at stake, so the bears set off at once."""
        while self.world.mushroom.waiting:
            self.world.step(Command(serve=True))

    def tune(self, name: str, value: float) -> None:
        self.physics[name] = value
        playground.tune(self.world, **self.physics)

    def add_bear(self, x: float, y: float) -> bool:
        """Returns whether there was room."""
        spec = BearSpec(radius=self.level.bears[0].radius, colour="random")
        vx, vy = (self._random.uniform(-THROW, THROW) * self.world.arena.width for _ in "xy")
        return playground.drop_in(self.world, spec, x, y, vx, vy)

    def add_bear_anywhere(self) -> bool:
        arena, roll = self.world.arena, self._random.uniform
        places = ((roll(0, arena.width), roll(0.3, 1) * arena.height) for _ in range(TRIES))
        return any(self.add_bear(x, y) for x, y in places)

    def figures(self) -> dict[str, str]:
        if self.world.tick >= self._read_at + READ_EVERY:
            momentum_x, momentum_y = playground.momentum(self.world)
            self._read_at = self.world.tick
            self._figures = {
                "Bears": f"{len(self.world.bears):,}",
                "Energy": _short(playground.energy(self.world)),
                "Momentum x": _short(momentum_x),
                "Momentum y": _short(momentum_y),
            }
        return self._figures


def _short(value: float) -> str:
    return f"{value / 1e6:,.2f} M" if abs(value) >= 1e6 else f"{round(value):,}"
