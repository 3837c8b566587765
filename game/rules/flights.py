"""How a flight begins and ends, and the powers that act between strikes."""

from itertools import cycle

from game.level import BearSpec
from game.level.layout import LANE
from game.level.model import MOST_BEARS
from game.rules import pickups, tuning
from game.rules.bear import Bear, cub_radius
from game.rules.events import Sprang, TwinLeft
from game.rules.state import State


def send_off(state: State, bear: Bear) -> None:
    """A bear has just left the cap: the waiting pickups start, and cubs and twins leave with it."""
    powers, loaded = bear.powers, state.mushroom.loaded
    state.mushroom.loaded = ()
    for pickup in loaded:
        pickups.start(state, pickup)

    fan = cycle(tuning.COMPANION_FAN)
    for _ in range(sum(pickup.cubs for pickup in loaded)):
        if len(state.bears) < MOST_BEARS:
            cub = BearSpec(radius=cub_radius(state.level), colour=tuning.CUB_COLOUR)
            _launch_beside(state, bear, cub, next(fan)).begin_flight(state.tick, ())
    for _ in range(sum(power.twins for power in powers)):
        if len(state.bears) < MOST_BEARS:
            twin = _launch_beside(state, bear, BearSpec(radius=bear.true_radius), next(fan))
            twin.twin_of, twin.colour = bear.number, bear.colour
            twin.begin_flight(state.tick, powers)
            # A twin doesn't get these three, or splitting would beat every other power.
            twin.springs_left = twin.thunder_left = twin.echoes_left = 0


def end(state: State, bear: Bear) -> None:
    """The bear's flight is over, so its twins leave. If it is a twin, it leaves itself."""
    for twin in state.bears:
        if twin.twin_of is not None and bear.number in (twin.number, twin.twin_of):
            state.bears = [other for other in state.bears if other is not twin]
            state.events.append(TwinLeft(twin.x, twin.y, twin.number))


def is_free(bear: Bear) -> bool:
    """Has this flight earned a catch that doesn't count?"""
    return bear.combo * sum(power.luck for power in bear.powers) >= 1


def check_low_bears(state: State) -> None:
    """Just above the mushroom, a bear with a spring left bounces back up, and a twin leaves."""
    for bear in state.bears:
        if bear.vy >= 0 or bear.y - bear.radius > LANE - 1:
            continue
        if bear.springs_left and bear.combo < tuning.SPRING_BELOW:
            bear.springs_left -= 1
            bear.launch(bear.vx, state.mushroom.speed)
            bear.restart_gust_wait(state.tick)
            state.events.append(Sprang(bear.x, bear.y, bear.number))
        elif bear.twin_of is not None:
            end(state, bear)


def _launch_beside(state: State, bear: Bear, spec: BearSpec, turn: float) -> Bear:
    """A new bear leaves from the same place, with `turn` times the sideways speed."""
    radius = min(spec.radius, bear.radius)  # no larger, so that it is sure to have room
    companion = state.add_bear(spec.model_copy(update={"radius": radius}))
    companion.place(bear.x, bear.y)
    companion.launch(turn * (bear.vx or bear.vy / 2), bear.vy)
    return companion
