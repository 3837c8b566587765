"""Before each level of an expedition: pick one of three powers, then the quarter that gets it."""

from collections.abc import Callable
from functools import partial

import arcade
from arcade.types import XYWH

from game.generate.expedition import OWL_DEPTH, theme_at
from game.level import POWERS
from game.modes.expedition import CATCHES_FOR_NO_POWER, Expedition, with_power
from game.storage.expeditions import POWERS_A_QUARTER
from game.ui import style
from game.ui.expedition.widgets import Offer, Quarter, paint_large_cap, quarters
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

CARD = XYWH(style.WIDTH / 2, 360, 1220, 684)
MUSHROOM = XYWH(CARD.x, 238, 640, 300)
OFFER_WIDTH = 376
SETTING_OUT = f"It waits at depth {OWL_DEPTH}. Get there, and beat it, before your catches run out."


class PowerChoiceView(Screen):
    """`then` shows whatever follows the choice."""

    def __init__(self, expedition: Expedition, then: Callable[[], None], back: arcade.View) -> None:
        super().__init__(back)
        self.expedition, self.run, self._then = expedition, expedition.run, then
        self.theme = theme_at(self.run.depth)
        self.picked: str | None = None
        add = self.menu.add
        self.offers: dict[str, Offer] = {}
        for index, name in enumerate(self.run.offers):
            rect = XYWH(CARD.x + (index - 1) * (OFFER_WIDTH + 16), 514, OFFER_WIDTH, 116)
            pick, is_picked = partial(self._pick, name), partial(self._is_picked, name)
            self.offers[name] = add(Offer(rect, name, pick, selected=is_picked))
        self.quarters = [
            add(Quarter(rect, "", partial(self._place, index)))
            for index, rect in enumerate(quarters(MUSHROOM))
        ]
        words = f"No power: +{CATCHES_FOR_NO_POWER} catches"
        add(Button(XYWH(CARD.right - 148, 120, 240, 50), words, self._skip, size=style.SMALL))
        rect = XYWH(CARD.left + 148, 120, 240, 50)
        add(Button(rect, "Save and leave", self.go_back, size=style.SMALL))

    @property
    def _quarter(self) -> int | None:
        """The quarter that has the focus."""
        return next((i for i, each in enumerate(self.quarters) if each is self.menu.focus), None)

    def _is_picked(self, name: str) -> bool:
        return name == self.picked

    def _pick(self, name: str) -> None:
        self.picked = name
        self.window.audio.play(f"power-{name}")
        self.menu.move_focus(self.quarters[2])  # the quarter that the first serve uses

    def _place(self, quarter: int) -> None:
        if self.picked:
            self.window.audio.play("choose")
            self.expedition.choose(self.picked, quarter)
            self._then()

    def _skip(self) -> None:
        self.expedition.choose_nothing()
        self._then()

    def on_action(self, action: str) -> None:
        if action == "back" and self.picked:
            self.menu.move_focus(self.offers[self.picked])
            self.picked = None
        else:
            super().on_action(action)

    def paint(self, painter: Painter) -> None:
        run, quarter = self.run, self._quarter
        painter.card(CARD)
        heading, words = f"Depth {run.depth - 1} cleared!", self.expedition.reward
        if run.depth == 1:
            heading, words = "The owl has been taking the honey!", SETTING_OUT
        painter.text(heading, CARD.x, CARD.top - 44, style.HEADING)
        painter.text(words, CARD.x, CARD.top - 94, colour=style.SOFT_INK)
        figures = {"Catches left": run.stock, "Lives": run.lives}, {"Score": run.score}
        if to_beat := self.expedition.store.value.to_beat(run.score):
            figures[1]["To beat"] = to_beat
        for x, column in zip((CARD.left + 148, CARD.right - 148), figures, strict=True):
            for row, (label, value) in enumerate(column.items()):
                painter.text(label, x, 364 - 92 * row, colour=style.SOFT_INK)
                painter.text(f"{value:,}", x, 328 - 92 * row, style.HEADING)

        ask = f"Which quarter gets {self.picked}?" if self.picked else "Choose a power"
        painter.text(ask, CARD.x, 422, style.LARGE)
        if quarter is not None:
            painter.panel(self.quarters[quarter].rect.resize(160, 312), style.HONEY, outline=2.5)
            painter.text(self._about(quarter), CARD.x, 50, style.SMALL, width=1160, lines=2)
            run = with_power(run, self.picked, quarter) if self.picked else run
        paint_large_cap(painter, run, MUSHROOM)

    def _about(self, quarter: int) -> str:
        held, lines = self.run.powers[quarter], []
        if self.picked and len(held) == POWERS_A_QUARTER:
            lines.append(f"This quarter is full, so {self.picked} takes the place of {held[0]}.")
            held = held[1:]
        lines.append("  ".join(f"{n.capitalize()}: {POWERS[n].about}" for n in dict.fromkeys(held)))
        return "\n".join(lines) or "A power works on every shot from its quarter."
