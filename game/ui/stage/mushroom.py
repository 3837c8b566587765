"""The mushroom: it squashes under a bear, and rocks to the side that was hit."""

from collections.abc import Iterator
from math import atan2, cos, degrees, exp, inf, sin

from game.physics.cap import CAP_BOTTOM, CAP_HEIGHT
from game.physics.zones import SLOPES
from game.rules import World, events
from game.ui.stage.stamps import stamp

STEM_WIDTH, STEM_HEIGHT = 56, 36  # px
SQUASH = 0.3  # of the cap's height
ROCK = 12.0  # px that the cap's rim dips
WOBBLE_RATE = 26.0  # radians a second
WOBBLE_FADE = 7.0  # a second


class Mushroom:
    def __init__(self) -> None:
        self._since_hit = inf
        self._lean = 0.0

    def react(self, event: events.Event) -> None:
        if isinstance(event, events.Caught | events.Served):
            self._since_hit, self._lean = 0.0, SLOPES[event.zone]
        elif isinstance(event, events.PickupTaken | events.PickupEnded | events.FruitCaught):
            self._since_hit, self._lean = 0.0, 0.0

    def update(self, seconds: float) -> None:
        self._since_hit += seconds

    def stamps(self, world: World, x: float, lit: int | None) -> Iterator[bytes]:
        width, squash, tilt = world.arena.cap.width, 0.0, 0.0
        if (age := self._since_hit) < 1:
            strength = exp(-WOBBLE_FADE * age)
            squash = SQUASH * strength * cos(WOBBLE_RATE * age)
            dip = ROCK * self._lean * strength * sin(WOBBLE_RATE * age * 0.7)
            tilt = degrees(atan2(dip, max(width / 2, CAP_HEIGHT)))
        stem = STEM_HEIGHT * (1 - squash / 2)
        yield stamp("mushroom/stem", x, stem / 2, min(STEM_WIDTH, width * 0.8) * (1 + squash), stem)
        height = CAP_HEIGHT * (1 - squash)
        y = CAP_BOTTOM + stem - STEM_HEIGHT + height / 2
        cap = x, y, width + squash * CAP_HEIGHT, height, tilt
        yield stamp("mushroom/cap", *cap, overlay=None if lit is None else f"mushroom/glow-{lit}")
        if "sticky" in world.timers.effects:
            yield stamp("mushroom/sticky", *cap)
