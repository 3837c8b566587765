"""The game loop. `on_update` plays the ticks and moves the sprites; `on_draw` draws them."""

from collections.abc import Callable
from functools import partial

import arcade

from game.level import Entry, Level, LevelError, entry_code
from game.modes import Attempt, Player
from game.modes.aim import Aim
from game.modes.attempt import Mode
from game.modes.practice import Practice
from game.modes.puzzle import Puzzle, mode_for
from game.modes.records import SavedWin, save_win
from game.modes.replay import Replay, replaying
from game.rules import Command, World
from game.rules.events import Event, LifeLost, Won
from game.rules.tuning import TICK
from game.solver import Result, first_win
from game.storage import library
from game.storage.reloading import LiveLevel
from game.ui.input.prompts import control_names
from game.ui.levels import sharing
from game.ui.menus.dialog import Dialog
from game.ui.menus.waiting import WaitingView
from game.ui.play import banners, hud
from game.ui.play.controls import Controls
from game.ui.play.overlay import Choices
from game.ui.play.pause import PauseView
from game.ui.play.results import ResultsView
from game.ui.play.sounds import sounds_of
from game.ui.play.steered import SteeredScreen
from game.ui.play.steering import Rewinding, Steering
from game.ui.puzzles.choosing import Choosing
from game.ui.screen import Screen
from game.ui.sprites import Scene
from game.ui.widgets import Button, Painter

FAST = 3.0  # times the usual pace
WAKING_FRAME = 1 / 60  # s: the frame that ends a still spell is long, and must not play as a jump
RESULTS_AFTER = {"won": 1.7, "lost": 0.9}  # s
LESSON_CATCHES = 4  # the first level shows the start of every shot until this many are made


class PlayView(SteeredScreen):
    """`player` is a function from the world to a Command. With none, the person plays.

    A level given by its Entry keeps the person's records, and reloads when its file is saved.
    """

    def __init__(
        self,
        source: Level | Entry,
        player: Player | None = None,
        back: arcade.View | None = None,
        mode: Mode = Attempt,
    ) -> None:
        super().__init__(back)
        self.source, self.by_person = LiveLevel(source), player is None
        self._make_attempt(mode, player or self._ask_the_person)
        self.scene, self.hud = Scene(self.world), hud.Hud()
        self.camera, self.bear_sprites = self.scene.camera, self.scene.bears
        self._saved_win: SavedWin | None = None
        self._set_up_screen()
        if self.window.device == "mouse" and self.window.pointer:
            self.on_pointer(*self.window.pointer)

    @property
    def world(self) -> World:
        return self.attempt.world

    # The loop

    def on_update(self, delta_time: float) -> None:
        self._follow_file(delta_time)
        if self.window.is_awake and not self.animating:
            delta_time = min(delta_time, WAKING_FRAME)

        events = self.attempt.update(delta_time, self.pace)  # asks the player, steps the world

        self.update_sprites(delta_time, events)
        for sound in {sound for event in events for sound in sounds_of(event, self.world)}:
            self.window.audio.play(*sound)
        for event in events:
            self.on_game_event(event)
        if self._is_over and self.scene.since_end > RESULTS_AFTER[self.world.status]:
            self.finish()
        self.animating = not (self.by_person and self.attempt.is_waiting and self.scene.is_settled)

    def on_draw(self) -> None:
        self.window.draw_backdrop(self.theme)
        self.scene.draw_scenery()  # tiles, aim line, mushroom and effects
        self.draw_menu()  # the HUD and its buttons
        self.camera.use()  # it stays on, so a subclass draws in field coordinates too
        self.bear_sprites.draw()

    def update_sprites(self, delta_time: float, events: list[Event]) -> None:
        if self.scene.world is not self.world:
            self.scene.show(self.world)
        self.scene.shows_fan = self._is_first_level and self.world.catches < LESSON_CATCHES
        ahead, controls = self.attempt.seconds_ahead, self.controls
        controls.follow(self.world)
        self.scene.update(delta_time, events, ahead, controls.mushroom_x, controls.zone)
        self.hud.update(delta_time, events)

    def on_game_event(self, event: Event) -> None:
        entry = self.source.entry
        if isinstance(event, Won) and entry and self.by_person and self.attempt.keeps_records:
            self._saved_win = save_win(self.window.progress, entry, self.attempt)
        elif isinstance(event, LifeLost) and isinstance(self.attempt, Practice):
            key = control_names(self.window)["Rewind"]
            self.hud.say(f"Missed! Press {key} to rewind and try it again.")

    @property
    def pace(self) -> float:
        return self.window.settings.value.speed * (FAST if self.is_fast else self.scene.pace)

    @property
    def _is_over(self) -> bool:
        status = self.world.status
        return status == "won" or (status == "lost" and not self.controls.can_undo_a_loss)

    def _ask_the_person(self, world: World) -> Command:
        return self.controls.command(world, TICK / self.attempt.pace)

    def paint(self, painter: Painter) -> None:
        self.hud.paint(painter, self.attempt, self.menu.widgets, self.is_fast)
        if self.window.current_view is not self:
            return
        if self.source.problem:
            banners.paint_problem(painter, self.source.problem)
        else:
            names = control_names(self.window) if self.by_person else None
            banners.paint_guidance(painter, self.scene, self.attempt, names)

    # Starting, pausing and ending

    def restart(self, mode: Mode | None = None) -> None:
        """Go again, in another `mode` if one is given. A save may make the level a puzzle."""
        if not self.attempt.can_retry:
            self.hud.say("There is only one go at this level.")
            return
        present = type(self.attempt)
        if mode or mode_for(self.source.level, present) is not present:
            self._make_attempt(mode or present, self.attempt.player)
            self.controls.let_go()
        else:
            self.attempt.level = self.source.level
            self.attempt.restart()
        self.scene.show(self.world)
        self._set_up_screen()

    def _make_attempt(self, mode: Mode, player: Player) -> None:
        self.attempt = attempt = mode_for(self.source.level, mode)(self.source.level, player)
        if not self.by_person:
            self.controls = Controls()
        elif isinstance(attempt, Puzzle):
            self.controls = Choosing(attempt, self._zone_near, self.window.audio.play)
        else:
            self.controls = Rewinding(attempt) if isinstance(attempt, Practice) else Steering()

    def _zone_near(self, x: float) -> int:
        return self.scene.zone_near(x)

    def _set_up_screen(self) -> None:
        self.theme = self.attempt.level.theme
        self._saved_win = None
        self._is_first_level = self.source.entry == library.campaign()[0]
        self.hud.say(self.attempt.greeting)
        self.menu.clear()
        self.add_widgets()
        if self.by_person:
            self.attempt.hold()

    def add_widgets(self) -> None:
        self.add_button("Pause", self.pause, "icons/pause")
        for label, action, picture in self.controls.buttons:
            self.add_button(label, partial(self.on_action, action), picture)
        self.menu.focus = None

    def add_button(self, label: str, on_press: Callable[[], object], picture: str) -> Button:
        return self.menu.add(hud.button(self.menu.widgets, label, on_press, picture))

    def pause(self, by_pointer: bool = False) -> None:
        if not self._is_over:
            rows = [row for row in self.controls.help if row != "Retry" or self.attempt.can_retry]
            self.window.show_view(PauseView(self, self.choices(), rows, by_pointer))

    def choices(self) -> Choices:
        """What the pause and results screens offer, besides going on and leaving."""
        if not self.by_person:
            return {"Watch again": self.restart}
        choices: Choices = {"Retry": self.restart} if self.attempt.can_retry else {}
        if isinstance(self.attempt, Practice):
            choices["Play for stars"] = partial(self.restart, Attempt)
        elif type(self.attempt) is Attempt and self.world.status != "won":
            choices["Practise"] = partial(self.restart, Practice)
        if (entry := self.source.entry) and not (entry.file or entry.pack):  # it came as a code
            choices["Keep"] = partial(sharing.keep, self.window, entry)
        return choices

    def finish(self) -> None:
        entry, won, choices = self.source.entry, self.world.status == "won", self.choices()
        if won and self.by_person and entry and entry.following:
            choices = {"Next": partial(self._play_next, entry.following)} | choices
        if self.by_person and self.world.layout.prizes and not (won and self.world.within_par):
            choices["Show me"] = self._show_me
        if self.by_person and entry:
            choices["Share"] = partial(sharing.share, self.window, partial(entry_code, entry))
        self.window.show_view(ResultsView(self, choices, self._saved_win))

    def update_under_card(self, delta_time: float) -> None:
        """The pause or results card calls it, in place of `on_update`."""
        self._follow_file(delta_time)
        if self.world.status != "playing":
            self.update_sprites(delta_time, [])

    def _follow_file(self, delta_time: float) -> None:
        """A good save starts the level again, and a broken one shows its problem."""
        problem = self.source.problem
        if self.source.reloaded(delta_time):
            self.restart()
        if self.source.problem is not problem:
            self.window.redraw()

    def _play_next(self, entry: Entry) -> None:
        try:
            mode = Practice if isinstance(self.attempt, Practice) else Attempt
            self.window.show_view(PlayView(entry, back=self.back, mode=mode))
        except LevelError as error:
            self.window.tell(f"{entry.path.name} can't be played: {error.problems[0]}")

    @classmethod
    def watching(
        cls, level: Level, back: arcade.View | None, result: Result | None = None
    ) -> Screen:
        """A view of the solver's win. With no `result`, it waits for the solver first."""

        def show(result: Result) -> Screen:
            if result.why_no_win:
                answers = {"Back": waiting.go_back}
                return Dialog(waiting, "There is no win to watch", result.why_no_win, answers)
            return cls(level, replaying(result.commands), back, Replay)

        search = partial(first_win, level, level.par)
        waiting = WaitingView("Looking for a way to win", search, show, back)
        waiting.theme = level.theme
        return show(result) if result else waiting

    def _show_me(self) -> None:
        self.window.show_view(PlayView.watching(self.attempt.level, self.window.current_view))

    def on_show_view(self) -> None:
        settings = self.window.settings.value
        self.scene.aim_line, self.scene.motion = settings.aim_line, not settings.reduced_motion
        self.scene.aim = Aim()  # what it has shown so far may be for another setting
        self.attempt.resume()
