"""Choosing a puzzle's shot with the pointer, the arrows, the digits or a gamepad."""

from collections.abc import Callable
from math import inf
from typing import Self

from game.modes.puzzle import Puzzle
from game.rules import Command, World
from game.ui.input.keys import ZONE_ACTIONS
from game.ui.play.controls import SIDES, Controls
from game.ui.sprites import Scene
from game.ui.widgets import Painter
from game.ui.window import GameWindow

BULB = 46  # px across, for a hint over the shot to take
PUSHED = 0.6  # of the stick's travel, from where it counts as a press
LATE_SKIP = 0.25  # s after a landing in which a press was surely meant to skip, and not to shoot


class Choosing(Controls):
    def __init__(self, puzzle: Puzzle, scene: Scene, play_sound: Callable[[str], object]) -> None:
        self.puzzle, self._scene, self._play_sound = puzzle, scene, play_sound
        self._wanted = len(puzzle.world.mushroom.slopes) // 2
        self._pointer: float | None = None  # None once another device has taken over
        self._stick = ""
        self._hinted: object = None  # the hint that has been shown
        self._shot: int | None = None  # to take in the next tick
        self._since_flight = inf  # s

    @classmethod
    def for_view(cls, attempt: Puzzle, scene: Scene, window: GameWindow) -> Self:
        return cls(attempt, scene, window.audio.play)

    def paint(self, painter: Painter) -> None:
        if (hint := self.puzzle.hint) and not hint.undo:
            x, y = self._scene.camera.to_canvas(*self._scene.badges[hint.zone])
            painter.picture("icons/hint", x, y + BULB, BULB)

    def update(self, world: World) -> None:
        """Each frame, settle on the zone to show. A wall may have ruled out the wanted one."""
        hint = self.puzzle.hint
        if hint != self._hinted and hint and not hint.undo:
            self._want(hint.zone)
        self._hinted = hint
        if self._pointer is not None and world.choices:
            self._wanted = self._scene.zone_near(self._pointer)
        before = self.zone
        self.zone = min(world.choices, key=lambda zone: abs(zone - self._wanted), default=None)
        self._sound_if("choose", None not in (before, self.zone) and before != self.zone)

    def command(self, world: World, seconds: float) -> Command:
        if world.mushroom.waiting:
            self._since_flight += seconds
        else:
            self._since_flight = inf if self.puzzle.skipping else 0.0
        shot, self._shot = self._shot, None
        return Command(zone=shot)

    def press(self, action: str, world: World) -> bool:
        self.update(world)
        if action in SIDES:
            self._want((self._wanted if self.zone is None else self.zone) + SIDES[action])
        elif action in ZONE_ACTIONS:
            self._want(ZONE_ACTIONS.index(action))
        elif action == "confirm" and world.mushroom.waiting:
            self._shot = self.zone if self._since_flight > LATE_SKIP else None
        elif action in ("confirm", "skip"):
            self.puzzle.skipping = True
        elif action == "rewind":
            self._sound_if("undo", self.puzzle.undo())
        elif action in ("hint", "next"):
            self._hinted = None
            self._sound_if("hint", self.puzzle.ask_for_hint())
        else:
            return False
        return True

    def tilt(self, x: float, y: float) -> None:
        pushed = "" if abs(x) < PUSHED else "left" if x < 0 else "right"
        if pushed != self._stick:
            self._stick = pushed
            self.press(pushed, self.puzzle.world)

    def point(self, x: float, y: float, world: World) -> None:
        self._pointer = x

    def click(self, x: float, y: float, world: World) -> bool:
        """It takes the shot that is shown, even if a key or a hint chose that."""
        return self.press("confirm", world)

    def release_all(self) -> None:
        self._shot = None

    def _sound_if(self, sound: str, happened: bool) -> None:
        if happened:
            self._play_sound(sound)

    def _want(self, zone: int) -> None:
        last = len(self.puzzle.world.mushroom.slopes) - 1
        self._wanted, self._pointer = min(max(zone, 0), last), None
