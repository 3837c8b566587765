"""Choosing a puzzle: the pack, the daily and the days before it, or another from a seed."""

from datetime import date
from functools import partial

import arcade
from arcade.types import LBWH, XYWH

from game.generate.daily import daily_shots
from game.generate.dice import new_seed
from game.generate.puzzles import TAKE_BACKS, read_shared
from game.level import Entry
from game.level.words import counted
from game.storage import folders, library
from game.storage.daily import DAY, Dailies
from game.storage.store import Store
from game.ui import style
from game.ui.levels import sharing
from game.ui.levels.card import PuzzleCard
from game.ui.levels.thumbnail import Thumbnail
from game.ui.play.level_view import LevelView
from game.ui.puzzles.generated import DailyView, SeedView
from game.ui.screen import Screen
from game.ui.widgets import Button, Choice, Painter, TextField
from game.ui.widgets.camera import canvas_pixels
from game.ui.widgets.layout import Pager

COLUMNS = 6
CARD_WIDTH, CARD_HEIGHT, GAP = 124, 146, 11
DAILY = LBWH(850, 322, 406, 384)
ANOTHER = LBWH(850, 24, 406, 280)
WEEKDAYS = "MTWTFSS"
WEEKS = 2  # shown at once


class PuzzlesView(Screen):
    theme = "autumn"

    def __init__(self, back: arcade.View | None = None) -> None:
        super().__init__(back)
        self.today = date.today()
        self.shots, self.seed = 3, ""
        self._weeks_back = 0

    def on_show_view(self) -> None:
        self.dailies = Store(Dailies, folders.daily_file(), self.window.tell).value
        self._lay_out()

    def on_update(self, delta_time: float) -> None:
        if (date.today(), canvas_pixels()) != (self.today, self._pixels):
            self._lay_out()

    def draw_over_widgets(self) -> None:
        for thumbnail in self._thumbnails:
            thumbnail.draw()

    def paint(self, painter: Painter) -> None:
        saved = self.dailies
        painter.panel(LBWH(144, 658, 679, 48))
        painter.text(self._title(), 484, 682, style.LARGE, width=650)

        painter.card(DAILY)
        painter.picture("icons/calendar", DAILY.left + 44, DAILY.top - 38, 44)
        painter.text("Daily", DAILY.left + 76, DAILY.top - 38, style.LARGE, align="left")
        streak = f"Streak: {saved.streak(self.today)}"
        right = DAILY.right - 22
        painter.picture("icons/flame", right - 124, DAILY.top - 38, 40)
        painter.text(streak, right, DAILY.top - 28, style.SMALL, align="right", width=104)
        best = f"Best: {saved.best_streak()}"
        painter.text(best, right, DAILY.top - 50, style.SMALL, style.SOFT_INK, "right")
        for column, letter in enumerate(WEEKDAYS):
            x = DAILY.x + 53 * (column - 3)
            painter.text(letter, x, DAILY.bottom + 162, style.SMALL, style.SOFT_INK)

        painter.card(ANOTHER)
        painter.picture("icons/puzzle", ANOTHER.left + 44, ANOTHER.top - 38, 44)
        painter.text(
            "Another puzzle", ANOTHER.left + 76, ANOTHER.top - 38, style.LARGE, align="left"
        )

    def open_day(self, day: date) -> None:
        self.window.show_view(DailyView(day, back=self))

    def _lay_out(self) -> None:
        self.today, self._pixels = date.today(), canvas_pixels()
        menu, was = self.menu, self.menu.focus
        menu.clear()
        self._add_pack()
        self._add_daily()
        self._add_another()
        menu.add(Button(XYWH(76, 682, 104, 48), "Back", self.go_back, fill=style.WOOD))
        if was and not isinstance(was, PuzzleCard):
            menu.focus = next((w for w in menu.widgets if w.rect == was.rect), menu.focus)
        self.window.redraw()

    # The pack

    def _add_pack(self) -> None:
        progress, entries = self.window.progress.value, library.puzzles().entries
        next_to_win = library.next_to_win(progress, entries)
        self._thumbnails = []
        for index, entry in enumerate(entries):
            row, column = divmod(index, COLUMNS)
            x, y = 24 + (CARD_WIDTH + GAP) * column, 495 - (CARD_HEIGHT + GAP) * row
            rect, level = LBWH(x, y, CARD_WIDTH, CARD_HEIGHT), entry.load()
            card = PuzzleCard(rect, str(index + 1), partial(self._play, entry))
            card.stars = progress.record(entry, level).stars
            card.about = f"{level.name}, in {level.shots} shots"
            self.menu.add(card)
            self._thumbnails.append(Thumbnail(level, XYWH(rect.x, rect.y + 17, 112, 100)))
            if entry == next_to_win:
                self.menu.focus = card

    def _title(self) -> str:
        focus = self.menu.focus
        if isinstance(focus, TextField):
            return "Type a friend's seed, or none for a surprise"
        return focus.about if isinstance(focus, PuzzleCard) else "Each puzzle has just one solution"

    def _play(self, entry: Entry) -> None:
        self.window.show_view(LevelView(entry, back=self))

    # The daily

    @property
    def _last_day_shown(self) -> date:
        sunday = self.today + (6 - self.today.weekday() - 7 * self._weeks_back) * DAY
        return min(sunday, self.today)

    def _add_daily(self) -> None:
        add, today, saved = self.menu.add, self.today, self.dailies
        first = partial(Button, XYWH(DAILY.x, DAILY.top - 108, 362, 58), fill=style.LEAF)
        if today in saved.days:
            copy = partial(sharing.copy_daily, self.window, saved, today)
            add(first("Solved! Copy result", copy, picture="icons/share"))
        else:
            start = "Carry on" if today in saved.unfinished else "Today's puzzle"
            words = f"{start}: {daily_shots(today)} shots"
            add(first(words, partial(self.open_day, today), picture="icons/play"))

        last = self._last_day_shown
        add(Pager(XYWH(DAILY.x, DAILY.bottom + 206, 362, 42), f"{last:%B %Y}", self._turn))
        monday = last - (last.weekday() + 7 * (WEEKS - 1)) * DAY
        for index in range((last - monday).days + 1):
            day, (row, column) = monday + index * DAY, divmod(index, 7)
            rect = XYWH(DAILY.x + 53 * (column - 3), DAILY.bottom + 114 - 62 * row, 45, 52)
            button = add(Button(rect, str(day.day), partial(self.open_day, day), size=style.SMALL))
            button.tooltip = f"{day.day} {day:%B}: {daily_shots(day)} shots"
            if day in saved.days:
                button.label, button.picture, button.fill = "", "icons/tick", style.LEAF
                button.tooltip += f", solved with {counted(sum(saved.days[day].stars), 'star')}"

    def _turn(self, step: int) -> None:
        self._weeks_back = max(self._weeks_back - step * WEEKS, 0)
        self._lay_out()

    # Another puzzle

    def _add_another(self) -> None:
        add, x, top = self.menu.add, ANOTHER.x, ANOTHER.top
        shots = {shots: str(shots) for shots in TAKE_BACKS}
        set_shots = partial(setattr, self, "shots")
        add(Choice(XYWH(x, top - 98, 362, 48), "Shots", shots, lambda: self.shots, set_shots))
        rect = XYWH(x - 46, top - 158, 270, 48)
        self._seed_field = add(
            TextField(rect, "Seed", lambda: self.seed, self._set_seed, text_width=0.7)
        )
        add(Button(XYWH(x + 140, top - 158, 82, 48), "Paste", self.on_paste, size=style.SMALL))
        rect = XYWH(x, top - 228, 362, 58)
        add(Button(rect, "Make it", self._make, picture="icons/play", fill=style.LEAF))

    def _set_seed(self, text: str) -> None:
        self.seed, shots = read_shared(text)
        self.shots = shots or self.shots

    def on_paste(self) -> None:
        """Text of several lines takes the field's place, since the field would join them up."""
        text = sharing.clipboard_text(self.window)
        if self.menu.typing and len(text.splitlines()) == 1:
            super().on_paste()
        else:
            self._seed_field.typed = None
            self._set_seed(text)

    def _make(self) -> None:
        self.window.show_view(SeedView.once_made(self.seed or new_seed(), self.shots, self))
