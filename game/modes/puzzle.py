"""A go at a puzzle: shots can be skipped and taken back, and the solver gives hints."""

from game.level import Level
from game.level.words import counted
from game.modes.attempt import Attempt, ModeButton, Player, Star, Tally
from game.rules.events import Event, Served
from game.solver.puzzles import Hint, Tree
from game.storage.daily import Help
from game.storage.progress import Record

HINT_TICKS = 8000  # that the solver plays in a frame, while it looks for a hint: about 10 ms


class Puzzle(Attempt):
    keeps_records = True
    can_undo_a_loss = True
    controls = "choosing"
    buttons = (
        ModeButton("Undo", "rewind", "icons/undo"),
        ModeButton("Retry", "retry", "icons/rewind"),
        ModeButton("Skip", "skip", "icons/skip"),
        ModeButton("Hint", "hint", "icons/hint"),
    )
    help = "Choose", "Shoot, or skip", "Undo", "Hint", "Retry", "Pause"
    hint_stays = True
    loss_heading = "Out of shots"

    def __init__(self, level: Level, player: Player) -> None:
        self.help_used = Help()
        self.wants_hint = False
        self._tree = Tree(level)
        super().__init__(level, player)

    def begin(self) -> None:
        super().begin()
        self.played: list[int] = []  # the zone of each shot so far
        self.skipping = False  # the next update plays the rest of the flight
        self._before_shots = [self.world.copy()]

    def restart(self) -> None:
        """A retry counts as an undo. After a win, it is a fresh go."""
        if self.world.status == "won":
            self.help_used = Help()
        elif self.played:
            self.help_used.undos += 1
        super().restart()

    def tick(self) -> list[Event]:
        events = super().tick()
        for event in events:
            if isinstance(event, Served):
                self.played.append(event.zone)
                self.wants_hint = False
        if events and self.world.mushroom.waiting:
            self._before_shots[len(self.played) :] = [self.world.copy()]
        return events

    def update(self, seconds: float, pace: float = 1.0) -> list[Event]:
        self._think()
        events = []
        while self.skipping and self.world.status == "playing" and not self.world.mushroom.waiting:
            events += self.tick()
        self.skipping = False
        return events + super().update(seconds, pace)

    def undo(self) -> bool:
        """Take back the last shot, even in mid-air. Returns whether there was one."""
        if not self.played or self.world.status == "won":
            return False
        self.played.pop()
        self.world = self._before_shots[len(self.played)].copy()
        self.help_used.undos += 1
        return True

    def ask_for_hint(self) -> bool:
        """It stays until the next shot, and keeps up with undos. Returns whether it is new."""
        if self.wants_hint or not self.world.mushroom.waiting:
            return False
        self.wants_hint = True
        self.help_used.hints += 1
        if not (hint := self._tree.hint(self.played)) or hint.undo:
            self._tree = Tree(self.level, trunk=tuple(self.played))
        return True

    @property
    def is_thinking(self) -> bool:
        tree = self._tree
        is_hopeless = tree.ran_out or (tree.finished and not tree.trunk)
        return self.wants_hint and not tree.solutions and not is_hopeless

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting and not self.is_thinking

    def _think(self) -> None:
        """Look for a solution from here. If there is none, look from one shot further back."""
        tree = self._tree
        enough = tree.budget.left - HINT_TICKS
        while self.is_thinking and not tree.finished and tree.budget.left > enough:
            tree.grow()
        if self.is_thinking and tree.finished:
            self._tree = Tree(self.level, trunk=tree.trunk[:-1])

    @property
    def hint(self) -> Hint | None:
        return self._tree.hint(self.played) if self.wants_hint else None

    def advice(self) -> str:
        """The hint in words, if one was asked for."""
        if not self.wants_hint:
            return ""
        if self.is_thinking:
            return "Thinking..."
        if not (hint := self.hint):
            return "No solution was found." if self._tree.ran_out else "This has no solution."
        if hint.undo:
            return f"Go back {counted(hint.undo, 'shot')}."
        return "Take the shot under the bulb."

    def lives(self) -> None:
        return None

    def figures(self) -> dict[str, str]:
        return {"Prizes left": f"{self.world.prizes_left:,}"}

    def tally(self) -> Tally:
        left = self.world.shots_left
        used = (self.level.shots or 0) - left
        return Tally(f"Shots left: {left}", ("icons/shot",) * left + ("icons/shot-empty",) * used)

    def prompt(self) -> str:
        if self.world.status == "lost":
            return "Out of shots!\n{Undo} to undo, {Retry} to retry"
        is_new = self.is_fresh and not self.help_used.undos
        return "{Choose} to choose\n{Serve} to shoot" if is_new else ""

    def stars(self) -> tuple[Star, Star, Star]:
        used = self.help_used
        _, no_hint, no_undo = used.stars
        return (
            Star(True, "Solved"),
            Star(no_hint, counted(used.hints, "hint").capitalize()),
            Star(no_undo, "No undo or retry" if no_undo else counted(used.undos, "undo")),
        )

    def summary(self, best: Record | None) -> str:
        if self.world.status != "won":
            return super().summary(best)
        return f"Every prize in {counted(len(self.played), 'shot')}"
