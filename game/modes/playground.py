"""The playground: a toy whose physics can be changed, and bears added, while it runs."""

from random import Random

from game.level import BearSpec
from game.modes.attempt import Attempt, ModeButton
from game.rules import Command, World, orders

TRIES = 50  # to find room for a bear that is added anywhere
THROW = 0.25  # field widths a second, at most
READ_EVERY = 24  # ticks: figures that changed every frame could not be read


class Playground(Attempt):
    endless_lives = True
    buttons = (
        ModeButton("Reset", "retry", "icons/rewind"),
        ModeButton("Add bear", "add bear", "icons/paw"),
    )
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
        self.give(orders.tune(**self.physics))

    def add_bear(self, x: float, y: float) -> bool:
        """Returns whether there was room."""
        spec = BearSpec(radius=self.level.bears[0].radius, colour="random")
        vx, vy = (self._random.uniform(-THROW, THROW) * self.world.arena.width for _ in "xy")
        before = len(self.world.bears)
        self.give(orders.drop_in(spec, x, y, vx, vy))
        return len(self.world.bears) > before

    def add_bear_anywhere(self) -> bool:
        arena, roll = self.world.arena, self._random.uniform
        places = ((roll(0, arena.width), roll(0.3, 1) * arena.height) for _ in range(TRIES))
        return any(self.add_bear(x, y) for x, y in places)

    def figures(self) -> dict[str, str]:
        if self.world.tick >= self._read_at + READ_EVERY:
            momentum_x, momentum_y = momentum(self.world)
            self._read_at = self.world.tick
            self._figures = {
                "Bears": f"{len(self.world.bears):,}",
                "Energy": _short(energy(self.world)),
                "Momentum x": _short(momentum_x),
                "Momentum y": _short(momentum_y),
            }
        return self._figures


def energy(world: World) -> float:
    """Kinetic energy plus that of height, which is 0 for a bear on the floor."""
    return sum(
        bear.mass * ((bear.vx**2 + bear.vy**2) / 2 + world.gravity * (bear.y - bear.radius))
        for bear in world.bears
    )


def momentum(world: World) -> tuple[float, float]:
    bears = world.bears
    return sum(bear.mass * bear.vx for bear in bears), sum(bear.mass * bear.vy for bear in bears)


def _short(value: float) -> str:
    return f"{value / 1e6:,.2f} M" if abs(value) >= 1e6 else f"{round(value):,}"
