"""A go at a puzzle: shots can be taken back for free, and the solver gives hints."""

from collections.abc import Callable

from game.level import Level
from game.level.words import counted
from game.modes.attempt import Attempt, ModeButton, Player, Star, Tally
from game.rules import Command
from game.rules.events import Event, Lost, Served
from game.solver.positions import Line
from game.solver.puzzles import Hint, Tree, after_shot
from game.storage.daily import Notes, stars_for
from game.storage.progress import Record

HINT_TICKS = 8000  # that the solver plays in a frame, while it looks for a hint: about 10 ms
LOOKING_AHEAD = "The upper numbers are your next shots. To see one:\n{Look ahead}"


class Puzzle(Attempt):
    keeps_records = True
    can_undo_a_loss = True
    controls = "choosing"
    buttons = (
        ModeButton("Undo", "rewind", "icons/undo"),
        ModeButton("Retry", "retry", "icons/rewind"),
        ModeButton("Land", "skip", "icons/skip"),
        ModeButton("Hint", "hint", "icons/hint"),
    )
    help = "Choose", "Look ahead", "Shoot, or land", "Undo", "Hint", "Retry"
    hint_stays = True
    loss_heading = "Out of shots"

    def __init__(self, level: Level, player: Player) -> None:
        self.notes = Notes()  # they last through undos and retries
        self.on_change: Callable[[], object] = lambda: None  # to the notes, or to `played`
        self.wants_hint = False
        self._tree = Tree(level)
        super().__init__(level, player)

    def begin(self) -> None:
        super().begin()
        self.played: Line = ()
        self.skipping = False  # the next update plays the rest of the flight
        self._before_shots = [self.world.copy()]

    def restart(self) -> None:
        """After a win the marks are wiped, but the hints that led to it still count."""
        if self.world.status == "won":
            self.notes.tried, self.notes.failed = set(), set()
        super().restart()
        self.on_change()

    def carry_on(self, line: Line) -> None:
        """Go on from these shots. A winning one is left in the air, so that its win is seen."""
        for zone in line:
            if zone not in self.world.choices:
                return
            self.played += (zone,)
            after = after_shot(self.world, zone)
            if after.status == "won":
                self.world.step(Command(zone=zone))
            else:
                self.world = after
                self._before_shots.append(after.copy())

    def tick(self) -> list[Event]:
        events = super().tick()
        for event in events:
            if isinstance(event, Served):
                self.played += (event.zone,)
                self.notes.tried.add(self.played)
                self.wants_hint = False
                self.on_change()
            elif isinstance(event, Lost):
                self._note_failure(self.played)
                self.on_change()
        if events and self.world.mushroom.waiting:
            self._before_shots[len(self.played) :] = [self.world.copy()]
        return events

    def _note_failure(self, line: Line) -> None:
        """Once every shot from a position has failed, so has the shot that led to it."""
        self.notes.failed.add(line)
        before = line[:-1]
        zones = self._before_shots[len(before)].choices
        if before and all((*before, zone) in self.notes.failed for zone in zones):
            self._note_failure(before)

    @property
    def can_look_ahead(self) -> bool:
        """In a two-shot puzzle, the second shots would give the whole answer away."""
        return self.level.shots != 2 and self.world.shots_left > 1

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
        self.played = self.played[:-1]
        self.world = self._before_shots[len(self.played)].copy()
        self.on_change()
        return True

    def ask_for_hint(self) -> bool:
        """It stays until the next shot, and keeps up with undos. Returns whether it is new.

        Asking again after the same shots tells the player nothing more, so it counts only once.
        """
        if self.wants_hint or not self.world.mushroom.waiting:
            return False
        self.wants_hint = True
        self.notes.hinted.add(self.played)
        self.on_change()
        if not (hint := self._tree.hint(self.played)) or hint.undo:
            self._tree = Tree(self.level, trunk=self.played)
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
        """The hint in words, if one was asked for. Before any shot, it says how to look ahead."""
        if not self.wants_hint:
            return LOOKING_AHEAD if self.can_look_ahead and not self.notes.tried else ""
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
        figures = {"Prizes left": f"{self.world.prizes_left:,}"}
        return figures | ({"Hints": str(hints)} if (hints := self.notes.hints_taken) else {})

    def tally(self) -> Tally:
        left = self.world.shots_left
        used = (self.level.shots or 0) - left
        return Tally(f"Shots left: {left}", ("icons/shot",) * left + ("icons/shot-empty",) * used)

    def prompt(self) -> str:
        if self.world.status == "lost":
            return "Out of shots!\n{Undo} to undo, {Retry} to retry"
        return "" if self.notes.tried else "{Choose} to choose\n{Serve} to shoot"

    def stars(self) -> tuple[Star, Star, Star]:
        hints = self.notes.hints_taken
        solved, at_most_one, none = stars_for(hints)
        return (
            Star(solved, "Solved"),
            Star(at_most_one, "At most one hint"),
            Star(none, "No hint" if none else f"No hint\nYou took {hints}"),
        )

    def summary(self, best: Record | None) -> str:
        if self.world.status != "won":
            return super().summary(best)
        words, tried = f"Every prize in {counted(len(self.played), 'shot')}", len(self.notes.tried)
        return f"{words}, of {tried} tried" if tried > len(self.played) else f"{words}, first time"
