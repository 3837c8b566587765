"""The game loop. `on_update` plays the ticks and moves the sprites; `on_draw` draws them."""

from functools import partial

import arcade

from game.level import Level
from game.modes import Attempt, Mode, Player
from game.modes.matching import mode_for
from game.rules import Command, World, orders
from game.rules.events import Event
from game.rules.tuning import TICK
from game.ui.input.prompts import control_names
from game.ui.play import banners, hud
from game.ui.play.controls import Controls
from game.ui.play.overlay import Buttons
from game.ui.play.pause import PauseView
from game.ui.play.results import ResultsView
from game.ui.play.sounds import sounds_of
from game.ui.play.steering import Steering
from game.ui.puzzles.choosing import Choosing
from game.ui.screen import Screen
from game.ui.sprites import Scene
from game.ui.widgets import Painter

FAST = 3.0  # times the usual pace
RESULTS_AFTER = {"won": 1.7, "lost": 0.9}  # s
CONTROLS: dict[str, type[Controls]] = {"steering": Steering, "choosing": Choosing}


class PlayView(Screen):
    """`player` is a function from the world to a Command. With none, the person plays."""

    animating = True
    steers_by_stick = True

    def __init__(
        self,
        level: Level,
        player: Player | None = None,
        back: arcade.View | None = None,
        mode: Mode = Attempt,
    ) -> None:
        super().__init__(back)
        self.player, self.by_person = player or self._ask_the_person, player is None
        self.hud, self.scene = hud.Hud(), Scene()
        self.camera, self.bear_sprites = self.scene.camera, self.scene.bears
        self._right_button = False
        self.start(level, mode)
        if self.window.device == "mouse" and self.window.pointer:
            self.on_pointer(*self.window.pointer)

    @property
    def world(self) -> World:
        return self.attempt.world

    # The loop

    def on_update(self, delta_time: float) -> None:
        pace = self.window.settings.value.speed * (FAST if self.is_fast else self.scene.pace)
        events = self.attempt.update(delta_time, pace)  # it asks the player, and steps the world

        self.update_sprites(delta_time, events)
        for sound in {sound for event in events for sound in sounds_of(event, self.world)}:
            self.window.audio.play(*sound)
        for event in events:
            self.on_game_event(event)

        if self._is_over and self.scene.since_end > RESULTS_AFTER[self.world.status]:
            self.finish()

    def on_draw(self) -> None:
        self.window.draw_backdrop(self.theme)
        self.scene.draw_scenery()  # the tiles, the aim line, the mushroom and the effects
        self.draw_menu()  # the HUD and its buttons
        self.camera.use()  # it stays on, so a subclass draws in field coordinates too
        self.bear_sprites.draw()
        self.scene.counts.draw()  # last, so that nothing hides them

    def update_sprites(self, delta_time: float, events: list[Event]) -> None:
        if self.scene.world is not self.world:  # as after a rewind or an undo
            self.scene.show(self.world)
        ahead, controls = self.attempt.seconds_ahead, self.controls
        controls.update(self.world)
        self.scene.update(delta_time, events, ahead, controls.mushroom_x, controls.zone)
        self.hud.update(delta_time, events)

    def on_game_event(self, event: Event) -> None:
        """It is called for each thing that happens, such as a catch or a win."""
        if remark := self.attempt.remark(event):
            self.hud.say(remark)

    def paint(self, painter: Painter) -> None:
        names = control_names(self.window)
        self.hud.paint(painter, self.attempt, self.menu.widgets, self.is_fast, names)
        if self.window.current_view is self:  # and not under a card
            banners.paint_guidance(painter, self.scene, self.attempt, self.by_person, names)
            self.controls.paint(painter)
            self.paint_on_top(painter)

    def paint_on_top(self, painter: Painter) -> None:
        """A subclass paints here what must show even over the pause and results cards."""

    # Input. Screen turns keys and gamepad buttons into actions, and `controls` makes Commands.

    def _ask_the_person(self, world: World) -> Command:
        return self.controls.command(world, TICK / self.attempt.pace)

    @property
    def is_fast(self) -> bool:
        return self._right_button or "fast" in self.held.values()

    def on_action(self, action: str) -> None:
        if self.controls.press(action, self.world) or (self.by_person and self.attempt.act(action)):
            return
        if action in ("pause", "back", "confirm"):
            self.pause()
        elif action == "retry":
            self.restart()

    def on_repeat(self, action: str) -> None:
        """A held arrow steers here. It doesn't walk through the buttons, as it does in a menu."""

    def on_release(self, action: str) -> None:
        self.controls.release(action)

    def on_pad_stick(self, x: float, y: float) -> None:
        if x:
            self.window.device = "gamepad"
        self.controls.tilt(x, y)

    def on_pointer(self, x: float, y: float) -> None:
        if not self.menu.point(x, y):
            self.menu.focus = None
        self.controls.point(*self.camera.from_canvas(x, y), self.world)

    def on_click(self, x: float, y: float, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self._right_button = True
        elif button == arcade.MOUSE_BUTTON_MIDDLE:
            self.pause()
        elif button == arcade.MOUSE_BUTTON_LEFT and not self.menu.click(x, y):
            self.on_field_click(*self.camera.from_canvas(x, y))

    def on_field_click(self, x: float, y: float) -> None:
        if not self.controls.click(x, y, self.world):
            self.pause()

    def on_unclick(self, x: float, y: float, button: int) -> None:
        super().on_unclick(x, y, button)
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self._right_button = False

    def on_mouse_leave(self, x: int, y: int) -> None:
        """Outside the window the pointer can't steer, so a bear in flight waits for it."""
        super().on_mouse_leave(x, y)
        if self.controls.mushroom_x is not None and self.attempt.needs_steering:
            self.attempt.give(orders.wait, self.controls.mushroom_x)
            self.pause(by_pointer=True)

    def on_deactivate(self) -> None:
        super().on_deactivate()
        if self.controls.is_in_real_time:
            self.pause()

    # Starting, pausing and ending

    def start(self, level: Level, mode: Mode) -> None:
        self.mode, self.theme = mode, level.theme
        self.attempt = mode_for(level, mode)(level, self.player)
        controls = CONTROLS[self.attempt.controls] if self.by_person else Controls
        self.controls = controls.for_view(self.attempt, self.scene, self.window)
        self._set_up()

    def restart(self) -> None:
        if self.attempt.can_retry:
            self.attempt.restart()
            self._set_up()
        else:
            self.hud.say("There is only one go at this level.")

    def _set_up(self) -> None:
        if self.by_person:
            self.attempt.hold()
        self.scene.show(self.world)
        self.hud.say(self.attempt.greeting)
        self.menu.clear()
        self.add_widgets()

    def add_widgets(self) -> None:
        hud.add_button(self.menu, "Pause", self.pause, "icons/pause")
        for label, action, picture in self.attempt.buttons if self.by_person else ():
            hud.add_button(self.menu, label, partial(self.on_action, action), picture)
        self.menu.focus = None

    @property
    def _is_over(self) -> bool:
        can_undo = self.by_person and self.attempt.can_undo_a_loss
        return self.world.status == "won" or (self.world.status == "lost" and not can_undo)

    def pause(self, by_pointer: bool = False) -> None:
        if not self._is_over:
            self.window.show_view(PauseView(self, self.card_buttons(), by_pointer))

    def finish(self) -> None:
        self.window.show_view(ResultsView(self, self.card_buttons()))

    def card_buttons(self) -> Buttons:
        """The buttons of the pause and results cards, besides those for going on and leaving."""
        words = "Retry" if self.by_person else "Watch again"
        return {words: self.restart} if self.attempt.can_retry else {}

    @property
    def way_out(self) -> str:
        """The words on a card's last button."""
        return "Back" if self.back else "Quit"

    def update_under_card(self, delta_time: float) -> None:
        """A card calls this in place of `on_update`, so that a win's fireworks go on."""
        if self.world.status != "playing":
            self.update_sprites(delta_time, [])

    def on_show_view(self) -> None:
        settings = self.window.settings.value
        self.scene.set_looks(settings.aim_line, motion=not settings.reduced_motion)
        self.attempt.resume()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._right_button = False
        self.controls.release_all()
        self.attempt.pause()
