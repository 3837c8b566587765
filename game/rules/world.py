"""A level being played: the state, and the order in which the rules act on it each tick."""

from collections.abc import Callable
from typing import NamedTuple, Self

from game.level import Level
from game.level.layout import LANE
from game.level.placing import Start
from game.physics import advance
from game.physics.cap import CAP_TOP, CATCH_LINE
from game.physics.coasting import coast, time_in_the_open
from game.physics.motion import broad_phase_for
from game.rules import drops, flights, owl, pickups, puzzle, serving, tuning, wind
from game.rules.events import Event, LifeLost, Lost, NetUsed, PickupEnded, Ripened, TileBroken, Won
from game.rules.referee import Referee
from game.rules.state import State

MAY_TAKE_A_SUPPORT = TileBroken, Ripened, NetUsed, PickupEnded
ROUNDING = 0.01  # of a tick: bears stop coasting this much early, in case of rounding errors

Order = Callable[["World"], None]  # orders.py has them


class Command(NamedTuple):
    """All that a player, or the solver, can do in one tick."""

    x: float | None = None  # where the mushroom's centre goes; None leaves it
    serve: bool = False
    side: int = 0  # -1 serves left and 1 right; 0 serves the way the mushroom last moved
    zone: int | None = None  # in a puzzle, the only key that counts: the shot to take
    order: Order | None = None  # from a mode, such as to end the game. No time passes
    most_ticks: int = 1  # for looking ahead: up to this many may pass, if nothing happens in them


STILL = Command()  # the player does nothing


class World(State):
    """The same level and commands always give the same run."""

    def __init__(self, level: Level, ripening: bool = True, endless_lives: bool = False) -> None:
        super().__init__(level, ripening, endless_lives)
        self._referee = Referee(self)
        self._has_powers = any(self.mushroom.powers)
        if self.is_puzzle:
            self.catch_everywhere()
        self._add_bears(self.starts)
        owl.patrol(self)
        broad_phase_for(len(self.bears))  # a crowd loads numpy now, so that no tick waits for it

    @property
    def choices(self) -> list[int]:
        """In a puzzle, the zones that can take the next shot. Empty while the bear flies."""
        return list(puzzle.places(self))

    @property
    def bonus(self) -> int:
        """The points that a win adds for the catches left under par. A miss forfeits them."""
        par = 0 if self.is_puzzle or self.lives_lost else self.level.par or 0
        return max(par - self.catches, 0) * tuning.CATCH_BONUS

    def step(self, command: Command) -> list[Event]:
        """Play one tick, and return what happened in it."""
        events: list[Event] = []
        self.events = events
        if self.status != "playing":
            return events
        mushroom = self.mushroom

        # The player moves the mushroom.
        x, serve, side, zone, order, most_ticks = command
        if not self.is_puzzle:
            if x is not None and x != mushroom.x:
                mushroom.side = 1 if x > mushroom.x else -1
                mushroom.x = mushroom.kept_inside(x)
            if side:
                mushroom.side = 1 if side > 0 else -1
            if mushroom.waiting:
                serving.carry(self)
        if order:
            order(self)
            return events

        # Time passes. The player serves, or in a puzzle picks a zone, and everything moves.
        if not (most_ticks > 1 and self._coast(most_ticks)):
            self.tick += 1
            if zone is not None and self.is_puzzle:
                puzzle.shoot(self, zone)
            elif serve and mushroom.waiting and not self.is_puzzle:
                serving.serve(self)
            self._move_everything()

        # Timers run out, and the level may end.
        if self.tick >= self.timers.next_check:
            self._check_timers()
        if events:
            self._check_supports()
            self._check_for_the_end()
        return events

    def lose(self) -> None:
        self.status = "lost"
        self.events.append(Lost(self.mushroom.x, CAP_TOP))

    def copy(self) -> Self:
        other = super().copy()
        other._referee = Referee(other)
        return other

    def _move_everything(self) -> None:
        """The physics tells the referee of each contact."""
        if self.arena.owl:
            owl.patrol(self)
        if self._has_powers:
            flights.check_low_bears(self)
        bears = self.bears
        flying = [bear for bear in bears if bear.perch is None] if self.mushroom.waiting else bears
        if advance(flying, self.arena, self.timers.flight_time, self._referee):
            self._referee.finish()
        if self.drops:
            drops.fall(self)

    def _coast(self, most: int) -> bool:
        """Pass up to `most` ticks in which things only fly. Returns whether there were any."""
        timers, tick = self.timers, self.timers.flight_time
        if self.mushroom.waiting or (self.arena.owl and owl.may_leave_patrol(self)):
            return False
        time = time_in_the_open(self.bears, LANE if self._has_powers else CATCH_LINE)
        end = self.tick + int(min(most, time / tick - ROUNDING))
        for drop in self.drops:
            end = min(end, self.tick + drops.ticks_above_cap(self, drop))
        if end <= self.tick:
            return False

        while True:
            ticks = min(end, timers.next_check) - self.tick
            self.tick += ticks
            for bear in self.bears:
                coast(bear, tick, ticks)
            if self.drops:
                drops.fall(self, ticks)
            if self.arena.owl:
                owl.patrol(self)
            if self.tick == end or timers.effects:  # a pickup's timer may resize a bear
                return True
            self._check_timers()
            if self.events or (self.arena.owl and owl.may_leave_patrol(self)):
                return True

    def _add_bears(self, starts: list[Start]) -> None:
        for start in starts:
            bear = self.add_bear(start.spec)
            if start.x is None:
                serving.seat(self, bear)
            else:
                bear.place(start.x, start.y)
                bear.launch(start.vx, start.vy)

    def _check_timers(self) -> None:
        self.timers.next_check = self.tick + tuning.CHECK_EVERY
        if self.timers.effects:
            pickups.wear_off(self)
            pickups.fit_bears(self)
            if not pickups.is_sticky(self):
                serving.unstick(self)
        if self.prizes.left:
            wind.blow(self)
            if self.ripening:
                drops.ripen(self)

    def _check_supports(self) -> None:
        serving.carry(self)
        # A resting bear must find its support again when something may have gone from under it.
        if any(isinstance(event, MAY_TAKE_A_SUPPORT) for event in self.events):
            for bear in self.bears:
                if bear.perch is None:
                    bear.let_go()

    def _check_for_the_end(self) -> None:
        # A win comes first: the last prize counts even if the last bear goes in the same tick.
        if not self.prizes.left and not self.is_toy:
            self.status = "won"
            self.score += self.bonus
            self.events.append(Won(self.mushroom.x, CAP_TOP))
        elif self.is_puzzle and self.mushroom.waiting and not self.shots_left:
            self.lose()
        elif not self.bears:
            self._lose_life()

    def _lose_life(self) -> None:
        self.lives_lost += 1
        if not self.endless_lives:
            self.lives -= 1
        self.events.append(LifeLost(self.mushroom.x, CAP_TOP))
        pickups.wear_off(self, everything=True)
        self.mushroom.loaded = ()
        self.drops = [drop for drop in self.drops if not drop.pickup]
        if self.lives:
            self._add_bears([Start(self.level.bears[0])] if self.level.mushroom else self.starts)
        else:
            self.lose()
