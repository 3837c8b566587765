"""From the pointer, keys and stick to one Command a tick. The last one touched is in charge."""

from game.rules import Command, World

TOP_SPEED = 1.1  # field widths a second
CREEP = 0.14  # s at the start of a press, in which the mushroom covers a quarter of its cap
SPEED_UP = 0.08  # s from creeping to top speed
SHORTEST_TAP = 0.04  # s: a quicker press, even within one frame, counts as this long
TURN = 0.012  # field widths that the pointer must come back to change the side of the serve


class Steering:
    def __init__(self) -> None:
        self.pointer: float | None = None  # in the field; None while keys or the stick steer
        self.side = 1
        self._held: list[int] = []  # directions, with the latest last
        self._direction = 0
        self._pressed_for = 0.0  # s
        self._stick = 0.0
        self._furthest: float | None = None  # that the pointer has gone towards `side`
        self._serve = False

    def point(self, x: float, field_width: float) -> None:
        self.pointer, self._direction = x, 0
        gain = 0 if self._furthest is None else (x - self._furthest) * self.side
        if gain < -TURN * field_width:
            self.side, self._furthest = -self.side, x
        elif gain >= 0:
            self._furthest = x

    def press(self, direction: int) -> None:
        self._held.append(direction)
        self._start(direction)

    def release(self, direction: int) -> None:
        if direction in self._held:
            self._held.remove(direction)
        if self._held and self._held[-1] != self._direction:
            self._start(self._held[-1])

    def tilt(self, amount: float) -> None:
        """The stick, from -1 to 1. Squaring it gives fine control near the middle."""
        self._stick = amount * abs(amount)
        if amount:
            self._take_over(1 if amount > 0 else -1)

    def serve(self) -> None:
        self._serve = True

    def let_go(self) -> None:
        """No release is reported for a key that was down when the window lost focus."""
        self._held, self._direction, self._stick, self._serve = [], 0, 0.0, False

    def command(self, world: World, seconds: float) -> Command:
        """`seconds` are the player's, so the mushroom is as quick at any game speed."""
        serve, self._serve = self._serve, False
        if self.pointer is not None:
            return Command(self.pointer, serve, self.side)
        top = TOP_SPEED * world.arena.width
        speed = self._key_speed(top, world.arena.cap.width, seconds) or self._stick * top
        return Command(world.arena.cap.x + speed * seconds, serve, self.side)

    def _start(self, direction: int) -> None:
        self._direction, self._pressed_for = direction, 0.0
        self._take_over(direction)

    def _take_over(self, side: int) -> None:
        self.pointer, self._furthest, self.side = None, None, side

    def _key_speed(self, top: float, cap_width: float, seconds: float) -> float:
        if self._direction not in self._held and self._pressed_for >= SHORTEST_TAP:
            self._direction = 0
        creep = min(cap_width / 4 / CREEP, top)
        share = min(max((self._pressed_for - CREEP) / SPEED_UP, 0), 1)
        self._pressed_for += seconds
        return self._direction * (creep + (top - creep) * share)
