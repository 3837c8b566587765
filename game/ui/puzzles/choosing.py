"""Choosing a puzzle's shot with the pointer, the arrows, the digits or a gamepad."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Self
from weakref import WeakKeyDictionary

from game.modes.puzzle import Puzzle
from game.physics import Point
from game.rules import Command, World
from game.solver.positions import Line
from game.storage.progress import fingerprint
from game.ui.input.gamepads import PUSHED
from game.ui.input.keys import ZONE_ACTIONS
from game.ui.play.controls import SIDES, Controls
from game.ui.puzzles.look_ahead import RISE, LookAhead
from game.ui.sprites import Scene
from game.ui.widgets import Painter
from game.ui.window import GameWindow

BULB = 36  # px across, for a hint over the shot to take
MARK = 26  # px across, for a paw print or a cross on a shot's count
LOOKING_STRIP = 120  # screen px high. In it, the pointer picks a second shot and leaves the first

# The hints that each puzzle has given, by its fingerprint, for as long as the player's progress is
# open. Otherwise, leaving a puzzle and opening it again would turn its hints into three stars.
_HINTED: WeakKeyDictionary[object, dict[str, set[Line]]] = WeakKeyDictionary()


class Choosing(Controls):
    """Left and right choose the shot. After Up, they choose the second shot to look along."""

    def __init__(self, puzzle: Puzzle, scene: Scene, window: GameWindow) -> None:
        self.puzzle, self._scene, self._window = puzzle, scene, window
        self.look_ahead = LookAhead(scene)
        self._wanted = len(puzzle.world.mushroom.slopes) // 2  # even if a wall rules it out
        self._wanted_second: int | None = None  # None unless the player is looking ahead
        self._pointer: Point | None = None  # None once another device has taken over
        self._stick = ""  # the way that it is pushed
        self._hinted: object = None  # the hint that has been shown
        self._shot: int | None = None  # to take in the next tick
        self._in_flight = False  # and the player has not asked the bear to land

    @classmethod
    def for_view(cls, attempt: Puzzle, scene: Scene, window: GameWindow) -> Self:
        hinted = _HINTED.setdefault(window.progress, defaultdict(set))
        attempt.notes.hinted = hinted[fingerprint(attempt.level)]
        return cls(attempt, scene, window)

    def paint(self, painter: Painter) -> None:
        if self.zone is None:
            return
        played, badges = self.puzzle.played, self._scene.badges
        self._paint_marks(painter, played, dict(enumerate(badges)))
        self._paint_marks(painter, (*played, self.zone), self.look_ahead.badges)
        if (hint := self.puzzle.hint) and not hint.undo:
            x, y = self._scene.camera.to_canvas(*badges[hint.zone])
            painter.picture("icons/hint", x, y + BULB, BULB)

    def _paint_marks(self, painter: Painter, line: Line, badges: dict[int, Point]) -> None:
        """A paw print on each shot that was tried after this line, or a cross if it failed."""
        notes = self.puzzle.notes
        for zone, place in badges.items():
            if (*line, zone) in notes.tried:
                x, y = self._scene.camera.to_canvas(*place)
                name = "effects/cross" if (*line, zone) in notes.failed else "effects/tried"
                painter.picture(name, x + 0.4 * MARK, y - 0.75 * MARK, MARK)

    def update(self, world: World) -> None:
        hint = self.puzzle.hint
        if hint != self._hinted and hint and not hint.undo:
            self._wanted, self._wanted_second, self._pointer = hint.zone, None, None
        self._hinted = hint
        if self._in_flight and world.mushroom.waiting:
            self._window.ignore_late_presses()  # one that was meant to land the bear would shoot
        self._in_flight = not world.mushroom.waiting
        self.look_ahead.look_past(self._scene.aim.chosen if self.puzzle.can_look_ahead else None)
        self._choose(world)
        self.look_ahead.show()

    def _choose(self, world: World) -> None:
        """Settle on the shots to show: the nearest to those wanted that the walls allow."""
        look_ahead, before = self.look_ahead, (self.zone, self.look_ahead.zone)
        if self._pointer and world.choices:
            self._follow_pointer(*self._pointer)
        self.zone = _nearest(world.choices, self._wanted)
        look_ahead.zone = _nearest(look_ahead.badges, self._wanted_second)
        if None not in (before[0], self.zone) and before != (self.zone, look_ahead.zone):
            self._window.audio.play("choose")

    def _follow_pointer(self, x: float, y: float) -> None:
        above_first_row = (y - self._scene.badges[0][1]) * self._scene.scale - RISE / 2
        badges = self.look_ahead.badges
        if badges and 0 < above_first_row < LOOKING_STRIP:
            self._wanted_second = min(badges, key=lambda zone: abs(badges[zone][0] - x))
        else:
            self._wanted, self._wanted_second = self._scene.zone_near(x), None

    def command(self, world: World, seconds: float) -> Command:
        shot, self._shot = self._shot, None
        return Command(zone=shot)

    def press(self, action: str, world: World) -> bool:
        self._choose(world)
        second = self.look_ahead.zone
        if action in SIDES:
            shown = self.zone if second is None else second
            self._want((self._wanted if shown is None else shown) + SIDES[action])
        elif action in ZONE_ACTIONS:
            self._want(ZONE_ACTIONS.index(action))
        elif action == "up" and self.puzzle.can_look_ahead and world.choices:
            self._wanted_second, self._pointer = self._wanted if second is None else second, None
        elif action == "down":
            self._wanted_second, self._pointer = None, None
        elif action == "confirm" and world.mushroom.waiting:
            self._shoot()
        elif action in ("confirm", "skip"):
            self.puzzle.skipping, self._in_flight = True, False
        elif action == "rewind":
            self._undo()
        elif action in ("hint", "next"):
            self._hinted = None
            if self.puzzle.ask_for_hint():
                self._window.audio.play("hint")
        else:
            return False
        return True

    def tilt(self, x: float, y: float) -> None:
        across, up_or_down = "left" if x < 0 else "right", "up" if y > 0 else "down"
        pushed = across if abs(x) >= abs(y) else up_or_down
        if max(abs(x), abs(y)) < PUSHED:
            pushed = ""
        if pushed != self._stick:
            self._stick = pushed
            self.press(pushed, self.puzzle.world)

    def point(self, x: float, y: float, world: World) -> None:
        self._pointer = x, y

    def click(self, x: float, y: float, world: World) -> bool:
        """It takes the shot that is shown, even if a key or a hint chose that."""
        return self.press("confirm", world)

    def release_all(self) -> None:
        self._shot = None

    def _want(self, zone: int) -> None:
        zone = min(max(zone, 0), len(self.puzzle.world.mushroom.slopes) - 1)
        self._pointer = None
        if self.look_ahead.zone is None:
            self._wanted, self._wanted_second = zone, None
        else:
            self._wanted_second = zone

    def _shoot(self) -> None:
        """A second shot that was being looked along is the one chosen when the bear lands."""
        self._shot = self.zone
        if self.look_ahead.zone is not None:
            self._wanted, self._pointer = self.look_ahead.zone, None
        self._wanted_second = None

    def _undo(self) -> None:
        if self.puzzle.undo():
            self._in_flight, self._wanted_second = False, None
            self._window.audio.play("undo")


def _nearest(zones: Iterable[int], wanted: int | None) -> int | None:
    if wanted is None:
        return None
    return min(zones, key=lambda zone: abs(zone - wanted), default=None)
