"""Playing a level, for records or in practice."""

from functools import partial
from pathlib import Path

import arcade
from arcade.types import XYWH

from game.level import Level, LevelError
from game.rules import World
from game.rules.events import LifeLost, Won
from game.storage import library
from game.storage.progress import Record
from game.ui import style
from game.ui.input.steering import Steering
from game.ui.views import banners, prompts
from game.ui.views.attempt import Attempt
from game.ui.views.reloading import LevelWatch
from game.ui.views.results import ResultsView
from game.ui.views.staged import Answers, StagedScreen
from game.ui.widgets import Painter

STEERS = {"left": -1, "right": 1}
RESULTS_AFTER = {"won": 1.5, "lost": 0.9}  # s
WAKING = 1.0  # s to get back to full pace after a pause, while the player finds the bear
LESSON_CATCHES = 4  # the first level shows all four shots until this many have been made


class PlayView(StagedScreen):
    """A level given by its file keeps records, and reloads when the file is saved."""

    steers_by_stick = True

    def __init__(
        self, source: Path | Level, practice: bool = False, back: arcade.View | None = None
    ) -> None:
        super().__init__(source, back)
        self.steering = Steering()
        self.problem: LevelError | None = None  # of the latest save
        self._watch = LevelWatch(self.path) if self.path else None
        self._teaches = bool(self.path and self.path.resolve() == library.campaign()[0].resolve())
        self._problem_painter = Painter()
        self.set_practice(practice)
        if self.window.device == "mouse" and self.window.pointer:
            self._steer_to(*self.window.pointer)

    def set_practice(self, practice: bool) -> None:
        self.practice = practice
        del self.menu.widgets[1:]
        if practice:
            self.add_button("Rewind", lambda: self.attempt.rewind(), "icons/rewind")
        self.menu.focus = None
        self.restart()

    def restart(self) -> None:
        self.theme = self.level.theme
        self.stage.show(World(self.level))
        self.attempt = Attempt(self.stage, self.steering, self.practice)
        self.hud.say("Practice: no lives, and no records." if self.practice else "")
        self._best: Record | None = None
        self._awake = 1.0  # share of the pace

    def lives(self) -> int | None:
        cannot_lose = self.practice or (self.world.is_toy and self.world.arena.solid_floor)
        return None if cannot_lose else self.world.lives

    def choices(self) -> Answers:
        other = "Play for stars" if self.practice else "Practise"
        return {**super().choices(), other: partial(self.set_practice, not self.practice)}

    def on_update(self, seconds: float) -> None:
        self.idle(seconds)
        self._awake = min(self._awake + seconds / WAKING, 1)
        happened = self.attempt.update(seconds, self.pace * self._awake)
        self.hud.update(seconds, happened)
        if self.practice and any(isinstance(event, LifeLost) for event in happened):
            key = prompts.controls(self.window)["Rewind, in practice"]
            self.hud.say(f"Missed! Press {key} to rewind and try it again.")
        world = self.world
        self.stage.shows_zones = self._teaches and world.catches < LESSON_CATCHES
        if self.path and not self.practice and any(isinstance(event, Won) for event in happened):
            self._keep_record(self.path)
        if world.status != "playing" and self.stage.since_end > RESULTS_AFTER[world.status]:
            self.window.show_view(ResultsView(self, self._best))

    def _keep_record(self, path: Path) -> None:
        progress, record = self.window.progress, Record.of(self.world)
        self._best = progress.value.record(path)
        progress.change(lambda saved: saved.add(path, record))

    def idle(self, seconds: float) -> None:
        """Going to a text editor pauses the game, so a good save also takes the pause away."""
        saved = self._watch and self._watch.poll(seconds)
        if isinstance(saved, LevelError):
            self.problem = saved
            self.window.redraw()
        elif saved:
            self.level, self.problem = saved, None
            self.restart()
            if self.window.current_view is not self:
                self.window.show_view(self)

    def paint(self, painter: Painter) -> None:
        world, frozen = self.world, self.attempt.frozen
        if world.status != "playing":
            return
        if self.attempt.fresh and not self.problem:
            banners.paint_name(painter, self.stage)
        if frozen or (world.waiting and not world.waiting[0].stuck):
            # On the side away from the mushroom.
            x = 320 if self.stage.to_screen(self.stage.cap_x, 0)[0] > style.WIDTH / 2 - 100 else 960
            words = prompts.how_to(self.window, "go" if frozen else "serve")
            painter.bubble(words, XYWH(x, 44, 300, 0))

    def draw_over(self) -> None:
        if self.problem:
            with self._problem_painter as painter:
                banners.paint_problem(painter, self.problem)

    def pause(self) -> None:
        self.steering.let_go()
        self._awake = 0.2
        super().pause()

    def on_action(self, action: str) -> None:
        if action in STEERS:
            self.steering.press(STEERS[action])
        elif action == "confirm":
            self.steering.serve()
        elif action == "rewind":
            self.attempt.rewind()
        else:
            super().on_action(action)

    def on_release(self, action: str) -> None:
        if action in STEERS:
            self.steering.release(STEERS[action])

    def on_pad_stick(self, x: float, y: float) -> None:
        if x:
            self.window.device = "gamepad"
        self.steering.tilt(x)

    def on_pointer(self, x: float, y: float) -> None:
        super().on_pointer(x, y)
        self._steer_to(x, y)

    def on_field_click(self, x: float, y: float) -> None:
        self._steer_to(x, y)
        self.steering.serve()

    def _steer_to(self, x: float, y: float) -> None:
        self.steering.point(self.stage.to_field(x, y)[0], self.world.arena.width)
