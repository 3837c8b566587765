"""The end of an expedition: how far it went, and the mushroom that it grew."""

from collections.abc import Callable
from functools import partial

import arcade
from arcade.types import XYWH

from game.generate.expedition import theme_at
from game.modes.expedition import Expedition
from game.ui import style
from game.ui.expedition.widgets import paint_large_cap
from game.ui.play.overlay import Buttons
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

CARD = XYWH(style.WIDTH / 2, 360, 900, 640)


class ExpeditionEndView(Screen):
    """`start` begins a new run from a seed, or from a surprise if that is empty."""

    def __init__(
        self, expedition: Expedition, start: Callable[[str], None], back: arcade.View
    ) -> None:
        super().__init__(back)
        self.run = run = expedition.run
        self.theme = theme_at(run.depth)
        self.place = expedition.store.value.place_of(run)
        # The first is harmless, in case a serve is pressed too late.
        choices: Buttons = {
            "Best runs": self.go_back,
            "Same seed": partial(start, run.seed),
            "New run": partial(start, ""),
        }
        for index, (words, choice) in enumerate(choices.items()):
            rect = XYWH(CARD.x + (index - 1) * 230, CARD.bottom + 56, 210, 56)
            self.menu.add(Button(rect, words, choice))

    def paint(self, painter: Painter) -> None:
        run, place = self.run, self.place
        painter.card(CARD)
        heading = "Your best run yet!" if place == 1 else "The expedition is over"
        painter.text(heading, CARD.x, CARD.top - 54, style.HEADING)
        painter.text(
            f"Depth {run.depth}, with {run.score:,} points", CARD.x, CARD.top - 112, style.LARGE
        )
        words = f"Number {place} of your best runs. " if place and place > 1 else ""
        painter.text(
            f"{words}Seed {run.seed}", CARD.x, CARD.top - 152, colour=style.SOFT_INK, width=800
        )
        paint_large_cap(painter, run, XYWH(CARD.x, 322, 640, 300))
        painter.bear("cheer" if place == 1 else "sleepy", CARD.left + 20, CARD.top - 40, 150)
