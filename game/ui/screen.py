"""What every screen can do, and be told. Positions are on a 1280×720 canvas, with y up."""

from typing import TYPE_CHECKING, cast

import arcade

from game.ui.widgets import Menu, Painter

if TYPE_CHECKING:
    from game.ui.window import Window


class Screen:
    """The window keeps a stack of these, and gives input to the top one.

    Out of the box a screen is a menu: put widgets in `self.menu`, and paint the rest in `paint`.
    It is redrawn after any input, after `window.redraw()`, and every frame while `animating`.
    """

    theme = "forest"  # the backdrop and music
    animating = False
    see_through = False  # the screen beneath is drawn too, with its theme
    steers_by_stick = False  # if so, the stick gives only `on_stick`, and no directions

    def __init__(self) -> None:
        self.window = cast("Window", arcade.get_window())
        self.painter = Painter()
        self.menu = Menu(self.window.audio.play)

    # Coming and going

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def leave(self) -> None:
        """It has been taken off the stack for good, or the window is closing."""

    def may_quit(self) -> bool:
        """The player wants to close the window. To ask first, return False and quit later."""
        return True

    # Each frame

    def update(self, seconds: float) -> None:
        """Called on the top screen every frame, whether or not it is drawn."""

    def draw(self) -> None:
        """Override this to draw a Stage before or after `super().draw()`."""
        with self.painter as painter:
            self.paint(painter)
            self.menu.paint(painter)
        self.menu.draw_tooltip()

    def paint(self, painter: Painter) -> None:
        """Panels, pictures and text that go under the widgets."""

    # Input

    def on_key(self, symbol: int, modifiers: int) -> bool:
        """A key, before it becomes an action. Return True to keep it."""
        return self.menu.key(symbol, modifiers)

    def on_text(self, text: str) -> None:
        self.menu.text(text)

    def on_action(self, action: str) -> None:
        """A key or button has gone down. controls.py lists the actions."""
        if not self.menu.act(action) and action == "back":
            self.window.pop()

    def on_repeat(self, action: str) -> None:
        """A direction is still held."""
        self.menu.act(action)

    def on_release(self, action: str) -> None:
        """It has come up again, or the screen has lost the keyboard."""

    def on_stick(self, x: float, y: float) -> None:
        """The left stick, each axis from -1 to 1."""

    def on_pointer(self, x: float, y: float) -> None:
        """The pointer has moved, with or without a button down, or has left the window here."""
        self.menu.point(x, y)

    def on_click(self, x: float, y: float, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.menu.click(x, y)

    def on_unclick(self, x: float, y: float, button: int) -> None:
        self.menu.unclick()

    def on_scroll(self, x: float, y: float, notches: float) -> None:
        """Positive is away from the player."""

    def on_blur(self) -> None:
        """The window has lost focus."""
