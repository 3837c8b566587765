"""A search that finds a win soon, and better ones the longer it goes on.

Each line of play waits in a queue with the others that have taken as many catches, the nearest
to a win first. A pass goes through the queues from no catches upwards, and plays on the best line
of each. The rest stay for later passes, so it is a beam search that widens without starting again.
"""

from collections import defaultdict
from collections.abc import Generator, Hashable, Iterable, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from game.level import Level
from game.level.layout import OWL
from game.rules import World
from game.solver.autopilot import Autopilot, Decision, Run
from game.solver.budget import Budget, OutOfTicks

WIDEST_PASS = 24  # lines tried from one queue. A pass tries more where no progress is being made
RETRIES = 30  # of the best lines are played on after a pass that finds no win
LEAST_PROGRESS = 0.45  # prizes
PATIENCE = 40  # decisions with no progress before a line is given up


class Candidate(NamedTuple):
    """A line of play in a queue. Its fields are in the order that sorts the queue."""

    ripe: bool  # these come last, since ripening may spoil their wins
    distance: float  # from a win
    ticket: int  # so that equal lines keep their order
    decision: Decision
    stalled: int  # decisions since it made progress


class Search:
    def __init__(self, level: Level, budget: Budget) -> None:
        # The search needs to know when ripening would start, but no prize may drop. With no par the
        # wait always runs, and a prize that is marked as unreachable never drops.
        self.start = World(level.model_copy(update={"par": None}))
        every_prize = frozenset([*self.start.layout.prizes, OWL])
        self.start.prizes.unreachable = lambda: every_prize
        self.closest = self.start  # the world with the fewest prizes left
        self.best_win: Run | None = None  # even if ripening would spoil it
        self._budget = budget
        self._autopilot = Autopilot(budget)
        self._queues: defaultdict[int, list[Candidate]] = defaultdict(list)  # by catches
        self._fewest_catches: dict[Hashable, int] = {}  # that have led to each situation
        self._tickets = count()

    def wins(self) -> Iterator[Run]:
        """Each takes fewer catches than the last, and wins with ripening on or off."""
        with suppress(OutOfTicks):
            for run in self._all_wins():
                if not self.best_win or run.world.catches < self.best_win.world.catches:
                    self.best_win = run
                if not _is_ripe(run.world) or self._survives_ripening(run):
                    self._autopilot.most_catches = run.world.catches - 1
                    yield run

    @property
    def _has_won(self) -> bool:
        return self._autopilot.most_catches < inf

    def _all_wins(self) -> Iterator[Run]:
        first = self._autopilot.watch(Run(self.start.copy()))
        if not first:
            return
        yield from self._take_in([first], None)
        # There are always more places to serve from, but other choices can be used up.
        opens_with_a_serve = bool(first.run.world.mushroom.waiting)
        while self._autopilot.most_catches >= 0 and (self._queues or opens_with_a_serve):
            yield from self._pass()
            for _ in range(RETRIES):
                if not self._queues or self._has_won:
                    break
                yield from self._play_on(min(self._queues, key=lambda n: self._queues[n][0]))
            if opens_with_a_serve:
                yield from self._take_in(self._autopilot.outcomes(first), None)

    def _pass(self) -> Iterator[Run]:
        """Play on the best lines of each queue in turn, until one wins."""
        catches = -1
        while later := [each for each in self._queues if each > catches]:
            catches = min(later)
            stalled = self._queues[catches][0].stalled
            width = 1 if self._has_won else min(1 + stalled, WIDEST_PASS)
            while width and catches in self._queues:
                outcomes = yield from self._play_on(catches)
                if any(world.status == "won" for world in outcomes):
                    return
                # After a serve, a pickup or a free catch, the line is in the same queue again.
                if any(world.catches > catches for world in outcomes):
                    width -= 1

    def _play_on(self, catches: int) -> Generator[Run, None, list[World]]:
        """Try each choice in the best line with this many catches. Returns where they lead."""
        line = heappop(self._queues[catches])
        if not self._queues[catches] or catches > self._autopilot.most_catches:
            del self._queues[catches]
        outcomes = list(self._autopilot.outcomes(line.decision))
        yield from self._take_in(outcomes, line)
        return [outcome.run.world for outcome in outcomes]

    def _take_in(self, outcomes: Iterable[Decision], parent: Candidate | None) -> Iterator[Run]:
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
                line = Candidate(_is_ripe(world), distance, next(self._tickets), outcome, stalled)
                heappush(self._queues[world.catches], line)

    def _survives_ripening(self, run: Run) -> bool:
        world = World(self.start.level)
        for _ in self._budget.play(world, run.all_commands()):
            pass
        return world.status == "won" and not world.lives_lost


def _is_ripe(world: World) -> bool:
    """In a level with no par, would a prize have dropped by now?"""
    return world.prizes.ripe_at > 0


def _situation(decision: Decision) -> Hashable:
    """Two lines that agree on this are as good as the same."""
    world = decision.run.world
    bears = tuple((round(bear.x), round(bear.y / 50)) for bear in world.bears)
    still_watching = world.tick if decision.landing is None else 0
    pickups = len(world.drops), *world.timers.effects, *world.mushroom.loaded
    cracks = sum(world.prizes.damage.values()), world.prizes.owl_hits
    return hash((*world.grid.rows, bears, pickups, cracks, still_watching, _is_ripe(world)))


def _distance(world: World) -> float:
    """Roughly how many prizes there are between this world and a win."""
    broken_logs = len(world.layout.tiles) - sum(map(int.bit_count, world.grid.rows))
    broken_logs -= len(world.layout.prizes) - (world.prizes_left - world.prizes.owl_hits)
    pickups = *world.timers.effects, *world.mushroom.loaded
    helps = min(len(world.bears), 3) + len(world.drops) + 2 * any(e.grows for e in pickups)
    progress = 0.5 * sum(world.prizes.damage.values()) + 0.6 * broken_logs + 0.4 * helps
    return world.prizes_left - progress + world.tick * 1e-6
