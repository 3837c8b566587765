"""The two ends of an expedition: beating the owl, and the run being over."""

from collections.abc import Callable
from functools import partial
from math import sin
from random import Random

import arcade
from arcade.types import XYWH

from game.generate.expedition import theme_at
from game.modes.expedition import Expedition, result_text
from game.storage.expeditions import Run
from game.ui import style
from game.ui.expedition.widgets import paint_large_cap, small_cap
from game.ui.play.overlay import Buttons
from game.ui.screen import Screen
from game.ui.sprites.effects import CONFETTI
from game.ui.widgets import Button, Painter

CARD = XYWH(style.WIDTH / 2, 360, 960, 640)
PETALS = 60
PARTY_LASTS = 12.0  # s, and then the picture is still
STORY = (
    "The owl was only hungry, and too shy to ask. So the bear carries the honey home, and saves it"
    " a pot. From now on they share."
)
GOING_ON = "Go on for score, and each level takes a toll of catches, one more every time."


class EndScreen(Screen):
    """A card with a row of buttons. The first is harmless, in case it is pressed by mistake."""

    def __init__(self, run: Run, buttons: Buttons, back: arcade.View) -> None:
        super().__init__(back)
        self.run = run
        for index, (words, on_press) in enumerate(buttons.items()):
            x = CARD.x + (index - (len(buttons) - 1) / 2) * 226
            self.menu.add(Button(XYWH(x, CARD.bottom + 56, 210, 56), words, on_press))

    def copy_result(self) -> None:
        self.window.copy(result_text(self.run), "Your result is copied, with its seed.")


class OwlBeatenView(EndScreen):
    """The ending. The player goes on for score, or finishes the run here."""

    theme = "night"

    def __init__(
        self, run: Run, go_on: Callable[[], None], finish: Callable[[], None], back: arcade.View
    ) -> None:
        buttons = {"Go on for score": go_on, "Copy result": self.copy_result, "Finish here": finish}
        super().__init__(run, dict(buttons), back)
        self._age = 0.0  # s

    def on_show_view(self) -> None:
        self.window.audio.play("ending")

    def on_update(self, delta_time: float) -> None:
        self.animating = self._age < PARTY_LASTS and not self.window.settings.value.reduced_motion
        self._age += delta_time * self.animating

    def paint(self, painter: Painter) -> None:
        run, x, beat = self.run, CARD.x, sin(5 * self._age)
        painter.card(CARD)
        self._paint_petals(painter)
        painter.text("You beat the owl!", x, CARD.top - 54, style.HEADING)
        painter.text(STORY, x, CARD.top - 124, colour=style.SOFT_INK, width=780, lines=2)
        painter.picture("effects/rays", x, 372, 290, tint=style.GOLD, angle=20 * self._age)
        painter.picture("mushroom/stem", x, 248, 90)
        painter.picture(small_cap(run, 160), x, 299, 256)
        painter.bear("cheer", x, 396 + 40 * abs(beat), 150)
        painter.picture(f"owl/{'up' if beat >= 0 else 'down'}", x + 280, 380 - 10 * beat, 192)
        painter.picture("tiles/honeypot", x + 280, 312 - 10 * beat, 76)
        for across, up in (-1, 0), (0, 0), (1, 0), (-0.5, 1), (0.5, 1), (0, 2):
            painter.picture("tiles/honeypot", x - 280 + 68 * across, 260 + 64 * up, 76)
        painter.text(f"{run.score:,} points", x, 184, style.LARGE)
        painter.text(GOING_ON, x, 148, style.SMALL, style.SOFT_INK)

    def _paint_petals(self, painter: Painter) -> None:
        """They start above the screen, and have all fallen past it when the party ends."""
        roll = Random(0).uniform
        for index in range(PETALS):
            x = roll(0, style.WIDTH) + 20 * sin(2 * self._age + index)
            y = roll(1.05, 2.5) * style.HEIGHT - roll(160, 260) * self._age
            tint = CONFETTI[index % len(CONFETTI)]
            painter.picture("effects/petal", x, y, 26, tint=tint, angle=index + 150 * self._age)


class ExpeditionEndView(EndScreen):
    """`start` begins a new run from a seed, or from a surprise if that is empty."""

    def __init__(
        self, expedition: Expedition, start: Callable[[str], None], back: arcade.View
    ) -> None:
        run = expedition.run
        buttons: Buttons = {
            "Best runs": self.go_back,
            "Copy result": self.copy_result,
            "Same seed": partial(start, run.seed),
            "New run": partial(start, ""),
        }
        super().__init__(run, buttons, back)
        self.theme = theme_at(run.depth)
        self.place = expedition.store.value.place_of(run)
        self._cause = expedition.cause_of_end

    def paint(self, painter: Painter) -> None:
        run, place = self.run, self.place
        painter.card(CARD)
        heading = "Your best run yet!" if place == 1 else "The expedition is over"
        painter.text(heading, CARD.x, CARD.top - 54, style.HEADING)
        words = "You beat the owl, and reached depth" if run.beat_owl_at else "Depth"
        words += f" {run.depth}, with {run.score:,} points"
        painter.text(words, CARD.x, CARD.top - 112, style.LARGE)
        words = f"Number {place} of your best runs. " if place and place > 1 else ""
        words = f"{self._cause}{words}Seed {run.seed}"
        painter.text(words, CARD.x, CARD.top - 152, colour=style.SOFT_INK, width=900)
        paint_large_cap(painter, run, XYWH(CARD.x, 322, 640, 300))
        face = "cheer" if place == 1 or run.beat_owl_at else "sleepy"
        painter.bear(face, CARD.left + 20, CARD.top - 40, 150)
        if run.beat_owl_at:
            painter.picture("owl/up", CARD.right - 20, CARD.top - 40, 170)
