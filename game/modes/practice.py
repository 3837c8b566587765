"""The two ways to play a level: for stars, or as practice, with no lives and a rewind."""

from collections import deque

from game.modes.attempt import Attempt, Mode, ModeButton
from game.physics.cap import CAP_TOP
from game.rules import TICK_RATE, World
from game.rules.events import BearLost, Caught, Event, LifeLost, Served

COPY_EVERY = TICK_RATE // 4  # ticks
RUN_UP = 3  # recent copies kept, so a checkpoint is half a second or so before its catch
MOST_CHECKPOINTS = 100
MOST_BEARS_KEPT = 10_000  # in all the checkpoints together
MISS_REMARKS = {
    1: "A miss counts as a catch. A second would lose par.",
    2: "That second miss loses par, but you can still win.",
}


class ForStars(Attempt):
    keeps_records = True

    def other_modes(self) -> dict[str, Mode]:
        return {} if self.world.status != "playing" else {"Practise": Practice}

    def remark(self, event: Event) -> str:
        if not isinstance(event, LifeLost) or self.level.par is None:
            return ""
        return MISS_REMARKS.get(self.world.lives_lost, "")


class Practice(Attempt):
    endless_lives = True
    buttons = (ModeButton("Rewind", "rewind", "icons/rewind"),)
    help = *Attempt.help, "Rewind"
    greeting = "Practice: no lives, and no records."

    def begin(self) -> None:
        super().begin()
        self.checkpoints: deque[World] = deque(maxlen=MOST_CHECKPOINTS)
        self._recent = deque([self.world.copy()], maxlen=RUN_UP)

    def tick(self) -> list[Event]:
        events, world = super().tick(), self.world
        shot = any(isinstance(event, Caught | Served | BearLost) for event in events)
        if shot and not (self.checkpoints and self.checkpoints[-1] is self._recent[0]):
            self.checkpoints.append(self._recent[0])
            while sum(len(checkpoint.bears) for checkpoint in self.checkpoints) > MOST_BEARS_KEPT:
                self.checkpoints.popleft()
        # A bear that is already past the cap is beyond saving.
        due = not (self.held or world.tick % COPY_EVERY)
        if due and any(bear.y > CAP_TOP for bear in world.bears):
            self._recent.append(world.copy())
        return events

    def act(self, action: str) -> bool:
        if action == "rewind":
            self.rewind()
        return action == "rewind"

    def other_modes(self) -> dict[str, Mode]:
        return {"Play for stars": ForStars}

    def remark(self, event: Event) -> str:
        missed = isinstance(event, LifeLost)
        return "Missed! Press {Rewind} to rewind and try it again." if missed else ""

    def rewind(self) -> None:
        """Go back to before the last catch. Each call goes one catch further."""
        if self.checkpoints:
            self._recent = deque([self.checkpoints.pop()], maxlen=RUN_UP)
            self.world = self._recent[0].copy()
            self.hold()
