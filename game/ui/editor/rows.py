"""One row of the panel for each key, of the kind that the model calls for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from arcade.types import Rect

from game.editing.document import Document
from game.editing.keys import Key
from game.editing.verdicts import sentence
from game.level import BearSpec, LevelError
from game.level.problems import Place
from game.ui import style
from game.ui.widgets import Choice, Painter, TextField, Widget
from game.ui.widgets.basic import STEPS

FURS = (BearSpec().colour, "#8d6748", "white", "silver", "gold", "pink", "skyblue", "random")
TINTS = (None, "white", "red", "orange", "gold", "limegreen", "skyblue", "violet", "pink")
LABELS: dict[Place, str] = {  # where a key's own name would not be enough
    ("field", "width"): "Field width",
    ("field", "height"): "Field height",
    ("mushroom", "width"): "Cap width",
    ("owl", "y"): "Owl y",
    ("owl", "hits"): "Owl hits",
    ("owl", "speed"): "Owl speed",
}
ARROW = 34  # px of a stepper's value, at each end, where a click is a step


@dataclass(eq=False)
class Stepper(TextField):
    """A value to type in, or to step with its arrows."""

    step: Callable[[int], object]

    def paint(self, painter: Painter, focused: bool) -> None:
        if self.typed is None:
            # It looks like a Choice, with its value as the option.
            choice = Choice(self.rect, self.label, {"": "-"}, self.get, self.set, size=self.size)
            choice.paint(painter, focused)
        else:
            super().paint(painter, focused)

    def act(self, action: str) -> bool:
        if self.typed is None and action in STEPS:
            self.step(STEPS[action])
            return True
        return super().act(action)

    def click(self, x: float, y: float) -> None:
        if self.typed is None and 0 < x - self.rect.x < ARROW:
            self.step(-1)
        elif self.typed is None and x > self.rect.right - 6 - ARROW:
            self.step(1)
        else:
            super().click(x, y)


@contextmanager
def telling_refusals(tell: Callable[[str], object]) -> Iterator[None]:
    """If the level's model refuses a change that is made in the block, say why."""
    try:
        yield
    except LevelError as error:
        tell(sentence(error.problems[0]))


def row(rect: Rect, key: Key, document: Document, tell: Callable[[str], object]) -> Widget:
    part, name = key.place[0], str(key.place[-1])
    label, size = LABELS.get(key.place, name.replace("_", " ").capitalize()), style.SMALL

    def value() -> Any:
        return key.value(document.level)

    def change(new: object) -> None:
        with telling_refusals(tell):
            key.set(document, new)

    def text() -> str:
        if value() is None:
            return ""
        return f"{value():.10g}" if key.limits else str(value())

    def enter(typed: str) -> None:
        document.end_gesture()
        change(key.parse(typed))
        document.end_gesture()

    def step(steps: int) -> None:
        if key.limits:
            change(key.nudged(value(), steps))
        else:
            colours = TINTS if part == "legend" else FURS
            now = colours.index(value()) if value() in colours else 0
            change(colours[(now + steps) % len(colours)])

    if key.is_switch:
        return Choice(rect, label, {False: "No", True: "Yes"}, value, change, size=size)
    if words := key.options:
        options = {word: (word or "-").capitalize() for word in words}
        return Choice(rect, label, options, value, change, size=size)
    if key.limits or name == "colour":
        return Stepper(rect, label, text, enter, step, size=size, text_width=0.5)
    return TextField(rect, label, text, enter, size=size, text_width=0.7)
