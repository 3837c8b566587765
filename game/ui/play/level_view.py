"""A level as the game's menus open it. This adds all that is not the game loop itself."""

from functools import partial

import arcade

from game.level import Entry, Level, LevelError, entry_code
from game.modes import Mode
from game.modes.practice import ForStars
from game.modes.records import SavedWin, save_win
from game.rules.events import Event, Won
from game.storage import library
from game.storage.reloading import LiveLevel
from game.ui.levels import sharing
from game.ui.play import banners, lessons
from game.ui.play.overlay import Buttons
from game.ui.play.results import ResultsView
from game.ui.play.view import PlayView
from game.ui.play.watching import watch
from game.ui.widgets import Painter

WAKING_FRAME = 1 / 60  # s: the first frame after a sleep is long, and must not play as a jump


class LevelView(PlayView):
    """A level that is given by its Entry keeps records, and reloads when its file is saved."""

    def __init__(
        self, source: Level | Entry, back: arcade.View | None = None, mode: Mode = ForStars
    ) -> None:
        self.source = LiveLevel(source)
        self._saved_win: SavedWin | None = None
        taught = zip(library.campaign(), lessons.LESSONS, strict=False)
        self.lesson = next((lesson for entry, lesson in taught if entry == source), None)
        super().__init__(self.source.level, None, back, mode)

    def on_update(self, delta_time: float) -> None:
        self._reload(delta_time)
        if self.window.is_awake and not self.animating:
            delta_time = min(delta_time, WAKING_FRAME)
        is_early = self.world.catches < lessons.FIRST_CATCHES
        self.scene.shows_fan = is_early and self.lesson is lessons.the_quarter
        super().on_update(delta_time)
        # While the level waits for the player and nothing moves, the window can sleep.
        self.animating = not (self.attempt.is_waiting and self.scene.is_settled)

    def update_under_card(self, delta_time: float) -> None:
        self._reload(delta_time)
        super().update_under_card(delta_time)

    def on_game_event(self, event: Event) -> None:
        super().on_game_event(event)
        if isinstance(event, Won) and self.source.entry and self.attempt.keeps_records:
            self._saved_win = save_win(self.window.progress, self.source.entry, self.attempt)

    def paint_on_top(self, painter: Painter) -> None:
        if self.source.problem:
            banners.paint_problem(painter, self.source.problem)
        elif self.lesson and self.window.current_view is self:
            lessons.paint_lesson(painter, self.lesson, self.scene)

    def card_buttons(self) -> Buttons:
        entry, buttons = self.source.entry, super().card_buttons()
        for words, mode in self.attempt.other_modes().items():
            buttons[words] = partial(self._start_again, mode)
        if entry and not (entry.file or entry.pack):  # it came as a code
            buttons["Keep"] = partial(sharing.keep, self.window, entry)
        if self.world.status != "playing" and not (self.world.is_toy or self._made_par):
            buttons["Show me"] = self._show_me
        if entry and self.world.status != "lost":
            buttons["Share"] = partial(sharing.share, self.window, partial(entry_code, entry))
        return buttons

    @property
    def way_out(self) -> str:
        return "Levels" if self.back and self.source.entry else super().way_out

    def finish(self) -> None:
        entry, won, buttons = self.source.entry, self.world.status == "won", self.card_buttons()
        if won and entry and entry.following:
            buttons = {"Next": partial(self._play_next, entry.following)} | buttons
        saved, self._saved_win = self._saved_win, None
        self.window.show_view(ResultsView(self, buttons, saved if won else None))

    @property
    def _made_par(self) -> bool:
        return self.world.status == "won" and self.world.within_par

    def _start_again(self, mode: Mode) -> None:
        self.start(self.source.level, mode)
        self.controls.release_all()

    def _reload(self, delta_time: float) -> None:
        """A good save starts the level again, and a broken one shows its problem."""
        problem = self.source.problem
        if self.source.reloaded(delta_time):
            self._start_again(self.mode)
        if self.source.problem is not problem:
            self.window.redraw()

    def _play_next(self, entry: Entry) -> None:
        try:
            self.window.show_view(LevelView(entry, self.back, self.mode))
        except LevelError as error:
            self.window.tell(f"{entry.path.name} can't be played: {error.problems[0]}")

    def _show_me(self) -> None:
        self.window.show_view(watch(self.attempt.level, self.window.current_view))
