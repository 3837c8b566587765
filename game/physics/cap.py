"""The mushroom's cap, as the physics sees it: a box that slides, and sends bodies back up."""

from dataclasses import dataclass

from game.physics.body import Body
from game.physics.overlap import Box, check_intersect
from game.physics.sweeps import time_to_cover
from game.physics.zones import SLOPES, rebound, zone_at

CAP_BOTTOM = 30.0  # px
CAP_HEIGHT = 40.0  # px
CAP_TOP = CAP_BOTTOM + CAP_HEIGHT
CAP_OVERLAP = 5.0  # px that both boxes are shrunk by, so that a catch looks like a touch
CATCH_LINE = CAP_TOP - 2 * CAP_OVERLAP  # a box must reach below this to meet the cap


@dataclass(slots=True)
class Cap:
    x: float  # of its centre
    width: float  # 0 for no mushroom
    speed: float  # upwards, of every rebound
    slopes: tuple[float, ...] = SLOPES

    @property
    def box(self) -> Box:
        return Box(self.x - self.width / 2, CAP_BOTTOM, self.width, CAP_HEIGHT)

    @property
    def zone_width(self) -> float:
        return self.width / len(self.slopes)

    def meets(self, x: float, y: float, radius: float) -> bool:
        return y - radius < CAP_TOP and check_intersect(
            Box.around(x, y, radius), self.box, CAP_OVERLAP
        )

    def is_near(self, body: Body, time: float) -> bool:
        return self.width > 0 and abs(body.x - self.x) < body.extent(time) + self.width / 2

    def zone_at(self, x: float) -> int:
        return zone_at(x, self.box, self.slopes)

    def rebound(self, x: float) -> tuple[float, float]:
        return rebound(x, self.box, self.speed, self.slopes)

    def zone_offset(self, zone: int) -> float:
        """From the cap's centre to the middle of a zone."""
        return ((zone + 0.5) / len(self.slopes) - 0.5) * self.width


def time_to_land(body: Body) -> float:
    """Seconds until a body comes down to the cap's height, if it meets nothing; or infinity."""
    return time_to_cover(body.y - body.radius - CATCH_LINE, -body.vy, -body.ay)
