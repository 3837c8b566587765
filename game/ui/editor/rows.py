"""One row of the panel for each key, of the kind that the model calls for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from arcade.types import Rect

from game.editing.document import Document
from game.editing.keys import Key
from game.editing.verdicts import sentence
from game.level import BearSpec, LevelError
from game.ui import style
from game.ui.widgets import Choice, Painter, TextField, Widget
from game.ui.widgets.basic import STEPS

FURS = (BearSpec().colour, "#8d6748", "white", "silver", "gold", "pink", "skyblue", "random")
TINTS = (None, "white", "red", "orange", "gold", "limegreen", "skyblue", "violet", "pink")
ARROW = 34  # px of a stepper's value, at each end, where a click is a step


@dataclass(eq=False)
class Stepper(TextField):
    """A value to type in, or to step with its arrows."""

    step: Callable[[int], object]

    def paint(self, painter: Painter, focused: bool) -> None:
        if self.typed is None:
            shown = {"": "-"}
            Choice(self.rect, self.label, shown, self.get, bool, size=self.size).paint(
                painter, focused
            )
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


def row(rect: Rect, key: Key, document: Document, tell: Callable[[str], object]) -> Widget:
    part, name = key.place[0], str(key.place[-1])
    words = f"{part} {name}" if part in ("field", "owl") and part != name else name
    label = "Cap width" if key.place == ("mushroom", "width") else words.replace("_", " ")
    label, size = label.capitalize(), style.SMALL

    def value() -> Any:
        return key.value(document.level)

    def change(new: object) -> None:
        try:
            key.set(document, new)
        except LevelError as error:
            tell(sentence(error.problems[0]))

    def text() -> str:
        return "" if value() is None else f"{value():.10g}" if key.limits else str(value())

    def enter(typed: str) -> None:
        document.end_gesture()
        change(key.parse(typed))
        document.end_gesture()

    def step(steps: int) -> None:
        colours = TINTS if part == "legend" else FURS
        now = colours.index(value()) if value() in colours else 0
        change(key.nudged(value(), steps) if key.limits else colours[(now + steps) % len(colours)])

    if key.is_switch:
        return Choice(rect, label, {False: "No", True: "Yes"}, value, change, size=size)
    if choices := key.choices:
        options = {word: (word or "-").capitalize() for word in choices}
        return Choice(rect, label, options, value, change, size=size)
    if key.limits or name == "colour":
        return Stepper(rect, label, text, enter, step, size=size, share=0.5)
    return TextField(rect, label, text, enter, size=size, share=0.7)
