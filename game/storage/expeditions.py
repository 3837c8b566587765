"""The expedition under way, and the best ten that are over."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, field_validator

from game.level import make_level
from game.level.model import Power
from game.storage.store import Saved

BEST_KEPT = 10
POWERS_A_QUARTER = 3

Quarter = Annotated[tuple[Power, ...], Field(max_length=POWERS_A_QUARTER)]


class Run(BaseModel):
    """An expedition as it would resume: at the start of a level, or between two."""

    model_config = ConfigDict(frozen=True)

    seed: str
    depth: int = Field(1, ge=1)
    score: int = Field(0, ge=0)
    lives: int = Field(ge=0, le=99)
    stock: int = Field(0, ge=0)  # catches left
    refund: int = Field(0, ge=0)  # the stock that resuming this level gives back, once
    owes_life: bool = False  # the level was paused or left as the bear was about to be missed
    beat_owl_at: int = Field(0, ge=0)  # the depth where it first beat the owl, or 0
    powers: tuple[Quarter, Quarter, Quarter, Quarter] = ((), (), (), ())
    offers: tuple[Power, ...] = ()  # while a power is to be chosen
    level: dict[str, Any] | None = None  # its keys, so that a later generator can't change it

    @field_validator("level")
    @classmethod
    def _is_playable(cls, keys: dict[str, Any] | None) -> dict[str, Any] | None:
        """It is played with the run's own mushroom, and never as a puzzle."""
        if keys is not None and make_level(keys | {"mushroom": {}}).shots:
            raise ValueError("an expedition has no puzzles")
        return keys


class Expeditions(Saved):
    version: int = 2
    run: Run | None = None
    best: list[Run] = []  # highest score first

    def upgrade(self) -> None:
        """Version 2 added `owes_life` and `beat_owl_at`, whose defaults suit older runs."""
        self.version = 2

    def start(self, run: Run) -> None:
        """The run that was under way ends where it is."""
        if self.run:
            self.keep(self.run.model_copy(update={"lives": 0}))
        self.run = run

    def keep(self, run: Run) -> None:
        """With no lives a run is over, and may be one of the best."""
        self.run = run if run.lives else None
        if not run.lives and run.score:
            runs = sorted([*self.best, _as_kept(run)], key=lambda each: -each.score)
            # The best run that beat the owl always has a place, even if ten others scored more.
            best_win = next((each for each in runs if each.beat_owl_at), None)
            while len(runs) > BEST_KEPT:
                runs.pop(-2 if runs[-1] is best_win else -1)
            self.best = runs

    def place_of(self, run: Run) -> int | None:
        """Among the best, from 1."""
        return self.best.index(_as_kept(run)) + 1 if _as_kept(run) in self.best else None

    def to_beat(self, score: int) -> int | None:
        """The lowest of the best scores that this one has not passed, if there is any."""
        return min((run.score for run in self.best if run.score >= score), default=None)


def _as_kept(run: Run) -> Run:
    return run.model_copy(update={"level": None, "offers": ()})
