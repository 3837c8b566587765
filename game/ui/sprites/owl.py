"""The owl's moods. One that is a prize winces at each hit, and flies away when it is beaten."""

from collections.abc import Iterator
from math import inf, sin

from game.physics import Point
from game.rules import World, events
from game.ui.sprites import scenery
from game.ui.widgets.pictures import Picture

WINCES_FOR = 0.6  # s
SHAKE = 24.0  # degrees
SHAKE_RATE = 30.0  # radians a second
FLEES_FOR = 1.5  # s
FLEEING_SPIN = 720.0  # degrees a second, once it is beaten


class OwlSprites:
    def __init__(self, world: World) -> None:
        self._world = world
        self._since_hit = inf  # s
        self._beaten_at: Point | None = None

    def react(self, event: events.Event) -> None:
        if isinstance(event, events.OwlHurt):
            self._since_hit = 0.0
            if not event.hits_left:
                self._beaten_at = event.x, event.y

    def update(self, seconds: float) -> None:
        self._since_hit += seconds

    def pictures(self, now: float, motion: bool) -> Iterator[Picture]:
        world, age = self._world, self._since_hit
        place, hits = world.arena.owl, world.prizes.owl_hits
        if self._beaten_at:
            if age < FLEES_FOR:
                x, y = self._beaten_at
                y += motion * world.arena.height * (age / FLEES_FOR) ** 2
                yield from scenery.owl((x, y), now, face="ouch", angle=motion * FLEEING_SPIN * age)
        elif age < WINCES_FOR:
            angle = motion * SHAKE * (1 - age / WINCES_FOR) * sin(SHAKE_RATE * age)
            yield from scenery.owl(place, now, hits, "ouch", angle)
        else:
            yield from scenery.owl(place, now, hits, "tired" if world.prizes.owl_is_tired else "")
