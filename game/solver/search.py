"""A beam search that widens as it goes, so it finds a win soon and better ones later.

Every line of play waits in a queue with the others that have taken as many catches, the most
promising first. A pass goes from the queue for no catches to the last, and plays on the best line
of each. The rest stay for later passes, so no work is done twice.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from game.level import Level
from game.rules import World
from game.rules.events import Ripened
from game.solver.autopilot import Autopilot, Decision, Run
from game.solver.budget import Budget, OutOfTicks

WIDEST_PASS = 24  # lines from one queue: before any win, a pass widens where it takes no prize
LEAST_PROGRESS = 0.45  # prizes
PATIENCE = 40  # decisions with no progress before a line is given up


class Line(NamedTuple):
    distance: float  # from a win
    ticket: int  # so that equal lines keep their order
    decision: Decision
    stalled: int  # decisions since it made progress


class Search:
    def __init__(self, level: Level, budget: Budget) -> None:
        self.start = World(level, ripening=False)
        self.closest = self.start  # the world with the fewest prizes left
        self.fragile_win: Run | None = None  # the best of those that ripening would spoil
        self._budget = budget
        self._autopilot = Autopilot(budget)
        self._queues: defaultdict[int, list[Line]] = defaultdict(list)  # by catches
        self._fewest_catches: dict[Hashable, int] = {}  # that have led to each situation
        self._tickets = count()

    def wins(self) -> Iterator[Run]:
        """Each takes fewer catches than the last, and wins with ripening on or off."""
        with suppress(OutOfTicks):
            for run in self._all_wins():
                if self._survives_ripening(run):
                    self._autopilot.most_catches = run.world.catches - 1
                    yield run
                elif not self.fragile_win or run.world.catches < self.fragile_win.world.catches:
                    self.fragile_win = run

    def _all_wins(self) -> Iterator[Run]:
        first = self._autopilot.watch(Run(self.start.copy(), [], None))
        if not first:
            return
        yield from self._take_in([first], None)
        yield from self._pass()
        # There are always more places to serve from, but other choices can be used up.
        opens_with_a_serve = bool(first.run.world.mushroom.waiting)
        while self._autopilot.most_catches >= 0 and (self._queues or opens_with_a_serve):
            if opens_with_a_serve:
                yield from self._take_in(self._autopilot.choices(first), None)
            yield from self._pass()

    def _pass(self) -> Iterator[Run]:
        catches = -1
        while later := [each for each in self._queues if each > catches]:
            catches = min(later)
            queue = self._queues[catches]
            has_won = self._autopilot.most_catches < inf
            width = 1 if has_won else min(1 + queue[0].stalled, WIDEST_PASS)
            while queue and width and catches <= self._autopilot.most_catches:
                line = heappop(queue)
                outcomes = list(self._autopilot.choices(line.decision))
                yield from self._take_in(outcomes, line)
                # A serve, a pickup or a free catch leaves the line in this queue, to go again.
                if any(outcome.run.world.catches > catches for outcome in outcomes):
                    width -= 1
            if not queue or catches > self._autopilot.most_catches:
                del self._queues[catches]

    def _take_in(self, outcomes: Iterable[Decision], parent: Line | None) -> Iterator[Run]:
        """Yield the wins, and queue the others that are new."""
        for outcome in outcomes:
            world = outcome.run.world
            if world.prizes_left < self.closest.prizes_left:
                self.closest = world
            if world.status == "won":
                if world.catches <= self._autopilot.most_catches:
                    yield outcome.run
                continue
            situation, distance, stalled = _situation(outcome), _distance(world), 0
            if parent and distance > parent.distance - LEAST_PROGRESS:
                stalled = parent.stalled + 1
            if stalled < PATIENCE and world.catches < self._fewest_catches.get(situation, inf):
                self._fewest_catches[situation] = world.catches
                line = Line(distance, next(self._tickets), outcome, stalled)
                heappush(self._queues[world.catches], line)

    def _survives_ripening(self, run: Run) -> bool:
        """Do the same commands win with ripening on, whatever the level's par?"""
        commands, par = run.all_commands(), None
        while True:
            world = World(self.start.level.model_copy(update={"par": par}))
            events = self._budget.play(world, commands)
            ripened_at = [world.catches for event in events if isinstance(event, Ripened)]
            if world.status != "won" or world.lives_lost:
                return False
            if not ripened_at:
                return True
            par = ripened_at[0]  # the lowest that puts ripening off until a later catch


def _situation(decision: Decision) -> Hashable:
    """Two lines that agree on this are as good as the same."""
    world = decision.run.world
    bears = tuple((round(bear.x), round(bear.y / 50)) for bear in world.bears)
    still_watching = world.tick if decision.landing is None else 0
    pickups = len(world.drops), *world.timers.effects, *world.mushroom.loaded
    cracks = sum(world.prizes.damage.values())
    return hash((*world.grid.rows, bears, pickups, cracks, still_watching))


def _distance(world: World) -> float:
    """Roughly how many prizes there are between this world and a win."""
    broken_logs = len(world.layout.tiles) - sum(map(int.bit_count, world.grid.rows))
    broken_logs -= len(world.layout.prizes) - world.prizes_left
    pickups = *world.timers.effects, *world.mushroom.loaded
    helps = min(len(world.bears), 3) + len(world.drops) + 2 * any(e.grows for e in pickups)
    progress = 0.5 * sum(world.prizes.damage.values()) + 0.6 * broken_logs + 0.4 * helps
    return world.prizes_left - progress + world.tick * 1e-6
