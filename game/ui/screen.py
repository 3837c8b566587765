"""What the game's views share: keys and gamepads as actions, and the pointer on the canvas."""

import arcade
from pyglet.window import key

from game.level import Entry
from game.physics import Point
from game.ui.input import keys
from game.ui.levels import sharing
from game.ui.widgets import Menu, Painter
from game.ui.widgets.camera import window_to_canvas
from game.ui.window import GameWindow

REPEAT_AFTER = 0.35  # s
REPEAT_EVERY = 0.07  # s


class Screen(arcade.View):
    """By default it is a menu: put widgets in `self.menu`, and paint the rest in `paint`."""

    window: GameWindow
    theme = "forest"  # the backdrop and music
    animating = False  # if True, it is updated and drawn at the monitor's rate
    steers_by_stick = False  # if True, the stick calls `on_pad_stick` and doesn't act as arrows
    back_keys: tuple[int, ...] = ()  # keys that go straight back, whatever else they would do

    def __init__(self, back: arcade.View | None = None) -> None:
        super().__init__()
        self.back = back
        self.painter = Painter()
        self.menu = Menu(self.window.audio.play)
        self.held: dict[int | str, str] = {}  # each key or button that is down, and its action
        self._scrolled = 0.0  # the part of a notch that the wheel has turned so far

    def go_back(self) -> None:
        """With nowhere to go back to, the game ends."""
        if self.back:
            self.window.show_view(self.back)
        else:
            self.window.quit()

    # Drawing

    def on_draw(self) -> None:
        self.window.draw_backdrop(self.theme)
        self.draw_menu()

    def draw_menu(self) -> None:
        with self.painter as painter:
            self.paint(painter)
            self.menu.paint(painter)
        self.draw_over_widgets()
        if self.window.current_view is self:  # and not under a dialog
            self.menu.draw_tooltip()

    def paint(self, painter: Painter) -> None:
        """Override this to paint panels, pictures and text under the widgets."""

    def draw_over_widgets(self) -> None:
        """Override this to draw sprites over the widgets, but under the tooltip."""

    # Input in the game's terms, for each view to override. Positions are on the canvas.

    def on_action(self, action: str) -> None:
        """A key or button has gone down. input/keys.py lists the actions."""
        if not self.menu.act(action) and action == "back":
            self.go_back()

    def on_repeat(self, action: str) -> None:
        """A direction is still held."""
        self.menu.act(action)

    def on_release(self, action: str) -> None:
        """The action's key or button has come up, or the view has lost the keyboard."""

    def on_pad_stick(self, x: float, y: float) -> None:
        """The left stick has moved. Each axis runs from -1 to 1."""

    def on_pointer(self, x: float, y: float) -> None:
        """The pointer has moved, with or without a button down, or has left the window here."""
        self.menu.point(x, y)

    def on_click(self, x: float, y: float, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.menu.click(x, y)

    def on_unclick(self, x: float, y: float, button: int) -> None:
        self.menu.unclick()

    def on_scroll(self, x: float, y: float, step: int) -> None:
        """The wheel has turned one notch: 1 is away from the player, and -1 is towards them."""

    def on_paste(self) -> None:
        """Ctrl+V or Cmd+V has been pressed."""
        if self.menu.typing:
            self.menu.text(sharing.clipboard_text(self.window))

    def open_added(self, entry: Entry) -> None:
        """Pass a level that was dropped on the window back to the level list, which plays it.

        A view that has unsaved work overrides this, so that the drop doesn't lose that work.
        """
        if isinstance(self.back, Screen):
            self.back.open_added(entry)

    # Arcade's events. A view that overrides one of these must also call it through super().

    def on_hide_view(self) -> None:
        self._release_all()

    def on_deactivate(self) -> None:
        self._release_all()

    def on_close(self) -> bool:
        """Return True to keep the window open. An earlier view may ask about unsaved work."""
        return isinstance(self.back, Screen) and self.back.on_close()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        is_shortcut = modifiers & (key.MOD_CTRL | key.MOD_COMMAND | key.MOD_ALT)
        is_command = is_shortcut and not modifiers & key.MOD_ALT  # Ctrl+Alt is AltGr, which types
        if symbol in self.back_keys:
            self.go_back()
        elif symbol == key.V and is_command:
            self.on_paste()
        elif self.menu.typing and is_command:
            self.menu.typing.shortcut(symbol, self.window.copy)
        elif not is_shortcut and not self.menu.is_typed(symbol):
            self._set_held(symbol, keys.action_of(symbol, self.window.settings.value))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._set_held(symbol, None)

    def on_pad_input(self, control: str, action: str | None) -> None:
        if self.window.focused and not (control == "stick" and self.steers_by_stick):
            self._set_held(control, action)

    def on_text(self, text: str) -> None:
        self.menu.text(text)

    def on_text_motion(self, motion: int) -> None:
        self.menu.motion(motion)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.on_pointer(*self._point(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        if self.window.device == "mouse":
            self.on_pointer(*self._point(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_click(*self._point(x, y), button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_unclick(*self._point(x, y), button)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A trackpad sends small parts of a notch, which add up.
        self._scrolled = round(self._scrolled + scroll_y, 6)
        while abs(self._scrolled) >= 1:
            step = 1 if self._scrolled > 0 else -1
            self._scrolled -= step
            self.on_scroll(*self._point(x, y), step)

    def _point(self, x: float, y: float) -> Point:
        self.window.device, self.window.pointer = "mouse", window_to_canvas(x, y)
        return self.window.pointer

    def _set_held(self, source: int | str, action: str | None) -> None:
        """Note the action that a key or a gamepad's control now holds. None means it is up."""
        if action == self.held.get(source):
            return
        arcade.unschedule(self._repeat)
        if (before := self.held.pop(source, None)) and before not in self.held.values():
            self.on_release(before)
        if not action:
            return
        self.window.device = "gamepad" if isinstance(source, str) else "keyboard"
        is_new, self.held[source] = action not in self.held.values(), action
        if action in keys.DIRECTIONS:
            arcade.schedule_once(self._repeat, REPEAT_AFTER)
        if action == "mute":
            self.window.toggle_sound()
        elif is_new:
            self.on_action(action)

    def _repeat(self, delta_time: float) -> None:
        arcade.schedule_once(self._repeat, REPEAT_EVERY)
        self.window.redraw()
        self.on_repeat(list(self.held.values())[-1])

    def _release_all(self) -> None:
        """Release every held key and button, because their real releases will go elsewhere."""
        for source in list(self.held):
            self._set_held(source, None)
        self.on_pad_stick(0, 0)
        self.menu.unclick()
