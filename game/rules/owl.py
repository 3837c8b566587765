"""The owl flies from wall to wall and back. With `hits` it is a prize too, and it can tire."""

from math import dist, inf

from game.level.layout import owl_height
from game.physics import Point
from game.physics.arena import OWL_RADIUS
from game.physics.body import NOWHERE
from game.physics.cap import CAP_TOP
from game.rules import tuning
from game.rules.state import State
from game.rules.tuning import TICK


def patrol(state: State) -> None:
    """Move the owl to where it is at this tick."""
    owl, prizes, arena = state.level.owl, state.prizes, state.arena
    if not owl:
        return
    span = arena.width - 2 * OWL_RADIUS
    flown = (state.tick * TICK * owl.speed + span) % (2 * span)
    on_patrol = OWL_RADIUS + abs(flown - span), owl_height(owl, state.layout)
    if owl.hits and not prizes.owl_hits:
        arena.owl = None  # it is beaten, and has flown away
    elif not (may_leave_patrol(state) and arena.owl):
        arena.owl = on_patrol
    else:
        goal = _in_the_bears_way(state) if prizes.owl_is_tired else None
        speed = tuning.OWL_SWOOP * (owl.speed + state.level.speed)
        _fly(state, arena.owl, goal or on_patrol, speed * TICK)


def may_leave_patrol(state: State) -> bool:
    """An owl with `hits` can tire once ripening starts. Until then the tick alone places it."""
    return bool(state.prizes.owl_hits and state.prizes.ripe_at)


def _in_the_bears_way(state: State) -> Point | None:
    """The place over or under a flying bear, at a height that every shot passes."""
    rise = state.level.speed**2 / (2 * state.gravity) if state.gravity else inf
    for bear in state.bears:
        if bear.perch is None:
            return bear.x, CAP_TOP + min(state.layout.headroom / 2, rise)
    return None


def _fly(state: State, start: Point, goal: Point, most: float) -> None:
    """Move the owl towards the goal, by `most` pixels at most."""
    (x, y), distance = start, dist(start, goal)
    if distance > most:
        goal = x + (goal[0] - x) * most / distance, y + (goal[1] - y) * most / distance
    state.arena.owl = goal
    if goal[1] != y:
        for bear in state.bears:
            bear.free_space = NOWHERE  # it was measured up to the owl's old height
