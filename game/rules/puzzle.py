"""A level with `shots`: the bear can't be missed, and waits where it lands for the next choice."""

from game.rules import serving
from game.rules.bear import Bear
from game.rules.events import Landed
from game.rules.state import State


def places(state: State) -> dict[int, float]:
    """The zones that can take the next shot, and where the mushroom goes for each."""
    waiting = state.mushroom.waiting
    if not (state.shots_left and waiting and state.status == "playing"):
        return {}
    return state.mushroom.places_under(waiting[0].x)


def shoot(state: State, zone: int) -> None:
    """A zone that is not among the `places` does nothing."""
    allowed = places(state)
    if zone in allowed:
        state.shots_left -= 1
        state.mushroom.move_to(allowed[zone])
        serving.release(state, state.mushroom.waiting[0], zone)


def land(state: State, bear: Bear) -> None:
    bear.halt()
    state.mushroom.move_to(bear.x)
    serving.stick(state, bear)
    state.events.append(Landed(bear.x, bear.y, bear.number))
