"""Workarounds for pyglet 2.1's faults on X11, Windows and macOS."""

import re
from contextlib import suppress
from importlib import import_module
from sys import platform
from time import sleep
from typing import Any

import pyglet
from pyglet.display.base import Screen

from game.ui.input.layouts import code_in, usable_symbol

SYSTEM: str = platform
DESKTOP_BARS = 100  # window units of height, left for a title bar above and a taskbar below
LONGEST_SLEEP = 1 / 60  # s, on a Mac whose loop is not woken by input
USUAL_DPI = 96
COPY_TRIES, COPY_PAUSE = 5, 0.02  # s between tries, while another program has the clipboard open
MAC_KEY_EVENTS = 10, 11  # NSKeyDown and NSKeyUp. Asking any other event for its key crashes


def fit_on(screen: Screen, size: tuple[int, int]) -> tuple[int, int, int, int]:
    """The left, top, width and height of a centred window, shrunk if it would not fit."""
    scale = 1 if SYSTEM == "darwin" else screen.get_scale()  # a Mac measures screens in points
    across, up = screen.width / scale, screen.height / scale - DESKTOP_BARS
    shrink = min(across / size[0], up / size[1], 1)
    width, height = round(size[0] * shrink), round(size[1] * shrink)
    left = screen.x + round((screen.width - width * scale) / 2)
    top = screen.y + round((screen.height - height * scale) / 2)
    return left, top, width, height


def mend_x11_dpi(screen: Any) -> None:
    """pyglet reads the desktop's Xft.dpi with int(), which fails on a value such as 115.2."""
    try:
        screen.get_dpi()
    except ValueError:
        xlib = import_module("pyglet.libs.x11.xlib")
        resources = xlib.XResourceManagerString(screen.display._display)
        whole_part = re.search(rb"Xft\.dpi:\s*([1-9]\d*)", resources)
        type(screen).get_dpi = lambda screen: int(whole_part[1]) if whole_part else USUAL_DPI


def mend(window: Any) -> None:
    """Apply this system's workarounds. Call it once, on a new window."""
    if hasattr(window, "_event_text_symbol"):
        _mend_x11_keys(window)
        _mend_x11_drops(window)
        _mend_x11_clipboard(window)
    if SYSTEM == "darwin":
        _free_command_q()
        _let_the_loop_sleep(pyglet.app.platform_event_loop)


def key_symbol(symbol: int | None) -> int:
    """The symbol to use for the key whose event is being handled."""
    if SYSTEM == "darwin":
        event = _mac_application().currentEvent()
        if event and event.type() in MAC_KEY_EVENTS:  # a key that a program sends has no event
            return usable_symbol(symbol, event.keyCode(), SYSTEM)
    return usable_symbol(symbol, code_in(symbol or 0), SYSTEM)


def copy_text(window: Any, text: str) -> bool:
    """Return whether the text reached the clipboard. pyglet doesn't say, so it is read back."""
    # On Windows, pyglet makes room for one UTF-16 unit per character, but an emoji takes two.
    room = "\0" * sum(ord(letter) > 0xFFFF for letter in text) if SYSTEM == "win32" else ""
    for _ in range(COPY_TRIES):
        with suppress(UnicodeError):
            window.set_clipboard_text(text + room)
            if window.get_clipboard_text() == text:
                return True
        sleep(COPY_PAUSE)
    return False


def forget_held_keys(window: Any) -> None:
    """On X11, pyglet takes the next press of a key whose release it missed for a repeat."""
    getattr(window, "pressed_keys", set()).clear()


def before_full_screen(window: Any, size: tuple[int, int]) -> None:
    """Toggling full screen makes a new window, which would have the size of the first one."""
    window._requested_width, window._requested_height = size
    window._x_ic = None  # or X11 would compose accents for the old window
    window._clipboard_str = None  # or pyglet would go on pasting what the old window copied
    pyglet.clock.schedule_once(lambda _: forget_held_keys(window), 0)


def _mend_x11_keys(window: Any) -> None:
    read_key = window._event_text_symbol

    def text_and_symbol(event: Any) -> tuple[str | None, int | None]:
        # X11 composes accents for the outer window, but keys go to the one under the pointer.
        event.xkey.window = window._window
        text, symbol = read_key(event)
        return text, symbol and usable_symbol(symbol, event.xkey.keycode, "linux")

    window._event_text_symbol = text_and_symbol


def _mend_x11_drops(window: Any) -> None:
    """pyglet crashes on a drag that offers three formats or fewer, as many file managers do,
    and tells the wrong window that a drop is over, which leaves the file manager waiting."""
    xlib = import_module("pyglet.libs.x11.xlib")
    enter_with_many = window._event_drag_enter

    def drag_enter(event: Any) -> None:
        source, flags, *formats = event.xclient.data.l
        if flags & 1:  # the formats are too many for the message, and are listed elsewhere
            enter_with_many(event)
        else:
            files = window._xdnd_atoms["text/uri-list"]
            window._xdnd_source, window._xdnd_version = source, flags >> 24
            window._xdnd_format = files if files in formats else None

    def say_finished(x: int, y: int, paths: list[str]) -> None:
        if source := window._xdnd_source:
            event, atoms = xlib.XEvent(), window._xdnd_atoms
            message = event.xclient
            message.type, message.message_type = xlib.ClientMessage, atoms["XdndFinished"]
            message.window, message.format = source, 32
            message.data.l[:3] = window._window, 1, atoms["XdndActionCopy"]
            xlib.XSendEvent(window._x_display, source, False, xlib.NoEventMask, event)
            window._xdnd_source = None

    window._event_drag_enter, window.on_file_drop = drag_enter, say_finished


def _mend_x11_clipboard(window: Any) -> None:
    """pyglet counts copied text in characters but sends bytes, so non-ASCII text loses its end."""
    request = import_module("pyglet.libs.x11.xlib").SelectionRequest
    send = window._event_handlers[request]

    def send_whole(event: Any) -> None:
        text = window._clipboard_str
        window._clipboard_str = text and text.ljust(len(text.encode()))
        send(event)
        window._clipboard_str = text

    window._event_handlers[request] = send_whole


def _mac_application() -> Any:
    return import_module("pyglet.app.cocoa").NSApplication.sharedApplication()


def _free_command_q() -> None:
    """Take Cmd+Q off pyglet's menu, which quits at once, so that the window can ask first."""
    nothing = import_module("pyglet.app.cocoa").cocoapy.get_NSString("")
    menu = _mac_application().mainMenu().itemAtIndex_(0).submenu()
    menu.itemAtIndex_(menu.numberOfItems() - 1).setKeyEquivalent_(nothing)


def _let_the_loop_sleep(loop: Any) -> None:
    """On an M1 Mac, a timer runs the loop every 0.1 ms. Delay it until something is due."""
    step, dates = loop.nsapp_step, import_module("pyglet.app.cocoa").NSDate

    def step_and_sleep() -> None:
        step()
        due = pyglet.clock.get_sleep_time(True)
        if loop._timer and due:
            loop._timer.setFireDate_(dates.dateWithTimeIntervalSinceNow_(min(due, LONGEST_SLEEP)))

    loop.nsapp_step = step_and_sleep
