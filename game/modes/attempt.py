"""One go at a level: it turns seconds into ticks, and asks a player for each tick's Command."""

from collections.abc import Callable
from typing import NamedTuple

from game.level import Level
from game.level.words import counted
from game.modes.clock import Clock
from game.rules import TICK_RATE, Command, World
from game.rules.events import Event, Served
from game.storage.progress import Record

Player = Callable[[World], Command]  # a person, a bot or a replay

PACE_AFTER_PAUSE = 0.2  # of the usual, while the player finds the bear again
BACK_TO_FULL_PACE = 1.0  # s
TOY_BANNER = 4 * TICK_RATE  # ticks for which a toy shows its name
PRAISE = "You did it!", "Well done!", "Perfect!"  # by stars


class Star(NamedTuple):
    earned: bool
    reason: str


class Attempt:
    """Playing for stars. The other modes are subclasses that change a setting or a method."""

    keeps_records = True
    can_retry = True
    endless_lives = False
    greeting = ""  # a note for the player at the start

    def __init__(self, level: Level, player: Player) -> None:
        self.level, self.player = level, player
        self.begin()

    def begin(self) -> None:
        self.world = World(self.level, endless_lives=self.endless_lives)
        self.clock = Clock()
        self.paused = False
        self._served = False
        self.held = False  # time stands still, but the mushroom moves, until the player serves
        self.pace = 1.0  # of the latest frame, against real time
        self._recovered = 1.0  # the share of the pace that is back since a pause

    def restart(self) -> None:
        if self.can_retry:
            self.begin()

    def hold(self) -> None:
        """Let a person get ready, unless a bear is waiting for them anyway."""
        self.held = not self.world.mushroom.waiting and not self.world.is_toy

    def pause(self) -> None:
        self.paused = True
        if self.needs_steering:
            self._recovered = PACE_AFTER_PAUSE

    def resume(self) -> None:
        self.paused = False

    def update(self, seconds: float, pace: float = 1.0) -> list[Event]:
        """Play the ticks that fall due in a frame, and return what happened in them."""
        if self.paused or self.world.status != "playing":
            return []
        self._recovered = min(self._recovered + seconds / BACK_TO_FULL_PACE, 1.0)
        self.pace = pace * self._recovered
        events = []
        for _ in self.clock.ticks(seconds, self.pace):
            events += self.tick()
        return events

    def tick(self) -> list[Event]:
        if self.world.status != "playing":
            return []
        command = self.player(self.world)
        if self.held:
            self.held = not command.serve
            if command.x is not None:
                self.world.mushroom.move_to(command.x)
            return []
        events = self.world.step(command)
        if not self.world.mushroom.waiting or any(isinstance(event, Served) for event in events):
            self._served = True
        return events

    # How it is going

    @property
    def seconds_ahead(self) -> float:
        """Frames fall between ticks. This is how far the latest one is past the world's time."""
        return 0.0 if self.held else self.clock.owed * self.world.timers.flight_time

    @property
    def is_fresh(self) -> bool:
        """There is still time to read the level's name and hint."""
        return not self._served or (self.world.is_toy and self.world.tick < TOY_BANNER)

    @property
    def waits_for_serve(self) -> bool:
        waiting = self.world.mushroom.waiting
        return self.world.status == "playing" and (self.held or any(not b.stuck for b in waiting))

    @property
    def is_waiting(self) -> bool:
        """Nothing will happen until the player acts."""
        world = self.world
        all_seated = len(world.bears) == len(world.mushroom.waiting) and not world.timers.effects
        return self.held or (all_seated and world.status != "won")

    @property
    def needs_steering(self) -> bool:
        """A bear is in flight, and the mushroom matters."""
        world = self.world
        flying = len(world.bears) > len(world.mushroom.waiting) and not self.held
        return flying and bool(world.level.mushroom and world.prizes_left and not world.is_puzzle)

    def lives(self) -> int | None:
        """None where there are none to lose."""
        world = self.world
        cannot_lose = world.endless_lives or (world.is_toy and world.arena.solid_floor)
        return None if cannot_lose else world.lives

    def figures(self) -> dict[str, str]:
        """What the player is shown, by its label."""
        world, par = self.world, self.level.par
        if world.is_toy:
            return {"Bears": f"{len(world.bears):,}"}
        figures = {"Score": f"{world.score:,}", "Prizes left": f"{world.prizes_left:,}"}
        if par is None:
            return figures | {"Catches": str(world.catches)}
        return figures | {"Catches / par": f"{world.catches} / {par}"}

    def stars(self) -> tuple[Star, Star, Star]:
        """Each star of a win, and why it was or was not earned."""
        world, par, lost = self.world, self.level.par, self.world.lives_lost
        lives = f"{counted(lost, 'life', 'lives')} lost" if lost else "No life lost"
        verdict = f"{'Within' if world.within_par else 'Over'} par of {par}"
        tally = counted(world.catches, "catch", "catches", none="0")
        return (
            Star(True, "Every prize collected"),
            Star(not lost, lives),
            Star(world.within_par, f"{'No par to beat' if par is None else verdict}\n{tally}"),
        )

    def heading(self) -> str:
        """For the results."""
        stars = sum(self.record().stars)
        return PRAISE[stars - 1] if stars else "Out of lives"

    def summary(self, best: Record | None) -> str:
        """`best` is the level's record from before this game, or None if none is kept."""
        world, left = self.world, self.world.prizes_left
        if world.status != "won":
            return f"{counted(left, 'prize')} to go" if left else ""
        words = f"Score {world.score:,}"
        if world.bonus:
            words += f", with {world.bonus:,} for beating par"
        if not (best and best.won):
            return words
        if world.score > best.score:
            return f"{words}. A new best!"
        return f"{words}. Best {best.score:,}"

    def record(self) -> Record:
        if self.world.status != "won":
            return Record()
        won, second, third = (star.earned for star in self.stars())
        return Record(won=won, no_life_lost=second, within_par=third, score=self.world.score)


Mode = Callable[[Level, Player], Attempt]
