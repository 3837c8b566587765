"""Watching the solver win a level, and recording that as a GIF."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import arcade
from arcade.types import XYWH
from PIL import Image, ImageOps

from game.level import Level, LevelError, load_level
from game.rules import Command, World
from game.solver import Result, solve
from game.solver.background import Solving
from game.storage.atomic import write_atomically
from game.ui import style
from game.ui.stage.stage import CELEBRATION
from game.ui.views import gif, prompts
from game.ui.views.dialog import Dialog
from game.ui.views.staged import AIM_REACH, Answers, StagedScreen
from game.ui.widgets import Painter

GIF_SIZE = 640, 360  # px
LONGEST_GIF = 30.0  # s: a longer win is speeded up to fit


class WatchView(StagedScreen):
    """With no `result`, it solves the level first."""

    deeds = "Fast-forward", "Pause", "Retry"

    def __init__(
        self, source: Path | Level, result: Result | None = None, back: arcade.View | None = None
    ) -> None:
        super().__init__(source, back)
        self.result = result
        self._solving: Solving | None = None
        self.restart()

    def restart(self) -> None:
        self.stage.show(World(self.level, ripening=False))
        self._pilot = partial(next, iter(self.result.commands if self.result else ()), Command())

    def on_show_view(self) -> None:
        super().on_show_view()
        self._solving = None if self.result else Solving(self.level)
        self.hud.say(f"{prompts.controls(self.window)['Fast-forward']} to go faster.")

    def choices(self) -> Answers:
        return {"Watch again": self.restart}

    def lives(self) -> int:
        return self.world.lives

    def on_update(self, seconds: float) -> None:
        if not self.result:
            if self._solving and (result := self._solving.result):
                self.result = result
                self.restart()
        elif self.result.verdict != "winnable":
            answers = {"Back": self.go_back}
            self.window.show_view(
                Dialog(self, "There is no win to watch", _why_not(self.result), answers)
            )
        elif self.stage.since_end > CELEBRATION + 1:
            summary = f"It took {self.world.catches} catches, and {self.result.seconds:.0f} s."
            again = {"Watch again": self.restart, "Back": self.go_back}
            self.window.show_view(Dialog(self, "The solver won", summary, again))
        else:
            self.advance(seconds, self.pace)

    def advance(self, seconds: float, pace: float) -> None:
        self.hud.update(seconds, self.stage.update(seconds, self._pilot, pace))

    def paint(self, painter: Painter) -> None:
        if not self.result:
            painter.bubble(
                "Looking for a way to win…", XYWH(style.WIDTH / 2, 200, 600, 0), style.BODY
            )

    def on_hide_view(self) -> None:
        super().on_hide_view()
        if self._solving:
            self._solving.cancel()

    def on_action(self, action: str) -> None:
        super().on_action("pause" if action == "confirm" else action)

    def on_field_click(self, x: float, y: float) -> None:
        self.pause()

    def on_deactivate(self) -> None:
        """Nothing can be lost by looking away, so it plays on."""


def record_gif(path: Path, out: Path) -> None:
    """Raises LevelError if there is no win, or if `out` can't be written."""
    view = WatchView(path, solve(load_level(path)))
    assert view.result
    if view.result.verdict != "winnable":
        raise LevelError(str(path), [f"there is no win to record. {_why_not(view.result)}"])
    if out.exists() and out.samefile(path):
        raise LevelError(str(out), ["this is the level itself: give the GIF another name"])
    view.menu.clear()
    view.window.show_view(view)
    view.hud.say("")
    view.stage.aim_reach, view.stage.lively, view.stage.play_sound = AIM_REACH["long"], True, None
    try:
        write_atomically(out, gif.encode(_frames(view, max(view.result.seconds / LONGEST_GIF, 1))))
    except OSError as error:
        raise LevelError(str(out), [f"can't write the GIF: {error.strerror}"]) from None
    finally:
        view.window.quit()


def _frames(view: WatchView, pace: float) -> Iterator[Image.Image]:
    window = view.window
    while view.stage.since_end < CELEBRATION:
        view.on_draw()
        screen = arcade.get_image().convert("RGB")
        yield ImageOps.fit(screen, GIF_SIZE, Image.Resampling.BOX)
        window.flip()
        view.advance(1 / gif.FRAME_RATE, pace)


def _why_not(result: Result) -> str:
    if result.verdict == "toy":
        return "This level has no prizes: it is a toy."
    return f"The level is {result.verdict}: {'; '.join(result.problems)}"
