"""A beam search over catches: each has only four outcomes, and the best few are followed."""

from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count

from game.level import Level
from game.rules import World
from game.solver.autopilot import Autopilot, Decision, Run
from game.solver.budget import Budget, OutOfTicks

FIRST_WIDTH = 2  # lines followed at once; each new attempt follows more
WIDENING = 3
MOST_STRETCH = 24  # times the width that a beam grows to while it takes no prize
PATIENCE = 40  # decisions with no prize before an attempt is given up


class Search:
    def __init__(self, level: Level, ticks: int) -> None:
        self.start = World(level, ripening=False)
        self.autopilot = Autopilot(Budget(ticks))
        self.win: Run | None = None  # with the fewest catches so far
        self.closest = self.start  # the world with the fewest prizes left

    def run(self) -> None:
        """Look until there is a win within par, or the ticks run out."""
        par, width = self.start.level.par, FIRST_WIDTH
        try:
            while not (self.win and (par is None or self.win.world.catches <= par)):
                self._attempt(width)
                if not self.start.level.mushroom or width > 1000:
                    break  # there are no choices, or none that have not been tried
                width *= WIDENING
        except OutOfTicks:
            pass

    def _attempt(self, width: int) -> None:
        first = self.autopilot.watch(Run(self.start.copy(), [], None))
        beam = [first] if first else []
        seen: set[Hashable] = set()
        reserve: list[tuple[float, int, Decision]] = []  # to fall back on if every line dies
        tickets, best, stalled = count(), float("inf"), 0
        while beam and stalled < PATIENCE:
            outcomes = []
            for decision in beam:
                if self._note(decision.run):
                    return
                for outcome in self.autopilot.choices(decision, serves=2 * width + 1):
                    if (key := _situation(outcome)) not in seen and self._may_improve(outcome):
                        seen.add(key)
                        outcomes.append((_distance(outcome.run.world), next(tickets), outcome))
            outcomes.sort()
            stalled += 1
            if outcomes and outcomes[0][0] < best - 0.5:
                best, stalled = outcomes[0][0], 0
            keep = width * min(1 + stalled, MOST_STRETCH)
            for outcome_entry in outcomes[keep : 2 * keep]:
                heappush(reserve, outcome_entry)
            outcomes = outcomes[:keep] or [heappop(reserve) for _ in reserve[:keep]]
            beam = [outcome for _, _, outcome in outcomes]

    def _note(self, run: Run) -> bool:
        if run.world.prizes_left < self.closest.prizes_left:
            self.closest = run.world
        if run.world.status == "won" and (
            not self.win or run.world.catches < self.win.world.catches
        ):
            self.win = run
        return run.world.status == "won"

    def _may_improve(self, outcome: Decision) -> bool:
        return not self.win or outcome.run.world.catches < self.win.world.catches


def _situation(decision: Decision) -> Hashable:
    """Two lines that agree on this are as good as the same."""
    world = decision.run.world
    bears = tuple((round(bear.x), round(bear.y / 50)) for bear in world.bears)
    left_to_watch = world.tick if decision.landing is None else 0
    extras = (
        len(world.drops),
        *world.timers.effects,
        sum(world.prizes.damage.values()),
        left_to_watch,
    )
    return hash((*world.grid.rows, bears, *extras))


def _distance(world: World) -> float:
    """Roughly how many prizes there are between this world and a win."""
    if world.status == "won":
        return -1e9 + world.catches
    broken_logs = len(world.layout.tiles) - sum(map(int.bit_count, world.grid.rows))
    broken_logs -= len(world.layout.prizes) - world.prizes_left
    pickups = *world.timers.effects, *world.mushroom.loaded
    helps = min(len(world.bears), 3) + len(world.drops) + 2 * any(e.grows for e in pickups)
    progress = 0.5 * sum(world.prizes.damage.values()) + 0.6 * broken_logs + 0.4 * helps
    return world.prizes_left - progress + world.tick * 1e-6
