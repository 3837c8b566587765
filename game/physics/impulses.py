"""What a contact does to velocity. None of these can add energy.

Each takes a unit normal (nx, ny) that points at the body, away from what it has met.
"""

from math import copysign, degrees

from game.physics.body import Body
from game.physics.sweeps import EPSILON

SHORTEST_HOP = 1 / 30  # s: a bounce that would be over sooner is not made, so bouncing ends
ROLLING_FRICTION = 0.25  # the friction, as a fraction of the force that presses on a surface


def bounce(body: Body, nx: float, ny: float, keep: float, tick: float) -> None:
    """Reflect the body, unless its hop would be so short that it should lie on the surface."""
    speed = -(body.vx * nx + body.vy * ny)
    if is_gentle(speed * keep, -(body.ax * nx + body.ay * ny)):
        lean(body, nx, ny, tick)
    else:
        reflect(body, nx, ny, keep)


def reflect(body: Body, nx: float, ny: float, keep: float) -> None:
    """Turn round the speed into a surface, keeping `keep` of it."""
    change = (1 + keep) * max(0.0, -(body.vx * nx + body.vy * ny))
    body.launch(body.vx + change * nx, body.vy + change * ny)


def collide(a: Body, b: Body, nx: float, ny: float, restitution: float) -> None:
    """Equal and opposite impulses, so that the two part at `restitution` of their closing speed."""
    closing = (b.vx - a.vx) * nx + (b.vy - a.vy) * ny
    if closing > 0:
        impulse = (1 + restitution) * closing / (1 / a.mass + 1 / b.mass)
        a.launch(a.vx + impulse / a.mass * nx, a.vy + impulse / a.mass * ny)
        b.launch(b.vx - impulse / b.mass * nx, b.vy - impulse / b.mass * ny)


def is_gentle(speed: float, pressing: float) -> bool:
    """Would a hop at `speed`, against the acceleration `pressing`, be too short to make?"""
    return pressing > EPSILON and 2 * speed < pressing * SHORTEST_HOP


def lean(body: Body, nx: float, ny: float, tick: float) -> bool:
    """Stop pushing into a surface: roll along it for this tick, or come to rest.

    The support pushes only across the motion, so it does no work. Returns False if the body was
    not pushing into the surface at all.
    """
    pressed = body.ax * nx + body.ay * ny < -EPSILON
    if not pressed and body.vx * nx + body.vy * ny > -EPSILON:
        return False

    tx, ty = ny, -nx
    speed = body.vx * tx + body.vy * ty
    pull = body.gravity * nx
    grip = ROLLING_FRICTION * body.gravity * max(ny, 0.0)
    speed = copysign(max(0.0, abs(speed) - grip * tick), speed)

    # If the body already leans on something else, it can't roll into that.
    way_out = body.ax * tx + (body.ay + body.gravity) * ty
    if speed * way_out < 0:
        speed = 0.0

    body.vx, body.vy = speed * tx, speed * ty
    body.spin = degrees(speed / body.radius)
    if pressed and speed == 0 and (pull * way_out < 0 or abs(pull) <= grip):
        body.halt()
        body.resting = True
    elif pressed and ny > 0:
        body.ax, body.ay = pull * tx, pull * ty
    elif speed:
        body.let_go()
    return True
