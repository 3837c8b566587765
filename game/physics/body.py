"""A round body, and its flight between contacts."""

from dataclasses import dataclass
from math import copysign, hypot, inf

Point = tuple[float, float]

# The left, bottom, right and top limits for a body's centre.
Limits = tuple[float, float, float, float]
ANYWHERE: Limits = (-inf, -inf, inf, inf)
NOWHERE: Limits = (inf, inf, -inf, -inf)

SLOWEST_TUMBLE = 70.0  # degrees a second, when flying straight up or down
TUMBLE_PER_PIXEL = 0.8  # more degrees for each pixel flown sideways


@dataclass(slots=True, eq=False)
class Body:
    x: float
    y: float
    radius: float
    mass: float
    gravity: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    ax: float = 0.0  # ax and ay are the pull of gravity, less the push of anything that it rolls on
    ay: float = 0.0
    angle: float = 0.0  # degrees, clockwise
    spin: float = 0.0  # degrees a second
    resting: bool = False
    free_space: Limits = NOWHERE  # while its centre is in here it can meet no scenery

    def launch(self, vx: float, vy: float) -> None:
        """Set off at a new velocity, as every bounce does. The body tumbles the way it goes."""
        self.vx, self.vy, self.spin = vx, vy, 0.0
        self.let_go()

    def let_go(self) -> None:
        """Fly freely, keeping any spin. If it still has a support, it meets that again."""
        self.spin = self.spin or copysign(SLOWEST_TUMBLE, self.vx) + TUMBLE_PER_PIXEL * self.vx
        self.ax, self.ay = 0.0, -self.gravity
        self.resting = False

    def halt(self) -> None:
        self.vx = self.vy = self.ax = self.ay = self.spin = 0.0

    def place(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        self.free_space = NOWHERE

    def fly(self, time: float, within: Limits = ANYWHERE) -> bool:
        """Follow the parabola, forwards or back. If it would end outside `within`, return False."""
        vx = self.vx + self.ax * time
        vy = self.vy + self.ay * time
        x = self.x + (self.vx + vx) * 0.5 * time
        y = self.y + (self.vy + vy) * 0.5 * time
        left, bottom, right, top = within
        if left < x < right and bottom < y < top:
            self.x = x
            self.y = y
            self.vx = vx
            self.vy = vy
            self.angle += self.spin * time
            return True
        return False

    def ahead(self, time: float) -> "Body":
        """A copy of the body, as it will be after `time` if it meets nothing."""
        later = Body(self.x, self.y, self.radius, self.mass, 0, self.vx, self.vy, self.ax, self.ay)
        later.fly(time)
        return later

    def extent(self, time: float) -> float:
        """No part of the body gets further than this from its centre in `time`."""
        return self.radius + (hypot(self.vx, self.vy) + self.gravity * time) * time

    def has_free_space(self, extent: float) -> bool:
        """Is everything within `extent` of its centre known to hold no scenery?"""
        left, bottom, right, top = self.free_space
        step = extent - self.radius
        return left + step < self.x < right - step and bottom + step < self.y < top - step
