"""The owl flies from wall to wall and back, so its place depends on the tick alone."""

from game.physics.arena import OWL_RADIUS
from game.physics.cap import CAP_TOP
from game.rules.state import State
from game.rules.tuning import TICK


def patrol(state: State) -> None:
    if owl := state.level.owl:
        span = state.arena.width - 2 * OWL_RADIUS
        flown = (state.tick * TICK * owl.speed + span) % (2 * span)
        y = CAP_TOP + state.layout.headroom / 2 if owl.y is None else owl.y
        state.arena.owl = OWL_RADIUS + abs(flown - span), y
