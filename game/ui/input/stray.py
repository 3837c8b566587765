"""Telling a stray press, meant for another window or the screen before, from a deliberate one.

Only clicks and the confirm action can be stray. A key that opens a screen never holds up the next
key, so a player can go through the menus at any speed.
"""

from math import dist

from game.physics import Point

FOCUS_CLICK = 0.15  # s after the window gets the focus, in which the click that gave it arrives
DOUBLE_CLICK = 0.5  # s
DOUBLE_CLICK_DRIFT = 8  # window units that the pointer can slip between the two clicks
REACTION = 0.3  # s that a player needs to notice a change that they didn't ask for
TAPPING = 0.55  # s: presses that are closer together than this are one run of taps


class StrayPresses:
    """It counts time by frames, since a press waits in the queue while a new screen is loading."""

    def __init__(self) -> None:
        self._now = 0.0
        self._focus_until = self._double_until = self._reaction_until = self._taps_until = 0.0
        self._clicked_at: Point = 0, 0
        self._taps_are_stray = False

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def focus_gained(self) -> None:
        self._focus_until = self._now + FOCUS_CLICK

    def changed_by_click(self, at: Point) -> None:
        self._clicked_at, self._double_until = at, self._now + DOUBLE_CLICK

    def changed_by_game(self) -> None:
        self._reaction_until, self._taps_are_stray = self._now + REACTION, True

    def other_key(self) -> None:
        """A player who presses something else, such as an arrow, has stopped tapping."""
        self._taps_until = 0.0

    def is_stray(self, click_at: Point | None = None) -> bool:
        """Call it once for each click, with its place, and for each press of confirm."""
        if click_at and self._now < self._focus_until:
            self._focus_until = 0.0
            return True
        if click_at and self._now < self._double_until:
            return dist(click_at, self._clicked_at) <= DOUBLE_CLICK_DRIFT or self._is_late_tap()
        return self._is_late_tap()

    def _is_late_tap(self) -> bool:
        if self._now >= max(self._reaction_until, self._taps_until):
            self._taps_are_stray = False
        self._taps_until = self._now + TAPPING
        return self._taps_are_stray
