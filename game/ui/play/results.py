"""The end of a level: three stars and the reason for each, or another try."""

from collections.abc import Iterator
from math import pi, sin

from arcade.types import LRBT, XYWH, Rect

from game.modes.records import SavedWin
from game.ui import style
from game.ui.play.overlay import Buttons, Overlay, StoppedLevel
from game.ui.widgets import Painter

CARD = XYWH(style.WIDTH / 2, 350, 700, 460)
STAR_EVERY = 0.35  # s
SETTLED = 2.0  # s, after which nothing moves
FINALE = 8.0  # s of fireworks
ROW_PITCH, MOST_IN_A_ROW = 68, 4


def _places(count: int) -> Iterator[Rect]:
    """One row of buttons, or two even ones, for which the card grows downwards."""
    rows = [count] if count <= MOST_IN_A_ROW else [count - count // 2, count // 2]
    pitch = min(210, (CARD.width - 30) / rows[0])
    for row, length in enumerate(rows):
        for index in range(length):
            x = CARD.x + (index - (length - 1) / 2) * pitch
            yield XYWH(x, CARD.bottom + 58 - ROW_PITCH * row, pitch - 14, 56)


class ResultsView(Overlay):
    """`saved` is None if this game is not recorded."""

    def __init__(self, play: StoppedLevel, buttons: Buttons, saved: SavedWin | None = None) -> None:
        super().__init__(play)
        self.attempt, self.record = play.attempt, play.attempt.record()
        self.best = saved.best if saved else None
        self.finale = saved.finale if saved else ""
        self._age = 0.0
        if self.finale:
            play.scene.celebration = FINALE
        self.add_buttons(_places(len(buttons) + 1), buttons)
        if self.finale and "Next" not in buttons:
            self.menu.focus = self.menu.widgets[-1]

    def on_update(self, delta_time: float) -> None:
        due = int(self._age / STAR_EVERY)
        self._age += delta_time
        self.animating = self._age < (FINALE + SETTLED if self.finale else SETTLED)
        if due < int(self._age / STAR_EVERY) and due < 3 and self.record.stars[due]:
            self.window.audio.play("star")
        super().on_update(delta_time)

    def paint(self, painter: Painter) -> None:
        if not self.finale:
            super().paint(painter)
        painter.card(LRBT(CARD.left, CARD.right, self.menu.widgets[-1].rect.bottom - 30, CARD.top))
        heading = "Hooray for you!" if self.finale else self.attempt.heading()
        painter.text(heading, CARD.x, CARD.top - 52, style.HEADING)
        words = self.finale or self.attempt.level.name
        painter.text(words, CARD.x, CARD.top - 100, colour=style.SOFT_INK, width=640)
        if self.record.won:
            self._paint_stars(painter)
        else:
            painter.bear("worried", CARD.x, CARD.y + 20, 160)
        if self.finale:
            for x in CARD.left + 10, CARD.right - 10:
                painter.bear("cheer", x, CARD.top - 10, 150)
        painter.text(self.attempt.summary(self.best), CARD.x, CARD.bottom + 126, width=660)

    def _paint_stars(self, painter: Painter) -> None:
        for index, (earned, reason) in enumerate(self.attempt.stars()):
            x, y = CARD.x + (index - 1) * 210, CARD.y + 44
            since = self._age / STAR_EVERY - index - 1
            shown = earned and since >= 0
            pop = 0.35 * sin(pi * min(since, 1)) * (shown and self.play.scene.motion)
            painter.picture("icons/star" if shown else "icons/star-empty", x, y, 104 * (1 + pop))
            colour = style.INK if earned else style.SOFT_INK
            painter.text(reason, x, y - 72, style.SMALL, colour, width=200, lines=2, from_top=True)

    def on_action(self, action: str) -> None:
        if action == "back":
            self.back.go_back()
        else:
            super().on_action(action)
