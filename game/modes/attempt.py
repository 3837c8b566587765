"""One go at a level: it turns seconds into ticks, and asks a player for each tick's Command."""

from collections.abc import Callable
from typing import NamedTuple

from game.level import Level
from game.level.words import counted
from game.modes.clock import Clock
from game.rules import TICK_RATE, Command, World, orders
from game.rules.events import Event, Served
from game.rules.tuning import HIGHEST_COMBO, MISSES_FORGIVEN
from game.rules.world import Order
from game.storage.progress import Record

Player = Callable[[World], Command]  # a person, a bot or a replay
Mode = Callable[[Level, Player], "Attempt"]

PACE_AFTER_PAUSE = 0.2  # times the usual pace, while the player finds the bear again
BACK_TO_FULL_PACE = 1.0  # s
TOY_BANNER = 4 * TICK_RATE  # ticks for which a toy shows its name
PRAISE = "You did it!", "Well done!", "Perfect!"  # by stars


class Star(NamedTuple):
    earned: bool
    reason: str


class Tally(NamedTuple):
    words: str
    pictures: tuple[str, ...] = ()


class ModeButton(NamedTuple):
    label: str
    action: str  # what pressing it sends; ui/input/keys.py lists the actions that keys send too
    picture: str


class Attempt:
    """The plainest mode. Every other is a subclass that changes some settings and methods."""

    keeps_records = False
    can_retry = True
    can_undo_a_loss = False  # if so, a lost level stays on the screen
    endless_lives = False
    ripening = True

    controls = "steering"  # or "choosing", as in a puzzle
    buttons: tuple[ModeButton, ...] = ()  # in the right margin, under Pause
    help: tuple[str, ...] = "Move", "Serve", "Fast-forward", "Pause", "Retry"  # when paused
    main_figure = ""  # the label of a figure to show large
    hint_stays = False  # if so, the level's hint is in the margin, and not over the field
    greeting = ""  # a note for the player at the start
    loss_heading = "Out of lives"

    def __init__(self, level: Level, player: Player) -> None:
        self.level, self.player = level, player
        self.begin()

    def begin(self) -> None:
        self.world = World(self.level, self.ripening, self.endless_lives)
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
            return self.give(orders.wait, command.x)
        events = self.world.step(command)
        if not self.world.mushroom.waiting or any(isinstance(event, Served) for event in events):
            self._served = True
        return events

    def give(self, order: Order, x: float | None = None) -> list[Event]:
        """Have the world carry out one of `rules.orders`, with the mushroom moved to `x`."""
        return self.world.step(Command(x, order=order))

    def act(self, action: str) -> bool:
        """The person has pressed a key or one of `buttons`. Returns whether the mode used it."""
        return False

    def other_modes(self) -> dict[str, Mode]:
        """The modes that the player can switch to, by the words on their buttons."""
        return {}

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

    # What the player is shown. In any words, "{Rewind}" stands for the name of that control.

    def lives(self) -> int | None:
        """It is None if no life can be lost, and then no hearts are shown."""
        world = self.world
        cannot_lose = world.endless_lives or (world.is_toy and world.arena.solid_floor)
        return None if cannot_lose else world.lives

    def figures(self) -> dict[str, str]:
        """The numbers in the left margin, by their labels."""
        world, par = self.world, self.level.par
        if world.is_toy:
            return {"Bears": f"{len(world.bears):,}"}
        figures = {"Score": f"{world.score:,}", "Prizes left": f"{world.prizes_left:,}"}
        if par is None:
            return figures | {"Catches": str(world.catches)}
        if world.lives_lost > MISSES_FORGIVEN:
            return figures | {"Catches / par": f"{world.catches} / lost"}
        return figures | {"Catches / par": f"{world.par_used} / {par}"}

    def tally(self) -> Tally:
        """A small card under the figures. It is left out if it has no words."""
        combo = max((bear.combo for bear in self.world.bears if bear.perch is None), default=0)
        return Tally(f"Combo ×{min(combo, HIGHEST_COMBO)}" if combo > 1 else "")

    def prompt(self) -> str:
        """What to press now, shown beside the mushroom."""
        if not self.waits_for_serve:
            return ""
        return "{Move} to move\n{Serve} to " + ("go" if self.held else "serve")

    def remark(self, event: Event) -> str:
        """A note on what has just happened, shown in the right margin for a few seconds."""
        return ""

    def advice(self) -> str:
        """A note that stays in the right margin for as long as this gives it."""
        return ""

    def stars(self) -> tuple[Star, Star, Star]:
        """Each star of a win, and why it was or was not earned."""
        world, par, lost = self.world, self.level.par, self.world.lives_lost
        lives = f"{counted(lost, 'life', 'lives')} lost" if lost else "No life lost"
        verdict = f"{'Within' if world.within_par else 'Over'} par of {par}"
        catches = counted(world.catches, "catch", "catches", none="0")
        if par is not None and lost:
            catches += f" and {counted(lost, 'miss', 'misses')}"
        if lost > MISSES_FORGIVEN:
            verdict = "Par forgives one miss"
        return (
            Star(True, "Every prize collected"),
            Star(not lost, lives),
            Star(world.within_par, f"{'No par to beat' if par is None else verdict}\n{catches}"),
        )

    def heading(self) -> str:
        """The first line of the results."""
        stars = sum(self.record().stars)
        return PRAISE[stars - 1] if stars else self.loss_heading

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
