"""Random input sent straight to a window in this process, with long frames between.

It gets through far more than monkey.py, and adds a gamepad, dropped files and saves of the level.
The test suite runs a short one. For the long run:  uv run python -m tests.ui.quick_monkey SECONDS
"""

import json
import os
import sys
import time
from collections import Counter
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.ui.desktop import scroll, tap, virtual_display
from tests.ui.monkey import DUEL, EXPEDITIONS, PASTES, PUZZLE, SIZES, TINY, every_level, furnish

KEYS = "LEFT RIGHT UP DOWN SPACE ENTER ENTER ESCAPE TAB PAGEUP PAGEDOWN BACKSPACE DELETE _1 _4 _8"
PAD_BUTTONS = ["a", "a", "b", "x", "y", "start", "back", "leftshoulder", "rightshoulder"]
SAVES = [
    *map(json.dumps, (TINY, DUEL, PUZZLE, PUZZLE | {"shots": 1}, {}, {"mushroom": None})),
    json.dumps(PUZZLE | {"mushroom": {"zones": [{"slope": 0, "powers": ["split"]}] * 8}}),
    json.dumps({"map": ["llll"], "lives": 1, "speed": 3000, "mushroom": {"width": 40}}),
    '{"map": [',
]
STARTS = [
    *("title", "levels", "guide", "settings", "play", "puzzle", "puzzles", "daily", "another"),
    *("editor", "open", "save as", "results", "show me", "expedition", *EXPEDITIONS),
]


def show(window, start, level):
    """Go to one of STARTS, by the way that a player would."""
    from game.level import Entry
    from game.ui.editor.view import EditorView
    from game.ui.menus.title import TitleView

    window.show_view(TitleView())
    if start in ("play", "puzzle", "results", "show me"):
        level.write_text(json.dumps(PUZZLE if start == "puzzle" else TINY | {"par": 0}))
        window.dispatch_event("on_file_drop", 0, 0, [str(level)])
        while start in ("results", "show me") and view_name(window) != "ResultsView":
            play_well(window)
        press(window, start)
    elif start in ("editor", "open", "save as"):
        window.show_view(EditorView(Entry(level), back=window.current_view))
        press(window, start)
    elif start in ("daily", "another"):
        press(window, "puzzles")
        puzzles = window.current_view
        puzzles.open_day(puzzles.today) if start == "daily" else puzzles._make()
        while view_name(window) == "WaitingView":
            time.sleep(0.02)
            window.dispatch_event("on_update", 0.02)
    elif start in EXPEDITIONS:
        press(window, "expedition")
        press(window, "continue")
    else:
        press(window, start)


def view_name(window):
    return type(window.current_view).__name__


def press(window, words):
    for widget in window.current_view.menu.widgets:
        if words in (widget.caption.lower(), widget.tooltip.lower()):
            widget.on_press()
            return


def play_well(window):
    """Keep the pointer under the lowest bear for a few seconds, so that levels get finished."""
    from pyglet.window import key

    view = window.current_view
    for _ in range(40):
        if window.current_view is not view or not hasattr(view, "world"):
            return
        if bear := min(view.world.bears, key=lambda bear: bear.y, default=None):
            x, _ = view.camera.to_canvas(bear.x + view.world.catches * 37 % 100 - 50, 0)
            window.dispatch_event("on_mouse_motion", *on_window(window, x, 200), 0, 0)
        if view.attempt.waits_for_serve:
            tap(window, key.SPACE)
        window.dispatch_event("on_update", 0.1)


def on_window(window, x, y):
    scale = min(window.width / 1280, window.height / 720)
    return window.width / 2 + (x - 640) * scale, window.height / 2 + (y - 360) * scale


def meddle(window, random, level, droppable):
    from pyglet.math import Vec2
    from pyglet.window import key

    send, pick, roll = window.dispatch_event, random.choice, random.random()
    spot = random.uniform(-20, 1300), random.uniform(-20, 740)
    if (widgets := window.current_view.menu.widgets) and random.random() < 0.6:
        spot = pick(widgets).rect.center
    spot, button = on_window(window, *spot), pick([1, 1, 1, 1, 2, 4])
    symbol = getattr(key, pick(pick([KEYS.split(), KEYS.split(), "ADMPRFZEBTWHVO"])))
    if roll < 0.25:
        tap(window, symbol)
    elif roll < 0.3:
        send(pick(["on_key_press", "on_key_release"]), symbol, 0)
    elif roll < 0.35:
        window.set_clipboard_text(pick(PASTES))
        shortcut = getattr(key, pick("VVVZYSNO"))
        send("on_key_press", shortcut, key.MOD_CTRL | pick([0, 0, key.MOD_SHIFT]))
    elif roll < 0.39:
        send("on_text", pick(["7", "-", "0.5", "é", "熊", "/", " ", "1e99"]))
        send("on_text_motion", pick([key.MOTION_LEFT, key.MOTION_BACKSPACE, key.MOTION_DELETE]))
    elif roll < 0.44:  # a drag, which may start on the editor's mushroom or on a figure
        start = on_window(window, *pick([(580, 130), (580, 560), (580, 620)]))
        send("on_mouse_press", *start, 1, 0)
        send("on_mouse_motion", *spot, 0, 0)
        send("on_mouse_release", *spot, 1, 0)
    elif roll < 0.64:
        send("on_mouse_motion", *spot, 0, 0)
        send("on_mouse_press", *spot, button, 0)
        send("on_mouse_release", *spot, button, 0)
    elif roll < 0.7:
        send(pick(["on_mouse_press", "on_mouse_release"]), *spot, button, pick([0, key.MOD_SHIFT]))
    elif roll < 0.74:
        scroll(window, *spot, pick([1, -1, 3, 0.4]))
    elif roll < 0.82:
        window.gamepads.on_button_press(None, pad_button := pick(PAD_BUTTONS))
        if random.random() < 0.9:
            window.gamepads.on_button_release(None, pad_button)
    elif roll < 0.86:
        window.gamepads.on_stick_motion(None, "leftstick", Vec2(pick([-1, 0, 1]), pick([-1, 0, 1])))
    elif roll < 0.87:
        window.gamepads.on_disconnect(None)
    elif roll < 0.88:
        send("on_file_drop", *spot, [str(pick([level, *droppable]))])
    elif roll < 0.91:
        level.write_text(pick(SAVES))
    elif roll < 0.915:
        window.set_size(*pick(SIZES))
    elif roll < 0.93:
        send("on_mouse_leave", *spot)
    elif roll < 0.94:
        send("on_deactivate")
        send("on_activate")
    else:
        play_well(window)


def rampage(window, seed, moves):
    """Nothing may raise, and no level or save may be lost. Returns the moves made in each view."""
    from game.storage import folders

    random, start, seen = Random(seed), STARTS[seed % len(STARTS)], Counter()
    level, droppable = furnish(seed, start)
    levels = len(every_level())
    # Full screen makes the window anew, which is monkey.py's to try.
    with patch("game.ui.levels.sharing.show_folder"), patch.object(window, "_set_full_screen"):
        try:
            for _ in range(moves):
                if not window.current_view or random.random() < 0.02:
                    show(window, start, level)
                seen[view_name(window)] += 1
                meddle(window, random, level, droppable)
                if random.random() < 0.7:  # otherwise, two events come in one frame
                    window.dispatch_event("on_update", random.choice([0, 1 / 60, 0.11, 0.11, 5]))
                if window.current_view and random.random() < 0.15:
                    window.draw(1 / 60)
        finally:
            window.set_size(1280, 720)
    assert len(every_level()) >= levels
    assert not list(folders.progress_file().parent.glob("*.damaged-*"))
    return seen


if __name__ == "__main__":
    with virtual_display() as display:
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent")
        from game.ui.launch import open_window

        end, seen, window = time.monotonic() + float(sys.argv[1]), Counter(), open_window()
        window._enable_event_queue = False
        for seed in count(int(sys.argv[2]) if sys.argv[2:] else 0):
            print(f"seed {seed}: {STARTS[seed % len(STARTS)]}", flush=True)
            with TemporaryDirectory() as home:
                os.environ.update(XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
                window.open_saves()
                seen += rampage(window, seed, moves=300)
                window.quit()
            if time.monotonic() > end:
                break
        print(f"{seen.total():,} moves: {dict(seen)}")
