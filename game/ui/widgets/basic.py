"""Buttons, choices and sliders. Each reads its value when painted, so none can go stale."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from arcade import Texture
from arcade.types import LRBT, XYWH, Rect

from game.ui import style
from game.ui.style import Colour
from game.ui.widgets.painter import Painter

STEPS = {"left": -1, "right": 1}
PADDING = 14


@dataclass(eq=False)
class Widget:
    rect: Rect
    label: str | Callable[[], str]
    _: KW_ONLY
    tooltip: str = ""
    size: float = style.BODY  # of its text

    @property
    def caption(self) -> str:
        return self.label() if callable(self.label) else self.label

    @property
    def radius(self) -> int:
        """The corners' radius. Only two sizes are used, because each needs its own textures."""
        return 16 if self.rect.height >= 44 else 12

    def paint(self, painter: Painter, focused: bool) -> None:
        raise NotImplementedError

    def act(self, action: str) -> bool:
        """Handle an action, and return whether it was used."""
        return False

    def click(self, x: float, y: float) -> None:
        self.act("confirm")

    def drag(self, x: float) -> None:
        """The pointer has moved since a click on it, with the button still down."""

    def blur(self) -> None:
        """It is losing the focus."""

    def paint_base(self, painter: Painter, focused: bool, fill: Colour = style.PAPER) -> None:
        """The focused widget gets a ring as well as a colour, for players who can't tell hues."""
        radius = self.radius
        if focused:
            ring = self.rect.resize(self.rect.width + 10, self.rect.height + 10)
            painter.panel(ring, style.WHITE, outline=2, radius=radius + 5)
        else:
            painter.panel(self.rect.move(0, -3), style.SHADOW, outline=0, radius=radius)
        painter.panel(self.rect, style.HONEY if focused else fill, outline=2.5, radius=radius)

    def paint_caption(self, painter: Painter, right: float) -> None:
        left = self.rect.left + PADDING
        painter.text(self.caption, left, self.rect.y, self.size, align="left", width=right - left)


@dataclass(eq=False)
class Button(Widget):
    on_press: Callable[[], object]
    _: KW_ONLY
    picture: str | Texture | None = None
    fill: Colour = style.PAPER
    selected: Callable[[], bool] = lambda: (
        False
    )  # if True, it has a heavy outline, as a chosen tab does

    def paint(self, painter: Painter, focused: bool) -> None:
        rect, caption = self.rect, self.caption
        self.paint_base(painter, focused, style.LEAF if self.selected() else self.fill)
        if self.selected():
            painter.panel(rect, (0, 0, 0, 0), outline=5, radius=self.radius)
        icon = min(rect.height, rect.width) * (0.62 if caption else 0.76) if self.picture else 0
        gap = 8 if icon and caption else 0
        room = rect.width - PADDING - icon - gap
        left = rect.x - (icon + gap + painter.measure(caption, self.size, room)[0]) / 2
        if self.picture:
            painter.picture(self.picture, left + icon / 2, rect.y, icon)
        painter.text(caption, left + icon + gap, rect.y, self.size, align="left", width=room)

    def act(self, action: str) -> bool:
        if action == "confirm":
            self.on_press()
        return action == "confirm"


@dataclass(eq=False)
class Choice(Widget):
    """One of a few values, each with its words. {False: "Off", True: "On"} makes a switch."""

    options: Mapping[Any, str]
    get: Callable[[], Any]
    set: Callable[[Any], object]

    @property
    def _inset(self) -> Rect:
        rect = self.rect
        left = rect.x if self.caption else rect.left + 6
        return LRBT(left, rect.right - 6, rect.bottom + 6, rect.top - 6)

    def paint(self, painter: Painter, focused: bool) -> None:
        inset = self._inset
        self.paint_base(painter, focused)
        self.paint_caption(painter, inset.left)
        painter.panel(inset, style.CARD, outline=0, radius=10)
        words = self.options.get(self.get(), str(self.get()))
        painter.text(words, inset.x, inset.y, self.size, width=inset.width - 36)
        painter.text("<", inset.left + 12, inset.y, self.size, style.SOFT_INK)
        painter.text(">", inset.right - 12, inset.y, self.size, style.SOFT_INK)

    def act(self, action: str) -> bool:
        if step := {**STEPS, "confirm": 1}.get(action):
            values = list(self.options)
            index = values.index(self.get()) if self.get() in values else -step
            self.set(values[(index + step) % len(values)])
        return bool(step)

    def click(self, x: float, y: float) -> None:
        self.act("left" if 0 < x - self._inset.left < self._inset.width / 4 else "right")


@dataclass(eq=False)
class Slider(Widget):
    """Sets a number from `low` to `high`. A tall slider has its track under its label."""

    low: float
    high: float
    step: float
    get: Callable[[], float]
    set: Callable[[float], object]
    _: KW_ONLY
    show: Callable[[float], str] = "{:g}".format
    _grabbed: bool = field(default=False, init=False)  # the click was on the track, not the words

    @property
    def _track(self) -> Rect:
        rect = self.rect
        if rect.height >= 3 * self.size:
            return XYWH(rect.x, rect.bottom + rect.height * 0.3, rect.width - 3 * PADDING, 10)
        return LRBT(rect.x + PADDING, rect.right - 1.5 * PADDING, rect.y - 5, rect.y + 5)

    def paint(self, painter: Painter, focused: bool) -> None:
        rect, track, value = self.rect, self._track, self.show(self.get())
        tall = track.y != rect.y
        y, right = (rect.y + rect.height * 0.2, rect.right - PADDING) if tall else (rect.y, rect.x)
        left, room = rect.left + PADDING, right - painter.measure(value, self.size)[0] - 4
        self.paint_base(painter, focused)
        painter.text(self.caption, left, y, self.size, align="left", width=room - left)
        painter.text(value, right, y, self.size, style.SOFT_INK, "right")
        fraction = min(max((self.get() - self.low) / (self.high - self.low), 0), 1)
        knob = track.left + fraction * track.width
        painter.panel(track, style.CARD, outline=2)
        painter.panel(LRBT(track.left, knob, track.bottom, track.top), style.LEAF, outline=2)
        painter.panel(XYWH(knob, track.y, 22, 22), (226, 74, 62), outline=2.5)

    def act(self, action: str) -> bool:
        if action in STEPS:
            self._move_to(self.get() + STEPS[action] * self.step)
        return action in STEPS

    def click(self, x: float, y: float) -> None:
        self._grabbed = x > self._track.left - PADDING
        self.drag(x)

    def drag(self, x: float) -> None:
        if self._grabbed:
            self._move_to(
                self.low + (x - self._track.left) / self._track.width * (self.high - self.low)
            )

    def _move_to(self, value: float) -> None:
        value = min(max(round(round(value / self.step) * self.step, 6), self.low), self.high)
        if value != self.get():
            self.set(value)
