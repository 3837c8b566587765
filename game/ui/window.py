"""The game's window. Arcade runs the loop, and shows one view at a time."""

import gc
import signal
import sys
from functools import cached_property
from math import dist
from time import monotonic
from typing import Any

import arcade
import pyglet
from arcade.types import XYWH
from pyglet.window import key

from game.physics import Point
from game.storage import folders
from game.storage.progress import Progress
from game.storage.settings import SMALLEST_WINDOW, Settings
from game.storage.store import Store, retry_writes
from game.ui import style, systems
from game.ui.audio import Audio
from game.ui.input.gamepads import Gamepads
from game.ui.input.keys import action_of
from game.ui.input.stray import StrayPresses
from game.ui.style import HEIGHT, WIDTH
from game.ui.widgets import Painter
from game.ui.widgets.backdrop import Backdrop
from game.ui.widgets.camera import CanvasCamera, canvas_pixels
from game.ui.widgets.pictures import ASSETS

TITLE = "Bear Bounce"
USUAL_REFRESH = 60  # Hz, for a monitor that doesn't give its own
STILL_UPDATE, STILL_DRAW = 0.1, 1.0  # s between a still view's updates, and between its draws
EVERY_UPDATE = 0.001  # s between draws, which is so short that every update is drawn
AWAKE_FOR = 0.15  # s for which a still view runs at the full rate after any input
NOTICE_LASTS = 2.0  # s, plus a little for each letter
NOTICE_PER_LETTER = 0.05  # s
FALSE_MOTION = 0.3  # s after toggling full screen, in which pyglet reports a false pointer move
RESIZE_SETTLES = 0.5  # s without a change of size, after which the size is saved
RETRY_EVERY = 2.0  # s between tries to write a save that was refused
CTRL_CMD = key.MOD_CTRL | key.MOD_COMMAND
WAKING_EVENTS = ("on_key", "on_text", "on_mouse", "on_pad", "on_resize", "on_expose", "on_deact")


class GameWindow(arcade.Window):
    """Any arcade.View can be shown in it.

    A view that sets `animating` to False is updated and drawn less often, until there is input.
    A view can ask for a `frame_rate` below the monitor's.
    A view that has a `theme` gets that theme's music.
    """

    def __init__(self) -> None:
        self.pointer: Point | None = None  # on the canvas
        self.device = "mouse"  # the one last touched: mouse, keyboard or gamepad
        self.focused = True
        self.strays = StrayPresses()
        self.notices: dict[str, float] = {}  # each message, and the seconds that it has left
        self.is_awake = True  # whether the view is updated and drawn at the monitor's rate
        self._awake_until = self._pointer_from = 0.0
        self._mouse_at = 0, 0  # in the window
        self.open_saves()
        screen = pyglet.display.get_display().get_default_screen()
        systems.mend_x11_dpi(screen)
        left, top, width, height = systems.fit_on(screen, self.settings.value.window_size)
        self._known_size = width, height
        super().__init__(
            width, height, TITLE, resizable=True, antialiasing=False, vsync=True, visible=False
        )
        systems.mend(self)
        self.ctx.atlas_size = 2048, 1024  # it fits the logo at once, since growing it is slow
        self.set_icon(pyglet.image.load(str(ASSETS / "images/icons/app.png")))
        self.canvas_camera = CanvasCamera()
        self._backdrop, self._painter = Backdrop(), Painter()
        self.gamepads = Gamepads(self)
        self.set_location(left, top)
        self._set_full_screen(self.settings.value.full_screen)
        self._set_rates(moving=True)
        self.set_visible()
        self.activate()
        # A new window gains and loses the focus as it appears, which would pause a game. Asking
        # for its location waits for those events, so they are handled before there is a view.
        self.get_location()
        self.dispatch_events()
        self.strays = StrayPresses()  # or the first click could pass for the one that gave focus
        arcade.schedule(lambda delta_time: retry_writes(), RETRY_EVERY)
        # By default SIGTERM ends Python at once, without a last try at the refused writes.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
        # The libraries' objects never become garbage, and searching them for it would cost frames.
        gc.freeze()

    def open_saves(self) -> None:
        self.notices.clear()
        self.settings = Store(Settings, folders.settings_file(), self.tell)
        self.progress = Store(Progress, folders.progress_file(), self.tell)
        self.audio = Audio(self.settings)

    # What views call

    def show_view(self, new_view: arcade.View) -> None:
        self.default_camera.use()
        self.ctx.screen.scissor = None
        super().show_view(new_view)
        self._set_rates(moving=True)
        self.redraw()

    def draw_backdrop(self, theme: str) -> None:
        """Start a frame: clear any side bars, use the canvas's camera and draw the theme."""
        if canvas_pixels() != self.get_framebuffer_size():
            # By default `clear` covers only the last camera's viewport. The 1 allows for rounding.
            self.clear(style.BARS, viewport=(0, 0, self.width + 1, self.height + 1))
        self.canvas_camera.use()
        self._backdrop.draw(theme)

    def tell(self, notice: str) -> None:
        """Show a message at the top of the window for a few seconds."""
        self.notices[notice] = NOTICE_LASTS + NOTICE_PER_LETTER * len(notice)
        self.redraw()

    def copy(self, text: str, notice: str = "") -> bool:
        """Put text on the clipboard and show the notice, or say that copying failed."""
        copied = systems.copy_text(self, text)
        if not copied:
            self.tell("Can't copy: another program may be using the clipboard. Try again.")
        elif notice:
            self.tell(notice)
        return copied

    def ignore_late_presses(self) -> None:
        """Call it when the game changes what a press means, as when a puzzle's bear lands.

        A view that is shown from `on_update` gets this without asking.
        """
        self.strays.changed_by_game()

    def redraw(self) -> None:
        """Have a still view updated and drawn without delay."""
        self._awake_until = monotonic() + AWAKE_FOR
        if not self.is_awake:
            self._set_rates(moving=True)

    def set(self, name: str, value: object) -> None:
        """Change a setting."""
        self.settings.change(lambda settings: setattr(settings, name, value))
        if name == "full_screen":
            self._pointer_from = monotonic() + FALSE_MOTION
            self._save_size()
            self._set_full_screen(bool(value))

    def toggle_sound(self) -> None:
        self.set("muted", not self.settings.value.muted)
        self.notices = {k: v for k, v in self.notices.items() if not k.startswith("Sound ")}
        self.tell("Sound off" if self.settings.value.muted else "Sound on")

    def quit(self) -> None:
        """End the loop without asking the view."""
        self.hide_view()
        self._save_size()
        retry_writes()
        self.audio.stop()
        arcade.exit()

    # Arcade calls each of these handlers after the view's handler of the same name.

    def on_update(self, delta_time: float) -> None:
        self.strays.advance(min(delta_time, STILL_UPDATE))
        for notice in list(self.notices)[:1]:
            self.notices[notice] -= min(delta_time, STILL_UPDATE)
            if self.notices[notice] < 0:
                del self.notices[notice]
                self.redraw()
        view = self.current_view
        if theme := getattr(view, "theme", None):
            self.audio.keep_music(theme)
        if getattr(view, "animating", True):
            self.redraw()
        elif self.is_awake and monotonic() > self._awake_until + delta_time:
            self._set_rates(moving=False)

    def on_draw(self) -> None:
        with self._painter as painter:
            for notice in list(self.notices)[:1]:
                painter.bubble(notice, XYWH(WIDTH / 2, HEIGHT - 50, 900, 0), style.BODY)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        # A Mac keeps F11 for itself, and its own shortcut for full screen is Ctrl+Cmd+F.
        if symbol == key.F11 or (symbol == key.F and modifiers & CTRL_CMD == CTRL_CMD):
            self.set("full_screen", not self.fullscreen)
        elif symbol == key.Q and modifiers & key.MOD_COMMAND:
            self.dispatch_event("on_close")

    def on_resize(self, width: int, height: int) -> None:
        arcade.unschedule(self._save_size)
        arcade.schedule_once(self._save_size, RESIZE_SETTLES)

    def on_activate(self) -> None:
        if not self.focused:
            self.strays.focus_gained()
        self.focused = True

    def on_deactivate(self) -> None:
        self.focused = False
        systems.forget_held_keys(self)

    def on_close(self) -> None:
        self.quit()

    def dispatch_event(self, event: str, *arguments: Any) -> None:
        """Every event passes through here on its way to the view."""
        if event == "on_mouse_motion" and monotonic() < self._pointer_from:
            return
        if event in ("on_key_press", "on_key_release"):
            arguments = systems.key_symbol(arguments[0]), *arguments[1:]
        elif event == "on_mouse_scroll" and systems.SYSTEM == "win32":
            arguments = *self._mouse_at, *arguments[2:]  # pyglet's x and y ignore display scaling
        elif event == "on_mouse_scroll" and systems.SYSTEM == "darwin":
            arguments = *arguments[:3], -arguments[3]  # pyglet turns a Mac's wheel backwards
        elif event.startswith("on_mouse"):
            self._mouse_at = arguments[:2]
        if event in ("on_key_press", "on_mouse_press"):
            self.on_activate()
        if event.startswith(WAKING_EVENTS):
            self.redraw()
        if self._is_stray(event, arguments):
            return
        view = self.current_view
        super().dispatch_event(event, *arguments)
        if self.current_view is not view and event == "on_update":
            self.strays.changed_by_game()
        elif self.current_view is not view and event == "on_mouse_press":
            self.strays.changed_by_click(arguments[:2])

    def _is_stray(self, event: str, arguments: tuple[Any, ...]) -> bool:
        if event == "on_mouse_press":
            return self.strays.is_stray(click_at=arguments[:2])
        if event == "on_key_press":
            action = action_of(arguments[0], self.settings.value)
        else:
            action = arguments[1] if event == "on_pad_input" else None
        if action and action != "confirm":
            self.strays.other_key()
        return action == "confirm" and self.strays.is_stray()

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        if systems.SYSTEM == "win32":  # pyglet turns it off there, unless in full screen
            self.context.set_vsync(vsync)

    def _create(self) -> None:
        self._file_drops = True  # pyglet's option, which arcade.Window doesn't pass on
        super()._create()

    def _set_full_screen(self, full: bool) -> None:
        if full != self.fullscreen:
            systems.before_full_screen(self, self._known_size)
            self.set_fullscreen(full)
        self.set_minimum_size(*SMALLEST_WINDOW)

    def _save_size(self, delta_time: float = 0) -> None:
        """Only a size that the player chose is saved, not one that was shrunk to fit."""
        if not self.fullscreen and dist(self.size, self._known_size) > 2:  # allow for rounding
            self._known_size = self.size
            self.set("window_size", tuple(map(max, self.size, SMALLEST_WINDOW)))

    def _set_rates(self, moving: bool) -> None:
        self.is_awake = moving
        # Arcade refuses a draw rate that is faster than the update rate of the moment.
        self.set_update_rate(EVERY_UPDATE)
        self.set_draw_rate(EVERY_UPDATE if moving else STILL_DRAW)
        frame_rate = getattr(self.current_view, "frame_rate", None) or self._refresh_rate
        self.set_update_rate(1 / frame_rate if moving else STILL_UPDATE)

    @cached_property
    def _refresh_rate(self) -> float:
        mode = self.screen.get_mode()
        return max(mode.rate or 0, USUAL_REFRESH) if mode else USUAL_REFRESH


GameWindow.register_event_type("on_pad_input")
GameWindow.register_event_type("on_pad_stick")
