"""A World as pictures and sounds."""

from collections.abc import Callable
from itertools import chain

from arcade.types import LBWH, Rect

from game.modes.clock import LONGEST_FRAME, Clock
from game.rules import Command, World, events
from game.ui.stage import guides, scenery
from game.ui.stage.aim import Aim, Point
from game.ui.stage.bears import Bears
from game.ui.stage.effects import Effects
from game.ui.stage.mushroom import Mushroom
from game.ui.stage.sounds import sounds_of
from game.ui.stage.stamps import Stamps

MIDDLE = LBWH(160, 0, 960, 720)  # of the 1280×720 screen, between the two margins of the HUD
CELEBRATION = 1.6  # s
FIREWORK_EVERY = 0.16  # s
MOST_EVENTS = 200  # a frame that get an effect: more could not be seen or heard
MOST_TRAILS = 4  # bears that leave sparks with the rocket


class Stage:
    """The field is scaled to fit `area`, and stands on its bottom. The backdrop is the screen's.

    To show a level standing still, make a Stage and `draw` it. To play it, `update` it as well.
    """

    def __init__(
        self, world: World, area: Rect = MIDDLE, play_sound: Callable[[str], object] | None = None
    ) -> None:
        self.aim_reach = 0.0  # field heights of aim line
        self.lively = True  # False for reduced motion
        self.shows_zones = False  # the fan of all four shots
        self.pointer: float | None = None  # draws the mushroom here, ahead of the next tick
        self.area, self.play_sound = area, play_sound
        self.bears = Bears()
        self._tiles, self._guides, self._movers = Stamps(), Stamps(), Stamps()
        self.show(world)

    def show(self, world: World) -> None:
        """Start afresh with another world."""
        self.world, self.clock, self.aim = world, Clock(), Aim()
        arena, area = world.arena, self.area
        floor = scenery.RAIL if arena.solid_floor else 0
        self.scale = min(area.width / arena.width, (area.height - floor) / arena.height)
        width, height = arena.width * self.scale, arena.height * self.scale
        self.rect = LBWH(area.x - width / 2, area.bottom + floor, width, height)
        self.since_end = 0.0  # s since the win or the loss
        self.effects, self._mushroom = Effects(world, 1 / self.scale), Mushroom()
        self._cap_before, self._now = arena.cap.x, 0.0
        self.celebration = CELEBRATION  # s of fireworks after a win
        self._map = scenery.Map(world, self._tiles)
        self._edges = b"".join(scenery.edges(world, 1 / self.scale))
        self.bears.forget()

    def to_field(self, x: float, y: float) -> Point:
        return (x - self.rect.left) / self.scale, (y - self.rect.bottom) / self.scale

    def to_screen(self, x: float, y: float) -> Point:
        return self.rect.left + x * self.scale, self.rect.bottom + y * self.scale

    def update(
        self, seconds: float, pilot: Callable[[], Command], pace: float = 1.0
    ) -> list[events.Event]:
        """Play the ticks that a frame of `seconds` holds, asking `pilot` for each command."""
        happened: list[events.Event] = []
        world = self.world
        for _ in self.clock.ticks(seconds, pace if world.status == "playing" else 0):
            command = pilot()
            self.bears.remember(world)
            self._cap_before = world.arena.cap.x
            happened += world.step(command)
        self.effects.lively = self.lively
        self._react(happened)
        self._animate(min(seconds, LONGEST_FRAME))
        return happened

    def draw(self, signs: Callable[[], object] | None = None) -> None:
        """`signs` are drawn over the map and under all that moves. Nothing ever hides a bear."""
        world, unit = self.world, 1 / self.scale
        cap_x = self.cap_x
        slide = cap_x - world.arena.cap.x
        self.aim.update(world, self.aim_reach)
        lit, target = (shot.zone, shot.target) if (shot := self.aim.shot) else (None, None)
        self._guides.show(
            chain(
                [self._edges],
                self._map.accents(self._now, target, self.lively),
                guides.fan(world, lit, slide, unit) if self.shows_zones else (),
                guides.aim_line(self.aim, unit),
            )
        )
        self._movers.show(
            chain(
                scenery.net(world),
                self._mushroom.stamps(world, cap_x, lit) if world.level.mushroom else (),
                self.effects.stamps(),
                scenery.drops(world, self.lively),
                scenery.owl(world, self._now * self.lively),
            )
        )
        if world.status == "won":
            self.bears.dance(world, self.since_end, self.lively)
        else:
            self.bears.hand_off(world, self.clock.owed, slide)
        placement = self.rect.left, self.rect.bottom, self.scale
        self._tiles.draw(placement)
        self._guides.draw(placement)
        if signs:
            signs()
        self._movers.draw(placement)
        self.bears.draw(placement)

    @property
    def cap_x(self) -> float:
        """Where the mushroom is drawn."""
        arena = self.world.arena
        if self.pointer is None:
            return self._cap_before + (arena.cap.x - self._cap_before) * self.clock.owed
        return min(max(self.pointer, arena.cap.width / 2), arena.width - arena.cap.width / 2)

    def _react(self, happened: list[events.Event]) -> None:
        if not happened:
            return
        self.aim.forget()
        list(self._map.react(happened, self._now))
        happened = happened[-MOST_EVENTS:]
        for event in happened:
            self.bears.react(event)
            self.effects.react(event)
            if self.lively:
                self._mushroom.react(event)
        if self.play_sound:
            for name in {name for event in happened for name in sounds_of(event)}:
                self.play_sound(name)

    def _animate(self, seconds: float) -> None:
        world = self.world
        self._now += seconds
        self.bears.update(seconds, stirred=self._cap_before != world.arena.cap.x)
        self.effects.update(seconds)
        self._mushroom.update(seconds)
        if world.status != "playing":
            fireworks = self.since_end // FIREWORK_EVERY
            self.since_end += seconds
            due = self.since_end // FIREWORK_EVERY > fireworks and self.since_end < self.celebration
            if due and world.status == "won":
                self.effects.celebrate()
        elif "rocket" in world.timers.effects:
            for bear in world.bears[:MOST_TRAILS]:
                self.effects.trail(bear.x, bear.y, bear.radius)
