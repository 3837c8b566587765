"""Pickups starting and wearing off. One that lasts is in `timers.effects`, for other rules."""

from math import prod

from game.level import Effect
from game.physics.cap import CAP_TOP
from game.rules import tuning
from game.rules.bear import grown_radius
from game.rules.events import PickupEnded, PickupTaken
from game.rules.state import State


def take(state: State, pickup: Effect) -> None:
    state.events.append(PickupTaken(state.mushroom.x, CAP_TOP, pickup))
    if pickup.next_shot:
        state.mushroom.loaded += (pickup,)
    else:
        start(state, pickup)


def start(state: State, pickup: Effect) -> None:
    state.lives = min(state.lives + pickup.lives, tuning.MOST_LIVES)
    if pickup.net and not state.arena.solid_floor:
        state.arena.net = True
    if pickup.cap_scale != 1:  # a new width takes the place of the last
        for effect in [effect for effect in state.timers.effects if effect.cap_scale != 1]:
            state.timers.stop(effect)
    if pickup.seconds:
        state.timers.start(pickup, state.tick)
        _fit_cap(state)


def wear_off(state: State, everything: bool = False) -> None:
    for pickup, end in list(state.timers.effects.items()):
        if everything or state.tick >= end:
            state.timers.stop(pickup)
            state.events.append(PickupEnded(state.mushroom.x, CAP_TOP, pickup))
            _fit_cap(state)


def fit_bears(state: State) -> None:
    """A bear grows only where there is room, so one in a narrow gap waits until it is out."""
    grows = any(effect.grows for effect in state.timers.effects)
    for bear in state.bears:
        radius = grown_radius(bear.true_radius) if grows else bear.true_radius
        may_grow = radius > bear.radius and bear.perch is None
        if radius < bear.radius or (may_grow and state.arena.has_room(bear.x, bear.y, radius)):
            bear.resize(radius)


def is_sticky(state: State) -> bool:
    return any(effect.sticky for effect in state.timers.effects)


def _fit_cap(state: State) -> None:
    if state.level.mushroom:
        scale = prod(effect.cap_scale for effect in state.timers.effects)
        state.mushroom.width = min(state.level.mushroom.width * scale, state.arena.width)
        state.mushroom.move_to(state.mushroom.x)
