"""A question over another view."""

from collections.abc import Callable, Mapping
from functools import partial

from arcade.types import XYWH

from game.ui import style
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

WIDTH = 760
MOST_LINES = 12

Answer = Callable[[], object] | None  # what a button calls; None only closes the dialog
Answers = dict[str, Answer]  # by the words on their buttons


class Dialog(Screen):
    """It closes, then calls the answer's function. Put the safe answer last: Esc chooses it."""

    back: Screen
    extra_height = 0  # px, for a subclass's own widgets

    def __init__(
        self,
        back: Screen,
        heading: str,
        message: str,
        answers: Mapping[str, Answer],
        until: Callable[[], bool] = lambda: False,
    ) -> None:
        """It also closes by itself, as soon as `until()` is true."""
        super().__init__(back)
        self.theme, self.heading, self.message = back.theme, heading, message
        self._answers, self._until = list(answers.values()), until
        with self.painter as painter:
            height = painter.measure(message, style.BODY, WIDTH - 70, MOST_LINES)[1]
        height += self.extra_height
        self._card = XYWH(style.WIDTH / 2, style.HEIGHT / 2, WIDTH, height + 200)
        pitch = min(240, (WIDTH - 40) / max(len(answers), 1))
        for index, (words, answer) in enumerate(answers.items()):
            x = self._card.x + (index - (len(answers) - 1) / 2) * pitch
            rect = XYWH(x, self._card.bottom + 56, pitch - 16, 52)
            self.menu.add(Button(rect, words, partial(self._answer, answer)))

    def on_update(self, delta_time: float) -> None:
        if self._until():
            self.go_back()

    def on_draw(self) -> None:
        self.back.on_draw()
        self.draw_menu()

    def paint(self, painter: Painter) -> None:
        card = self._card
        painter.panel(style.CANVAS, style.DUSK, outline=0, radius=0)
        painter.card(card)
        painter.text(self.heading, card.x, card.top - 46, style.LARGE, width=WIDTH - 50)
        painter.text(self.message, card.x, card.y + 12, width=WIDTH - 70, lines=MOST_LINES)

    def on_action(self, action: str) -> None:
        if action == "back":
            self._answer(self._answers[-1])
        else:
            super().on_action(action)

    def _answer(self, answer: Answer) -> None:
        self.go_back()
        if answer:
            answer()
