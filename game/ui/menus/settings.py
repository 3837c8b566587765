"""The settings screen. Each change is saved, and takes effect, at once."""

from functools import partial
from typing import Any

from arcade.types import LBWH, LRBT, XYWH
from pyglet.window import key

from game.ui import style
from game.ui.input.keys import FIXED_KEYS, key_name
from game.ui.screen import Screen
from game.ui.widgets import Button, Choice, Painter, Slider

SWITCH = {False: "Off", True: "On"}
SLIDERS = {  # each setting's label, lowest value and highest value
    "music": ("Music", 0, 1),
    "effects": ("Sounds", 0, 1),
    "speed": ("Game speed", 0.5, 1.5),
}
CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "aim_line": ("Aim line", {"long": "Long", "short": "Short", "off": "Off"}),
    "reduced_motion": ("Reduced motion", SWITCH),
    "muted": ("Mute", SWITCH),
    "full_screen": ("Full screen", SWITCH),
}
ACTIONS = {
    "left": "Left",
    "right": "Right",
    "confirm": "Serve",
    "pause": "Pause",
    "retry": "Retry",
    "fast": "Fast forward",
    "rewind": "Rewind",
    "hint": "Puzzle hint",
    "mute": "Mute",
}


class SettingsView(Screen):
    def __init__(self, back: Screen) -> None:
        super().__init__(back)
        self.theme = back.theme
        self.listening: str | None = None  # the action that is waiting for a key
        add, rows = self.menu.add, (LBWH(100, 524 - 64 * row, 540, 52) for row in range(7))
        for name, (words, low, high) in SLIDERS.items():
            get, put = partial(self._get, name), partial(self.window.set, name)
            add(Slider(next(rows), words, low, high, 0.1, get, put, show="{:.0%}".format))
        for name, (words, options) in CHOICES.items():
            get, put = partial(self._get, name), partial(self.window.set, name)
            add(Choice(next(rows), words, options, get, put))
        add(Button(XYWH(200, 80, 200, 52), "Back", self.go_back, fill=style.WOOD))
        for row, action in enumerate(ACTIONS):
            rect = LBWH(940, 540 - 45 * row, 240, 38)
            add(Button(rect, partial(self._key_words, action), partial(self._listen, action)))
        add(Button(XYWH(1060, 80, 240, 52), "Reset keys", lambda: self.window.set("keys", {})))

    def _get(self, name: str) -> Any:
        return getattr(self.window.settings.value, name)

    def _key_words(self, action: str) -> str:
        waiting = action == self.listening
        return "Press a key…" if waiting else key_name(action, self.window.settings.value)

    def _listen(self, action: str) -> None:
        self.listening = action

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        action, self.listening = self.listening, None
        if not action:
            super().on_key_press(symbol, modifiers)
        elif symbol not in FIXED_KEYS:
            name = key.symbol_string(symbol)
            self.window.settings.change(lambda settings: settings.bind(action, name))
        elif symbol != key.ESCAPE:
            self.window.tell("That key keeps its own job. Pick another.")

    def on_action(self, action: str) -> None:
        self.listening = None
        super().on_action(action)

    def on_click(self, x: float, y: float, button: int) -> None:
        self.listening = None
        super().on_click(x, y, button)

    def paint(self, painter: Painter) -> None:
        painter.card(LRBT(60, 1220, 30, 690), style.CARD)
        painter.text("Settings", 100, 634, style.HEADING, align="left")
        painter.text("Keys", 740, 616, style.LARGE, align="left")
        for row, words in enumerate(ACTIONS.values()):
            painter.text(words, 740, 559 - 45 * row, align="left")
        note = "Arrows, Space, Enter, Esc and F11 always work too."
        painter.text(note, 740, 152, style.SMALL, style.SOFT_INK, "left", width=460)
