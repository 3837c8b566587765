"""The start of an expedition, and the best ten. It also leads from each screen to the next."""

from functools import partial

import arcade
from arcade.types import LBWH, XYWH

from game.generate.dice import new_seed, pasted_seed, tidy_seed
from game.generate.expedition import NextLevel
from game.modes.expedition import Expedition, has_just_beaten_owl, todays_seed
from game.storage import folders
from game.storage.expeditions import Expeditions
from game.storage.store import Store
from game.ui import style
from game.ui.expedition.end import ExpeditionEndView, OwlBeatenView
from game.ui.expedition.play import ExpeditionPlayView
from game.ui.expedition.power_choice import PowerChoiceView
from game.ui.expedition.widgets import COLUMNS, RunRow, small_cap
from game.ui.levels import sharing
from game.ui.menus.dialog import Answers, Dialog
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter, TextField
from game.ui.widgets.field import LONGEST

MENU = LBWH(30, 30, 400, 660)
LADDER = LBWH(454, 30, 796, 660)
ROW = 50
ABOUT = "Grow your own mushroom, and get to the owl on one stock of catches."
ABOUT_TODAY = "The date is its seed, so everyone gets the same run."
ABOUT_SEEDS = "A seed gives a friend the same levels and offers. Leave it empty for a surprise."


class ExpeditionView(Screen):
    theme = "meadow"

    def __init__(self, back: arcade.View | None = None) -> None:
        super().__init__(back)
        self.seed = ""  # for the next new run; with none, it is a surprise
        self._next_level = NextLevel()

    def _read_saves(self) -> None:
        """Read them afresh before each use, since another window may have played meanwhile."""
        self.store = Store(Expeditions, folders.expeditions_file(), self.window.tell)

    def on_show_view(self) -> None:
        self._read_saves()
        saved, add, x = self.store.value, self.menu.add, MENU.x
        self.menu.clear()
        first = partial(Button, XYWH(x, 464, 340, 62), size=style.LARGE, fill=style.LEAF)
        if saved.run:
            add(first("Continue", self.resume, picture="icons/play"))
            add(Button(XYWH(x - 88, 264, 164, 50), "New run", self._new_run))
            today = XYWH(x + 88, 264, 164, 50)
        else:
            add(first("New run", self._new_run, picture="icons/map"))
            today = XYWH(x, 264, 340, 50)
        add(Button(today, "Today's run", lambda: self.open(todays_seed()), tooltip=ABOUT_TODAY))
        rect = XYWH(x, 202, 340, 50)
        self._field = add(
            TextField(rect, "Seed", lambda: self.seed, self._set_seed, text_width=0.72)
        )
        add(Button(XYWH(x - 88, 142, 164, 46), "Copy seed", self._copy, size=style.SMALL))
        add(Button(XYWH(x + 88, 142, 164, 46), "Paste seed", self.on_paste, size=style.SMALL))
        add(Button(XYWH(x, 74, 200, 50), "Back", self.go_back))
        for place, run in enumerate(saved.best, 1):
            rect = XYWH(LADDER.x, LADDER.top - 92 - ROW * place, LADDER.width - 36, ROW - 6)
            add(RunRow(rect, str(place), partial(self._set_seed, run.seed), run=run))

    def paint(self, painter: Painter) -> None:
        saved = self.store.value
        painter.card(MENU)
        painter.text("Expedition", MENU.x, MENU.top - 52, style.HEADING)
        painter.text(ABOUT, MENU.x, MENU.top - 126, colour=style.SOFT_INK, width=350, lines=3)
        if run := saved.run:
            words = f"Depth {run.depth}, score {run.score:,}, seed {run.seed}"
            painter.text(words, MENU.x, 412, style.SMALL, style.SOFT_INK, width=360)
            painter.picture("mushroom/stem", MENU.x, 322, 70)
            painter.picture(small_cap(run, 200), MENU.x, 362, 250)
        else:
            painter.bear("happy", MENU.x - 80, 360, 120)
            painter.picture("owl/up", MENU.x + 76, 372, 130)
            painter.picture("owl/cross", MENU.x + 76, 372, 130)
            painter.picture("tiles/honeypot", MENU.x + 76, 328, 52)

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
        """Copy the seed in the field, or else that of the run under way, or else a new one."""
        run = self.store.value.run
        self.seed = self.seed or (run.seed if run else new_seed())
        words = f"Bear Bounce expedition, seed {self.seed}"
        self.window.copy(words, f"Copied the seed {self.seed}")

    def on_paste(self) -> None:
        self._field.typed = None
        seed, _ = pasted_seed(sharing.clipboard_text(self.window))
        if len(seed) >= LONGEST:
            self.window.tell("What was copied is too long to be a seed.")
        else:
            self._set_seed(seed)

    # From screen to screen

    def open(self, seed: str | None) -> None:
        """Go on with the run under way, unless there is none or `seed` asks for another."""
        self._read_saves()
        run, seed = self.store.value.run, tidy_seed(seed or "")
        if run and seed in ("", run.seed):
            self.resume()
        else:
            self._ask_to_start(seed)

    def resume(self) -> None:
        self._read_saves()
        if not (run := self.store.value.run):
            self.window.show_view(self)
        elif run.owes_life and run.lives == 1:
            # It asks, because the run may only be paused in another window.
            words = "The bear was about to be missed when you left, and that was your last life."
            end = partial(self._pay_last_life, Expedition(self.store))
            self._ask("The run is over", words, {"See how it went": end, "Not now": None})
        else:
            self._go_on(Expedition(self.store))

    def _pay_last_life(self, expedition: Expedition) -> None:
        expedition.pay_life()
        self._go_on(expedition)

    def _new_run(self) -> None:
        self._ask_to_start(self.seed)

    def _ask_to_start(self, seed: str) -> None:
        self._read_saves()
        if run := self.store.value.run:
            words = f"The run under way ends here, at depth {run.depth} with {run.score:,} points."
            answers: Answers = {"New run": partial(self._start, seed), "Keep it": None}
            self._ask("Start a new run?", words, answers)
        else:
            self._start(seed)

    def _ask(self, heading: str, words: str, answers: Answers) -> None:
        self.window.show_view(self)
        self.window.show_view(Dialog(self, heading, words, answers))

    def _start(self, seed: str) -> None:
        self.seed = ""
        self._go_on(Expedition(self.store, seed))

    def _go_on(self, expedition: Expedition) -> None:
        """Show the screen for wherever the run has got to."""
        run, then = expedition.run, partial(self._go_on, expedition)
        if expedition.taken_over:
            self.window.tell("This run has gone on in another window.")
            self.window.show_view(self)
        elif not run.lives:
            self.window.show_view(ExpeditionEndView(expedition, self._ask_to_start, back=self))
        elif has_just_beaten_owl(run):
            go_on, finish = partial(self._offer, expedition), partial(self._finish, expedition)
            self.window.show_view(OwlBeatenView(run, go_on, finish, back=self))
        elif run.offers:
            self._offer(expedition)
        elif not run.level:
            expedition.enter(self._next_level.take(run.seed, run.depth))
            then()
        else:
            self._next_level.prepare(run.seed, run.depth + 1)
            self.window.show_view(ExpeditionPlayView(expedition, then, back=self))

    def _offer(self, expedition: Expedition) -> None:
        self._next_level.prepare(expedition.run.seed, expedition.run.depth)
        then = partial(self._go_on, expedition)
        self.window.show_view(PowerChoiceView(expedition, then, back=self))

    def _finish(self, expedition: Expedition) -> None:
        expedition.stop_here()
        self._go_on(expedition)
