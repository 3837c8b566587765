"""The wind steepens a flight that is too flat, and brings back a bear that is away too long."""

from math import copysign

from game.physics.cap import CAP_TOP
from game.rules import flights, serving, tuning
from game.rules.bear import Bear
from game.rules.events import BlownHome, Gust
from game.rules.state import State


def steepen(state: State, bear: Bear) -> None:
    """Keep a bear from flying almost level for ever. Gravity does that by itself."""
    least = tuning.FLATTEST_CLIMB * state.level.speed
    if abs(bear.vy) < least and not bear.gravity and bear.perch is None:
        bear.launch(bear.vx, least if bear.vy > 0 else -least)


def blow(state: State) -> None:
    patience = state.timers.patience
    for bear in state.bears:
        due = bear.last_contact + patience * (tuning.GUST_WAIT + bear.gusts * tuning.GUST_REPEAT)
        if state.tick < due or bear.perch is not None or bear.twin_of is not None:
            continue
        if bear.gusts < tuning.MOST_GUSTS or not state.level.mushroom:
            _gust(state, bear)
        else:
            state.events.append(BlownHome(bear.x, bear.y, bear.number))
            flights.end(state, bear)
            serving.seat(state, bear)


def _gust(state: State, bear: Bear) -> None:
    """It blows to where the flight began, so that no flight depends on where the mushroom goes."""
    speed = state.level.speed
    slope = (bear.home_x - bear.x) / max(bear.y - CAP_TOP, bear.radius)
    if bear.gusts:
        slope += state.dice().uniform(-1, 1) * tuning.GUST_SCATTER * bear.gusts
    # Gravity brings a bear down by itself. Adding to that would let it bounce higher than a shot.
    fall = abs(bear.vy) if bear.gravity else speed
    bear.launch(copysign(min(abs(slope), 1.0), slope) * speed, -fall)
    bear.gusts += 1
    state.events.append(Gust(bear.x, bear.y, bear.number))
