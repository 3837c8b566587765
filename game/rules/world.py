"""A level being played."""

from copy import copy
from random import Random
from typing import Literal, NamedTuple

from game.level import BearSpec, Level
from game.level.layout import lay_out
from game.level.placing import Start, starts
from game.physics import Arena, Box, Cell, advance
from game.physics.arena import CAP_TOP, OWL_RADIUS
from game.rules import drops, pickups, serving, tuning, wind
from game.rules.bear import Bear
from game.rules.events import Event, LifeLost, Lost, Won
from game.rules.referee import Referee
from game.rules.tuning import BEAT, TICK, TICK_RATE


class Command(NamedTuple):
    """All that a player, or the solver, can do in one tick."""

    x: float | None = None  # where the mushroom's centre goes; None leaves it
    serve: bool = False
    side: int = 0  # -1 serves left and 1 right; 0 serves the way the mushroom last moved


class World:
    """The same level and commands always give the same run."""

    def __init__(self, level: Level, ripening: bool = True) -> None:
        self.level = level
        self.layout = lay_out(level)  # the tiles at the start; `grid` has those that are left
        self.arena = Arena(
            level.field.width,
            level.field.height,
            self.layout.grid.copy(),
            speed=level.speed,
            damping=level.damping,
            restitution=level.restitution,
            bodies_collide=level.bears_collide,
            solid_floor=level.floor == "solid",
            cap_x=level.field.width / 2,
            cap_width=level.mushroom.width if level.mushroom else 0,
        )
        self.grid = self.arena.grid
        self.gravity = level.gravity
        self.is_toy = not self.layout.prizes
        self.ripening = ripening and level.mushroom is not None
        # Ticks to a second of waiting: more where one flight takes longer than a gust's wait.
        flight = 0 if level.gravity else tuning.LONGEST_FLIGHT * level.field.height / level.speed
        self.patience = TICK_RATE * max(1.0, flight / tuning.GUST_WAIT)

        self.status: Literal["playing", "won", "lost"] = "playing"
        self.tick = 0
        self.score = 0
        self.lives = level.lives
        self.lives_lost = 0
        self.catches = 0
        self.prizes_left = len(self.layout.prizes)  # falling fruit included
        self.side = 1

        self.bears: list[Bear] = []
        self.waiting: list[Bear] = []  # those of `bears` that are on the mushroom
        self.drops: list[drops.Drop] = []
        self.damage: dict[Cell, int] = {}  # hits taken by the tiles that are cracked
        self.effects: dict[str, int] = {}  # each pickup at work, and the tick when it ends
        self.events: list[Event] = []  # of the latest tick

        self.dry_ticks = 0  # in flight since a bear last took a prize
        self.ripe_at = 0  # the earliest tick for the next fruit
        self.harvesting = False  # the last few prizes have begun to drop
        self.unsettled = False  # something has gone that a bear may have been resting on
        self._bears_made = 0
        self._rolls = 0
        self._referee = Referee(self)

        self._starts = starts(level, self.layout)
        for start in self._starts:
            self._enter(start)
        if level.owl:
            self._move_owl()

    @property
    def cap(self) -> Box:
        return self.arena.cap

    def step(self, command: Command) -> list[Event]:
        """Play one tick, and return what happened in it."""
        events: list[Event] = []
        self.events = events
        if self.status != "playing":
            return events
        self.tick += 1

        x, serve, side = command
        if x is not None and x != self.arena.cap_x:
            self.side = 1 if x > self.arena.cap_x else -1
            self.arena.move_cap(x)
        if side:
            self.side = 1 if side > 0 else -1

        flying = self.bears
        if self.waiting:
            serving.carry(self)
            if serve:
                serving.serve(self)
            flying = [bear for bear in flying if bear.perch is None]
        if self.arena.owl:
            self._move_owl()
        time = TICK * tuning.SLOW_PACE if "slow" in self.effects else TICK
        if advance(flying, self.arena, time, self._referee):
            self._after_contacts()

        if self.drops:
            drops.fall(self)
        if not self.tick % BEAT:
            self._watch_timers()
        if events:
            self._after_events()
        return events

    def copy(self) -> "World":
        """An independent world that will run exactly as this one does."""
        twin = copy(self)
        twin.arena = self.arena.copy()
        twin.grid = twin.arena.grid
        twins = {bear: bear.copy() for bear in self.bears}
        twin.bears = list(twins.values())
        twin.waiting = [twins[bear] for bear in self.waiting]
        twin.drops = self.drops.copy()
        twin.damage = self.damage.copy()
        twin.effects = self.effects.copy()
        twin.events = self.events.copy()
        twin._referee = Referee(twin)
        return twin

    def add_bear(self, spec: BearSpec) -> Bear:
        """A new bear, which the caller then places or seats."""
        bear = Bear.from_spec(spec, self._bears_made, self.level, self.gravity)
        bear.note_busy(self.tick)
        self._bears_made += 1
        self.bears.append(bear)
        return bear

    def remove_tile(self, cell: Cell) -> None:
        self.grid.remove(cell)
        self.damage.pop(cell, None)
        self.unsettled = True

    def dice(self) -> Random:
        """The next roll of the level's seed. Its whole state is a count, so copies are cheap."""
        self._rolls += 1
        return Random(self.level.seed << 32 | self._rolls)

    def _enter(self, start: Start) -> None:
        bear = self.add_bear(start.spec)
        if start.x is None:
            serving.seat(self, bear)
        else:
            bear.place(start.x, start.y)
            bear.launch(start.vx, start.vy)

    def _move_owl(self) -> None:
        owl, span = self.level.owl, self.arena.width - 2 * OWL_RADIUS
        assert owl
        flown = (self.tick * TICK * owl.speed + span) % (2 * span)
        y = CAP_TOP + self.layout.headroom / 2 if owl.y is None else owl.y
        self.arena.owl = OWL_RADIUS + abs(flown - span), y

    def _after_contacts(self) -> None:
        referee = self._referee
        if not self.is_toy:
            for bear in referee.deflected:
                wind.steepen(self, bear)
        for bear in referee.gone:
            self.bears.remove(bear)
        referee.deflected.clear()
        referee.gone.clear()

    def _watch_timers(self) -> None:
        if self.effects:
            pickups.wear_off(self)
        if self.prizes_left:
            wind.blow(self)
            if self.ripening:
                drops.ripen(self)

    def _after_events(self) -> None:
        serving.carry(self)
        if self.unsettled:
            self.unsettled = False
            for bear in self.bears:
                bear.let_go()
        # A win comes first: the last prize counts even if the last bear goes in the same tick.
        if not self.prizes_left and not self.is_toy:
            self.status = "won"
            self.events.append(Won(self.arena.cap_x, CAP_TOP))
        elif not self.bears:
            self._lose_life()

    def _lose_life(self) -> None:
        self.lives -= 1
        self.lives_lost += 1
        self.events.append(LifeLost(self.arena.cap_x, CAP_TOP))
        pickups.wear_off(self, everything=True)
        self.drops = [drop for drop in self.drops if not drop.pickup]
        if not self.lives:
            self.status = "lost"
            self.events.append(Lost(self.arena.cap_x, CAP_TOP))
        else:
            for start in [Start(self.level.bears[0])] if self.level.mushroom else self._starts:
                self._enter(start)
