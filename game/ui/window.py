"""The window: a stack of screens on a letterboxed canvas, drawn only when something changes."""

from collections.abc import Callable
from time import monotonic

import arcade
import pyglet
from arcade.types import XYWH
from pyglet.math import Mat4
from pyglet.window import key

from game.storage import folders
from game.storage.progress import Progress
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui import controls, style
from game.ui.audio import Audio
from game.ui.backdrop import Backdrop
from game.ui.pictures import ASSETS
from game.ui.screen import Screen
from game.ui.style import HEIGHT, WIDTH
from game.ui.widgets import Painter

REPEAT_AFTER = 0.35  # s
REPEAT_EVERY = 0.07  # s
NOTICE_LASTS = 2.0  # s, and more for a long one
NOTICE_PER_LETTER = 0.05  # s
FALSE_MOTION = 0.3  # s after a change of full screen, in which the pointer seems to move


class Window(arcade.Window):
    """Screens use `push`, `pop`, `swap`, `quit`, `tell`, `redraw`, `set`, `audio`, `settings`,
    `progress`, `held`, `pointer`, `focused` and `device`."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.held: dict[int | str, str] = {}  # each key or button that is down, and its action
        self.pointer: tuple[float, float] | None = None
        self.focused = True
        self.device = "mouse"  # the one last touched: mouse, keyboard or gamepad
        self._notices: dict[str, float] = {}  # with the seconds that each has left
        self._dirty = True
        self._repeat_at = self._pointer_from = 0.0
        super().__init__(
            WIDTH, HEIGHT, "Bear Bounce", resizable=True, antialiasing=False, vsync=True
        )
        self.ctx.atlas_size = 1152, 1024  # room for the logo at once, since growing is slow
        self.set_minimum_size(WIDTH // 4, HEIGHT // 4)
        self.set_icon(pyglet.image.load(str(ASSETS / "images/icons/app.png")))
        self.open_saves()
        self.gamepads = controls.Gamepads(self._hold, self._tilt)
        self._backdrop, self._painter = Backdrop(self.ctx), Painter()
        self.set_fullscreen(self.settings.value.full_screen)

    def open_saves(self) -> None:
        self._notices.clear()
        self.settings = Store(Settings, folders.settings_file(), self.tell)
        self.progress = Store(Progress, folders.progress_file(), self.tell)
        self.audio = Audio(self.settings)

    # What screens call

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def theme(self) -> str:
        return self._showing()[0].theme if self.screens else Screen.theme

    def push(self, screen: Screen) -> None:
        self._let_go()
        self.screens.append(screen)
        screen.enter()

    def pop(self, count: int = 1) -> None:
        """Go back. From the screen that a command opened, back is the title."""
        self._remove(count)
        if self.screens:
            self.top.enter()
        else:
            from game.ui.views.title import TitleView

            self.push(TitleView())

    def swap(self, screen: Screen, count: int = 1) -> None:
        """Put a screen in place of the top `count`."""
        self._remove(count)
        self.push(screen)

    def quit(self) -> None:
        """Close without asking any screen."""
        self._remove(len(self.screens))
        self.audio.stop()
        pyglet.clock.unschedule(self.frame)
        pyglet.app.exit()

    def tell(self, notice: str) -> None:
        self._notices[notice] = NOTICE_LASTS + NOTICE_PER_LETTER * len(notice)
        self.redraw()

    def redraw(self) -> None:
        self._dirty = True

    def set(self, name: str, value: object) -> None:
        """Change a setting."""
        self.settings.change(lambda settings: setattr(settings, name, value))
        if name == "full_screen":
            self._pointer_from = monotonic() + FALSE_MOTION
            self.set_fullscreen(bool(value))
            # On X11 this makes a new window, so pyglet misses the release of F11, and would take
            # the next press for a repeat.
            pyglet.clock.schedule_once(lambda _: getattr(self, "pressed_keys", set()).clear(), 0)

    # Frames

    def play_on(self, first: Screen) -> None:
        self.dispatch_events()  # a new window's focus comes and goes, which would pause a game
        self.push(first)
        self.draw(0)
        self.gamepads.watch()
        try:
            arcade.run()
        finally:
            self.quit()

    def set_update_rate(self, rate: float) -> None:
        """In place of Arcade's loop, which draws idle screens and replays a stall in full."""
        pyglet.clock.unschedule(self.frame)
        pyglet.clock.schedule_interval(self.frame, rate)

    def frame(self, seconds: float) -> None:
        if self.held and monotonic() > self._repeat_at:
            self._repeat_at = monotonic() + REPEAT_EVERY
            if (action := list(self.held.values())[-1]) in controls.DIRECTIONS:
                self._send(lambda top: top.on_repeat(action))
        for notice in list(self._notices)[:1]:
            self._notices[notice] -= min(seconds, 0.1)
            if self._notices[notice] < 0:
                del self._notices[notice]
                self.redraw()
        if self.screens:
            self.top.update(seconds)
        if self.screens and (self._dirty or self.top.animating):
            self.audio.keep_music(self.theme)
            self.draw(seconds)

    @property
    def letterbox(self) -> tuple[int, int, int, int]:
        """The left, bottom, width and height of the canvas, in the screen's own pixels."""
        across, up = self.get_framebuffer_size()
        scale = min(across / WIDTH, up / HEIGHT)
        width, height = max(round(WIDTH * scale), 16), max(round(HEIGHT * scale), 9)
        return (across - width) // 2, (up - height) // 2, width, height

    def draw(self, dt: float) -> None:
        """At once: outside its loop, pyglet would only queue the event."""
        self.switch_to()
        self.on_draw()
        self.flip()

    def on_draw(self) -> None:
        self._dirty = False
        if self.letterbox[2:] != self.get_framebuffer_size():
            self.clear(style.BARS)
        pixel = self.get_pixel_ratio()  # arcade multiplies the viewport by it
        self.ctx.screen.viewport = tuple(side / pixel for side in self.letterbox)
        self.projection = Mat4.orthogonal_projection(0, WIDTH, 0, HEIGHT, -1, 1)
        self._backdrop.draw(self.theme, self.letterbox)
        for screen in self._showing():
            screen.draw()
        with self._painter as painter:
            for notice in list(self._notices)[:1]:
                painter.bubble(notice, XYWH(WIDTH / 2, HEIGHT - 50, 900, 0), style.BODY)

    def _showing(self) -> list[Screen]:
        solid = [index for index, screen in enumerate(self.screens) if not screen.see_through]
        return self.screens[max(solid, default=0) :]

    def _remove(self, count: int) -> None:
        self._let_go()
        for _ in range(min(count, len(self.screens))):
            self.screens.pop().leave()

    # Input

    def _send(self, event: Callable[[Screen], object]) -> object:
        self.redraw()
        return event(self.top) if self.screens else None

    def _hold(self, source: int | str, action: str | None) -> None:
        if source == "stick" and self.screens and self.top.steers_by_stick:
            action = None
        if action == self.held.get(source) or (
            action and not self.focused and isinstance(source, str)
        ):
            return
        if (before := self.held.pop(source, None)) and before not in self.held.values():
            self._send(lambda top: top.on_release(before))
        if not action:
            return
        self.device = "gamepad" if isinstance(source, str) else "keyboard"
        if action == "mute":
            self.set("muted", not self.settings.value.muted)
            self._notices = {k: v for k, v in self._notices.items() if not k.startswith("Sound ")}
            self.tell("Sound off" if self.settings.value.muted else "Sound on")
        elif action == "full screen":
            self.set("full_screen", not self.fullscreen)
        else:
            fresh = action not in self.held.values()
            self.held[source], self._repeat_at = action, monotonic() + REPEAT_AFTER
            if fresh:
                self._send(lambda top: top.on_action(action))

    def _tilt(self, x: float, y: float) -> None:
        if self.screens and self.focused:
            self.top.on_stick(x, y)

    def _let_go(self) -> None:
        for source in list(self.held):
            self._hold(source, None)
        self._send(lambda top: top.menu.unclick())

    def _point(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, width, height = self.letterbox
        pixel, self.device = self.get_pixel_ratio(), "mouse"
        self.pointer = (x * pixel - left) * WIDTH / width, (y * pixel - bottom) * HEIGHT / height
        return self.pointer

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.focused = True
        taken = self._send(lambda top: top.on_key(symbol, modifiers))
        if not taken and not modifiers & (key.MOD_CTRL | key.MOD_COMMAND | key.MOD_ALT):
            self._hold(symbol, controls.action_of(symbol, self.settings.value))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._hold(symbol, None)

    def on_text(self, text: str) -> None:
        self._send(lambda top: top.on_text(text))

    def on_text_motion(self, motion: int) -> None:
        self._send(lambda top: top.menu.motion(motion))

    def on_mouse_motion(self, x: int, y: int, dx: int = 0, dy: int = 0) -> None:
        if monotonic() > self._pointer_from:
            self._send(lambda top: top.on_pointer(*self._point(x, y)))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        if self.device == "mouse":
            self.on_mouse_motion(x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.focused = True
        self._send(lambda top: top.on_click(*self._point(x, y), button))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._send(lambda top: top.on_unclick(*self._point(x, y), button))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._send(lambda top: top.on_scroll(*self._point(x, y), scroll_y))

    def on_resize(self, width: int, height: int) -> None:
        self.redraw()

    def on_expose(self) -> None:
        self.redraw()

    def on_activate(self) -> None:
        self.focused = True

    def on_deactivate(self) -> None:
        """No release will come for the keys that are down."""
        self._let_go()
        self._tilt(0, 0)
        self.focused = False
        self._send(lambda top: top.on_blur())

    def on_close(self) -> None:
        self.redraw()
        if all(screen.may_quit() for screen in self.screens[::-1]):
            self.quit()
