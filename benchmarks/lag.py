"""From a move of the mouse to a changed picture, for any program on an X display."""

import ctypes
import time
from random import Random
from statistics import median

from pyglet.libs.x11 import xlib

MOVES = 60
STEP = 40  # px
ALL_PLANES, Z_PIXMAP = 0xFFFFFFFF, 2


def mouse_lag(display_name: str, row: int) -> float:
    """The median milliseconds until this row of the screen, from the top, is different."""
    display = xlib.XOpenDisplay(display_name.encode())
    root, fake, random = xlib.XDefaultRootWindow(display), ctypes.CDLL("libXtst.so.6"), Random(0)

    def pixels() -> bytes:
        image = xlib.XGetImage(display, root, 200, row, 880, 1, ALL_PLANES, Z_PIXMAP)
        # pyglet declares the pixels as a string, which would end at the first zero.
        address = ctypes.c_void_p.from_buffer(image.contents, xlib.XImage.data.offset)
        data = ctypes.string_at(address, image.contents.bytes_per_line)
        xlib.XFree(address)
        xlib.XFree(image)
        return data

    lags = []
    for move in range(MOVES):
        time.sleep(random.uniform(0.15, 0.2))  # at any moment of a frame
        before, start = pixels(), time.perf_counter()
        fake.XTestFakeRelativeMotionEvent(display, STEP if move % 2 else -STEP, 0, 0)
        while pixels() == before and time.perf_counter() < start + 1:
            time.sleep(0.0005)
        lags.append((time.perf_counter() - start) * 1e3)
    xlib.XCloseDisplay(display)
    return median(lags)
