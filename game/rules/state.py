"""All that there is to know about a level being played. The rules are functions that change it."""

from copy import copy
from dataclasses import replace
from functools import cache, partial
from math import inf
from random import Random
from typing import Literal, NamedTuple, Self

from game.level import BearSpec, Effect, Level
from game.level.layout import lay_out, owl_hits
from game.level.placing import starts
from game.physics import Arena, Box, Cap, Cell
from game.rules import tuning
from game.rules.bear import Bear
from game.rules.events import Event
from game.rules.mushroom import Mushroom
from game.rules.prizes import Prizes
from game.rules.reach import unreachable_prizes
from game.rules.timers import Timers


class Drop(NamedTuple):
    """Something that falls for the mushroom to catch."""

    x: float
    y: float
    cell: Cell  # where it fell from
    pickup: Effect | None = None  # None for fruit: the prize of that cell


class State:
    def __init__(self, level: Level, ripening: bool = True, endless_lives: bool = False) -> None:
        self.level = level
        self.is_puzzle = bool(level.shots)
        self.ripening = ripening and level.mushroom is not None and not self.is_puzzle
        self.endless_lives = endless_lives
        self.layout = lay_out(level)  # the tiles at the start; `grid` has those that are left
        self.starts = starts(level, self.layout)
        self.gravity = level.gravity

        self.bears: list[Bear] = []
        self.drops: list[Drop] = []
        self.mushroom = Mushroom.of(level)
        hits, unreachable = owl_hits(level), cache(partial(unreachable_prizes, level))
        self.prizes = Prizes(len(self.layout.prizes) + hits, unreachable, hits)
        self.timers = Timers.of(level)
        self.grid = self.layout.grid.copy()
        self.arena = Arena(
            width=level.field.width,
            height=level.field.height,
            grid=self.grid,
            cap=self.mushroom,
            damping=level.damping,
            restitution=level.restitution,
            bodies_collide=level.bears_collide,
            solid_floor=level.floor == "solid",
        )

        self.status: Literal["playing", "won", "lost"] = "playing"
        self.tick = 0
        self.score = 0
        self.catches = 0
        self.lives = level.lives
        self.lives_lost = 0
        self.shots_left = level.shots or 0  # in a puzzle
        self.events: list[Event] = []  # of the latest tick
        self.most_events = inf  # in a tick. Only a forecast has a limit, to keep its frame short
        self._bears_made = 0
        self._rolls = 0

    @property
    def cap(self) -> Box:
        return self.mushroom.box

    @property
    def prizes_left(self) -> int:
        return self.prizes.left

    @property
    def is_toy(self) -> bool:
        return not (self.layout.prizes or owl_hits(self.level))

    @property
    def par_used(self) -> int:
        """A miss counts towards par as a catch does, since the serve that follows it is a shot."""
        return self.catches + self.lives_lost

    @property
    def within_par(self) -> bool:
        """A serve can be aimed from anywhere, so par forgives only one miss."""
        par = self.level.par
        return par is None or (self.par_used <= par and self.lives_lost <= tuning.MISSES_FORGIVEN)

    def effects_on(self, bear: Bear) -> tuple[Effect, ...]:
        return (*self.timers.effects, *bear.powers)

    def add_bear(self, spec: BearSpec) -> Bear:
        """A new bear, which the caller then places or seats."""
        bear = Bear.from_spec(spec, self._bears_made, self.level, self.gravity)
        bear.restart_gust_wait(self.tick)
        self._bears_made += 1
        self.bears.append(bear)
        return bear

    def remove_tile(self, cell: Cell) -> None:
        self.grid.remove(cell)
        self.prizes.damage.pop(cell, None)

    def catch_everywhere(self) -> None:
        """From now on bears meet a cap as wide as the field, wherever the mushroom is."""
        self.arena.cap = Cap(self.arena.width / 2, self.arena.width, self.level.speed)

    def dice(self) -> Random:
        """A new generator from the level's seed. Only a count is kept, so copies are cheap."""
        self._rolls += 1
        return Random(self.level.seed << 32 | self._rolls)

    def copy(self) -> Self:
        """An independent world that will run exactly as this one does."""
        other = copy(self)
        copies = {bear: bear.copy() for bear in self.bears}
        other.bears = list(copies.values())
        other.drops = self.drops.copy()
        other.mushroom = self.mushroom.copy(copies)
        other.prizes = self.prizes.copy()
        other.timers = self.timers.copy()
        other.grid = self.grid.copy()
        cap = other.mushroom if self.arena.cap is self.mushroom else self.arena.cap
        other.arena = replace(self.arena, grid=other.grid, cap=cap)
        other.events = self.events.copy()
        return other
