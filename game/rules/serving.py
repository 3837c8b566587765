"""Bears on the mushroom: waiting, riding along, and being served."""

from itertools import cycle

from game.physics.cap import CAP_TOP
from game.rules import flights, tuning
from game.rules.bear import Bear
from game.rules.events import Served
from game.rules.state import State


def seat(state: State, bear: Bear) -> None:
    """Put a bear on the cap to wait for a serve. In a puzzle it waits in the middle."""
    bear.true_radius = min(bear.true_radius, state.layout.headroom / 2)
    bear.resize(bear.true_radius)
    bear.perch, bear.stuck = 0.0, state.is_puzzle
    bear.set_powers(())
    state.mushroom.waiting.append(bear)
    carry(state)


def stick(state: State, bear: Bear) -> None:
    """Hold a bear where it has landed."""
    mushroom = state.mushroom
    bear.perch, bear.stuck = (bear.x - mushroom.x) / mushroom.width, True
    bear.set_powers(())
    mushroom.waiting.append(bear)


def carry(state: State) -> None:
    """Keep the waiting bears on the cap. The next to be served sits on the side it will go to."""
    mushroom = state.mushroom
    if not mushroom.waiting:
        return
    first_on_the_right = mushroom.zone_offset((len(mushroom.slopes) + 1) // 2) / mushroom.width
    perches = cycle((first_on_the_right, *tuning.QUEUE_PERCHES))
    for bear in mushroom.waiting:
        if not bear.stuck:
            bear.perch = mushroom.side * next(perches)
        x = min(max(_seat_x(state, bear), bear.radius), state.arena.width - bear.radius)
        bear.place(x, CAP_TOP + bear.radius)
        bear.halt()
        bear.angle = 0.0


def serve(state: State) -> None:
    """Release every stuck bear, and the first of the queue."""
    queue = [bear for bear in state.mushroom.waiting if not bear.stuck]
    unstick(state)
    if queue:
        release(state, queue[0], state.mushroom.zone_at(_seat_x(state, queue[0])))


def unstick(state: State) -> None:
    for bear in [bear for bear in state.mushroom.waiting if bear.stuck]:
        release(state, bear, state.mushroom.zone_at(_seat_x(state, bear)))


def release(state: State, bear: Bear, zone: int) -> None:
    mushroom = state.mushroom
    bear.launch(mushroom.slopes[zone] * mushroom.speed, mushroom.speed)
    bear.perch, bear.stuck = None, False
    mushroom.waiting.remove(bear)
    # The timers start afresh at a serve, so a flight is the same however long the bear waited.
    state.timers.next_check = state.tick + tuning.CHECK_EVERY
    state.events.append(Served(bear.x, bear.y, bear.number, zone))
    bear.begin_flight(state.tick, mushroom.powers[zone])
    flights.send_off(state, bear)


def _seat_x(state: State, bear: Bear) -> float:
    return state.mushroom.x + (bear.perch or 0.0) * state.mushroom.width
