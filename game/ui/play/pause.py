"""The pause screen, which is also where a player can look up the hint and the controls."""

from itertools import count

from arcade import MOUSE_BUTTON_MIDDLE
from arcade.types import XYWH

from game.ui import style
from game.ui.input.prompts import control_names
from game.ui.menus.settings import SettingsView
from game.ui.play.overlay import Buttons, Overlay, StoppedLevel
from game.ui.widgets import Painter

CARD = XYWH(style.WIDTH / 2, 340, 760, 500)
PITCH = 62  # between buttons
WATCHING_HELP = "Fast-forward", "Pause", "Retry"
POINTER_GRACE = 1.5  # s: a pointer that slipped out and is back this soon resumes the game


class PauseView(Overlay):
    def __init__(self, play: StoppedLevel, buttons: Buttons, by_pointer: bool = False) -> None:
        super().__init__(play)
        self._help_rows = play.attempt.help if play.by_person else WATCHING_HELP
        self._grace_left = POINTER_GRACE if by_pointer else 0.0
        pitch = min(PITCH, 4 * PITCH / (len(buttons) + 2))  # closer for over five buttons
        x, top = CARD.left + 170, CARD.top - 196
        places = (XYWH(x, top - pitch * row, 260, pitch * 0.8) for row in count())
        self.add_buttons(
            places, {"Resume": self.go_back, **buttons, "Settings": self._open_settings}
        )

    def on_update(self, delta_time: float) -> None:
        self._grace_left -= delta_time
        super().on_update(delta_time)

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        level, room = self.play.attempt.level, CARD.width - 70
        painter.card(CARD)
        painter.picture("icons/app", CARD.x - 120, CARD.top - 50, 64)
        painter.text("Paused", CARD.x + 10, CARD.top - 50, style.HEADING)
        words = level.hint or level.name
        painter.text(words, CARD.x, CARD.top - 120, colour=style.SOFT_INK, width=room, lines=2)
        table = XYWH(CARD.right - 225, CARD.top - 320, 380, 298)
        painter.panel(table, style.CARD, outline=0)
        names = control_names(self.window)
        for row, what in enumerate(self._help_rows):
            y = table.y + 46 * ((len(self._help_rows) - 1) / 2 - row)
            painter.text(what, table.left + 18, y, style.SMALL, style.SOFT_INK, "left")
            painter.text(names[what], table.right - 18, y, style.SMALL, align="right", width=210)

    def on_mouse_enter(self, x: int, y: int) -> None:
        if self._grace_left > 0:
            self.go_back()

    def on_click(self, x: float, y: float, button: int) -> None:
        """The clicks that pause also resume."""
        pause_button = self.back.menu.widgets[0]
        if button == MOUSE_BUTTON_MIDDLE or pause_button.rect.point_in_rect((x, y)):
            self.go_back()
        else:
            super().on_click(x, y, button)

    def on_action(self, action: str) -> None:
        super().on_action("back" if action == "pause" else action)

    def _open_settings(self) -> None:
        self.window.show_view(SettingsView(self))
