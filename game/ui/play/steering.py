"""From the pointer, keys and stick to one Command a tick. The last one touched is in charge."""

from math import copysign

from game.rules import Command, World
from game.ui.play.controls import SIDES, Controls

TOP_SPEED = 1.1  # field widths a second
CREEP = 0.14  # s at the start of a press, in which the mushroom covers one zone of its cap
SPEED_UP = 0.08  # s from creeping to top speed
SHORTEST_TAP = 0.04  # s: a quicker press, even within one frame, counts as this long
TURN = 0.012  # field widths that the pointer must come back to change the side of the serve
REJOIN = 0.5  # the share of each move of the pointer that closes the gap left by a pause


class Steering(Controls):
    is_in_real_time = True

    def __init__(self) -> None:
        self.side = 1
        self._held: list[int] = []  # directions, with the latest last
        self._direction = 0
        self._pressed_for = 0.0  # s
        self._stick = 0.0
        self._pointer = 0.0
        self._gap: float | None = 0.0  # from the pointer to the mushroom; None after a pause
        self._furthest: float | None = None  # that the pointer has gone towards `side`
        self._serve = False

    def point(self, x: float, y: float, world: World) -> None:
        """After a pause the mushroom carries on from its place, and drifts back to the pointer."""
        if self._gap is None:
            self._gap = world.mushroom.x - x
        else:
            closed = min(abs(self._gap), REJOIN * abs(x - self._pointer))
            self._gap -= copysign(closed, self._gap)
        self._pointer, self.mushroom_x, self._direction = x, x + self._gap, 0

        gain = 0 if self._furthest is None else (x - self._furthest) * self.side
        if gain < -TURN * world.arena.width:
            self.side, self._furthest = -self.side, x
        elif gain >= 0:
            self._furthest = x

    def click(self, x: float, y: float, world: World) -> bool:
        self.point(x, y, world)
        return self.press("confirm", world)

    def press(self, action: str, world: World) -> bool:
        if action in SIDES:
            self._held.append(SIDES[action])
            self._start(SIDES[action])
        elif action == "confirm":
            self._serve = True
        return action in (*SIDES, "confirm")

    def release(self, action: str) -> None:
        if (direction := SIDES.get(action)) in self._held:
            self._held.remove(direction)
        if self._held and self._held[-1] != self._direction:
            self._start(self._held[-1])

    def tilt(self, x: float, y: float) -> None:
        """Squaring it gives fine control near the middle."""
        self._stick = x * abs(x)
        if x:
            self._take_over(1 if x > 0 else -1)

    def release_all(self) -> None:
        self._held, self._direction, self._stick, self._serve = [], 0, 0.0, False
        self._gap = self._furthest = self.mushroom_x = None

    def command(self, world: World, seconds: float) -> Command:
        """The mushroom is as quick at any game speed, since `seconds` are the player's."""
        serve, self._serve = self._serve, False
        if self.mushroom_x is not None:
            return Command(self.mushroom_x, serve, self.side)
        mushroom, top = world.mushroom, TOP_SPEED * world.arena.width
        zone_width = mushroom.width / max(len(mushroom.slopes), 1)
        speed = self._key_speed(top, zone_width, seconds) or self._stick * top
        return Command(mushroom.x + speed * seconds, serve, self.side)

    def _start(self, direction: int) -> None:
        self._direction, self._pressed_for = direction, 0.0
        self._take_over(direction)

    def _take_over(self, side: int) -> None:
        self.mushroom_x, self._furthest, self.side = None, None, side

    def _key_speed(self, top: float, zone_width: float, seconds: float) -> float:
        if self._direction not in self._held and self._pressed_for >= SHORTEST_TAP:
            self._direction = 0
        creep = min(zone_width / CREEP, top)
        share = min(max((self._pressed_for - CREEP) / SPEED_UP, 0), 1)
        self._pressed_for += seconds
        return self._direction * (creep + (top - creep) * share)
