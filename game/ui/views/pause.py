"""The pause screen, which is also where a player can look up the hint and the controls."""

from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_MIDDLE
from arcade.types import XYWH

from game.ui import style
from game.ui.views import prompts
from game.ui.views.overlay import Overlay
from game.ui.views.settings import SettingsView
from game.ui.widgets import Button, Painter

if TYPE_CHECKING:
    from game.ui.views.staged import StagedScreen

CARD = XYWH(style.WIDTH / 2, 340, 760, 500)
PITCH = 62  # between buttons


class PauseView(Overlay):
    def __init__(self, under: "StagedScreen") -> None:
        super().__init__(under)
        places = (XYWH(CARD.left + 170, CARD.top - 196 - PITCH * row, 260, 50) for row in range(9))
        for label, then in {"Resume": None, **under.choices()}.items():
            self.offer(next(places), label, then)
        self.menu.add(Button(next(places), "Settings", self._open_settings))
        self.offer_exit(next(places))

    def _open_settings(self) -> None:
        self.window.show_view(SettingsView(self))

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        level, room = self.under.level, CARD.width - 70
        painter.card(CARD)
        painter.picture("icons/app", CARD.x - 120, CARD.top - 50, 64)
        painter.text("Paused", CARD.x + 10, CARD.top - 50, style.HEADING)
        words = level.hint or level.name
        painter.text(words, CARD.x, CARD.top - 120, colour=style.SOFT_INK, width=room, lines=2)
        table = XYWH(CARD.right - 225, CARD.top - 320, 380, 298)
        painter.panel(table, style.CARD, outline=0)
        ways, deeds = prompts.controls(self.window), self.under.deeds
        for row, deed in enumerate(deeds):
            y = table.y + 46 * ((len(deeds) - 1) / 2 - row)
            painter.text(deed, table.left + 18, y, style.SMALL, style.SOFT_INK, "left")
            painter.text(ways[deed], table.right - 18, y, style.SMALL, align="right", width=210)

    def on_click(self, x: float, y: float, button: int) -> None:
        """The clicks that pause also resume."""
        if button == MOUSE_BUTTON_MIDDLE or self.under.pause_button.rect.point_in_rect((x, y)):
            self.close()
        else:
            super().on_click(x, y, button)

    def on_action(self, action: str) -> None:
        super().on_action("back" if action == "pause" else action)
