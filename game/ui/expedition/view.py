"""The start of an expedition, and the best ten. It also leads from each screen to the next."""

from functools import partial

import arcade
from arcade.types import LBWH, XYWH

from game.generate.dice import new_seed, tidy_seed
from game.generate.expedition import NextLevel
from game.modes.expedition import Expedition
from game.storage import folders
from game.storage.expeditions import Expeditions
from game.storage.store import Store
from game.ui import style
from game.ui.expedition.end import ExpeditionEndView
from game.ui.expedition.play import ExpeditionPlayView
from game.ui.expedition.power_choice import PowerChoiceView
from game.ui.expedition.widgets import COLUMNS, RunRow, paint_small_cap
from game.ui.levels import sharing
from game.ui.menus.dialog import Dialog
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter, TextField
from game.ui.widgets.field import LONGEST

MENU = LBWH(30, 30, 400, 660)
LADDER = LBWH(454, 30, 796, 660)
ROW = 50
ABOUT = "Clear level after level on one stock of catches, and grow your own mushroom."
ABOUT_SEEDS = "A seed gives a friend the same levels and offers. Leave it empty for a surprise."


class ExpeditionView(Screen):
    theme = "meadow"

    def __init__(self, back: arcade.View | None = None) -> None:
        super().__init__(back)
        self.seed = ""  # for the next new run; with none, it is a surprise
        self._next_level = NextLevel()

    def on_show_view(self) -> None:
        # Read afresh, since another window may have played meanwhile.
        self.store = Store(Expeditions, folders.expeditions_file(), self.window.tell)
        saved, add, x = self.store.value, self.menu.add, MENU.x
        self.menu.clear()
        first = partial(Button, XYWH(x, 440, 340, 66), size=style.LARGE, fill=style.LEAF)
        if saved.run:
            add(first("Continue", self.resume, picture="icons/play"))
            add(Button(XYWH(x, 290, 340, 50), "New run", self._ask_to_start))
        else:
            add(first("New run", self._ask_to_start, picture="icons/map"))
        rect = XYWH(x, 222, 340, 50)
        self._field = add(TextField(rect, "Seed", lambda: self.seed, self._set_seed, share=0.72))
        add(Button(XYWH(x - 88, 160, 164, 46), "Copy seed", self._copy, size=style.SMALL))
        add(Button(XYWH(x + 88, 160, 164, 46), "Paste seed", self.on_paste, size=style.SMALL))
        add(Button(XYWH(x, 80, 200, 50), "Back", self.go_back))
        for place, run in enumerate(saved.best, 1):
            rect = XYWH(LADDER.x, LADDER.top - 92 - ROW * place, LADDER.width - 36, ROW - 6)
            add(RunRow(rect, str(place), partial(self._set_seed, run.seed), run=run))

    def paint(self, painter: Painter) -> None:
        saved = self.store.value
        painter.card(MENU)
        painter.text("Expedition", MENU.x, MENU.top - 52, style.HEADING)
        painter.text(ABOUT, MENU.x, MENU.top - 130, colour=style.SOFT_INK, width=350, lines=3)
        if run := saved.run:
            words = f"Depth {run.depth}, score {run.score:,}, seed {run.seed}"
            painter.text(words, MENU.x, 384, style.SMALL, style.SOFT_INK, width=360)
            paint_small_cap(painter, run.powers, XYWH(MENU.x, 350, 340, 34))
        else:
            painter.bear("happy", MENU.x, 326, 130)

        painter.card(LADDER)
        painter.picture("icons/trophy", LADDER.x - 96, LADDER.top - 48, 52)
        painter.text("Best runs", LADDER.x + 14, LADDER.top - 48, style.LARGE)
        painter.text(ABOUT_SEEDS, LADDER.x, LADDER.bottom + 24, style.SMALL, style.SOFT_INK)
        if not saved.best:
            painter.text("Your ten best runs will be here.", *LADDER.center, colour=style.SOFT_INK)
            return
        for label, x in COLUMNS.items():
            painter.text(label, LADDER.left + 18 + x, LADDER.top - 102, style.SMALL, style.SOFT_INK)

    # Seeds

    def _set_seed(self, text: str) -> None:
        self.seed = tidy_seed(text)

    def _copy(self) -> None:
        """The seed in the field; or else that of the run under way, or a new one."""
        run = self.store.value.run
        self.seed = self.seed or (run.seed if run else new_seed())
        self.window.set_clipboard_text(self.seed)
        self.window.tell(f"Copied the seed {self.seed}")

    def on_paste(self) -> None:
        self._field.typed = None
        if len(text := sharing.clipboard_text(self.window)) > LONGEST:
            self.window.tell("What was copied is too long to be a seed.")
        else:
            self._set_seed(text)

    # From screen to screen

    def open(self, seed: str | None) -> None:
        """For the command line: go on with the run under way, unless `seed` asks for another."""
        run = self.store.value.run
        self._set_seed(seed or "")
        if run and self.seed in ("", run.seed):
            self.resume()
        else:
            self._ask_to_start()

    def resume(self) -> None:
        self.on_show_view()
        if self.store.value.run:
            self._go_on(Expedition(self.store))

    def _ask_to_start(self) -> None:
        self.on_show_view()
        start, run = partial(self._start, self.seed), self.store.value.run
        if run and run.score:
            words = f"The run under way ends here, at depth {run.depth} with {run.score:,} points."
            answers = {"New run": start, "Keep it": None}
            self.window.show_view(Dialog(self, "Start a new run?", words, answers))
        else:
            start()

    def _start(self, seed: str = "") -> None:
        self.seed = ""
        self._go_on(Expedition(self.store, seed))

    def _go_on(self, expedition: Expedition) -> None:
        run, then = expedition.run, partial(self._go_on, expedition)
        if expedition.taken_over:
            self.window.tell("This run has gone on in another window.")
            self.window.show_view(self)
        elif not run.lives:
            self.window.show_view(ExpeditionEndView(expedition, self._start, back=self))
        elif run.offers:
            self._next_level.prepare(run.seed, run.depth)
            self.window.show_view(PowerChoiceView(expedition, then, back=self))
        elif not run.level:
            expedition.enter(self._next_level.take(run.seed, run.depth))
            then()
        else:
            self._next_level.prepare(run.seed, run.depth + 1)
            self.window.show_view(ExpeditionPlayView(expedition, then, back=self))
