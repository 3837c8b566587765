"""One go at a level: it turns seconds into ticks, and asks a player for each tick's Command."""

from collections.abc import Callable
from typing import NamedTuple

from game.level import Level
from game.modes.clock import Clock
from game.rules import Command, World
from game.rules.events import Event
from game.storage.progress import Record

Player = Callable[[World], Command]  # a person, a bot or a replay

PACE_AFTER_PAUSE = 0.2
WAKING = 1.0  # s to get back to full pace, while the player finds the bear


class Star(NamedTuple):
    earned: bool
    reason: str


class Attempt:
    """Playing for stars. The other modes are subclasses that change a method or two."""

    keeps_records = True

    def __init__(self, level: Level, player: Player) -> None:
        self.level, self.player = level, player
        self.restart()

    def new_world(self) -> World:
        return World(self.level)

    def restart(self) -> None:
        self.world = self.new_world()
        self.clock = Clock()
        self.paused = False
        self.held = False  # time stands still, but the mushroom moves, until the player serves
        self.pace = 1.0  # of the latest frame, against real time
        self._awake = 1.0  # the share of the pace that is back since a pause

    def hold(self) -> None:
        """Let a person get ready, unless a bear is waiting for them anyway."""
        self.held = not self.world.mushroom.waiting and not self.world.is_toy

    def pause(self) -> None:
        self.paused, self._awake = True, PACE_AFTER_PAUSE

    def resume(self) -> None:
        self.paused = False

    def update(self, seconds: float, pace: float = 1.0) -> list[Event]:
        """Play the ticks that fall due in a frame, and return what happened in them."""
        if self.paused or self.world.status != "playing":
            return []
        self._awake = min(self._awake + seconds / WAKING, 1.0)
        self.pace = pace * self._awake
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
        return self.world.step(command)

    # How it is going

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
        lives = f"{lost} {'life' if lost == 1 else 'lives'} lost" if lost else "No life lost"
        verdict = f"{'Within' if world.within_par else 'Over'} par of {par}"
        tally = f"{world.catches} {'catch' if world.catches == 1 else 'catches'}"
        return (
            Star(True, "Every prize collected"),
            Star(not lost, lives),
            Star(world.within_par, f"{'No par to beat' if par is None else verdict}\n{tally}"),
        )

    def record(self) -> Record:
        if self.world.status != "won":
            return Record()
        won, second, third = (star.earned for star in self.stars())
        return Record(won=won, no_life_lost=second, within_par=third, score=self.world.score)
