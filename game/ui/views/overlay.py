"""A card over a level that has stopped."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arcade.types import Rect

from game.ui import style
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

if TYPE_CHECKING:
    from game.ui.views.staged import StagedScreen

VEIL = (30, 24, 20, 80)


class Overlay(Screen):
    def __init__(self, under: "StagedScreen") -> None:
        super().__init__(under)
        self.under, self.theme = under, under.theme

    def offer(self, rect: Rect, label: str, then: Callable[[], object] | None) -> Button:
        """A button that closes the card, and then acts."""
        return self.menu.add(Button(rect, label, partial(self.close, then)))

    def offer_exit(self, rect: Rect) -> None:
        self.menu.add(Button(rect, "Levels" if self.under.path else "Editor", self.exit))

    def close(self, then: Callable[[], object] | None = None) -> None:
        self.go_back()
        if then:
            then()

    def exit(self) -> None:
        self.under.go_back()

    def on_update(self, delta_time: float) -> None:
        self.under.idle(delta_time)

    def on_draw(self) -> None:
        self.under.on_draw()
        self.draw_menu()
        self.under.draw_over()

    def paint(self, painter: Painter) -> None:
        painter.panel(style.CANVAS, VEIL, outline=0, radius=0)

    def on_action(self, action: str) -> None:
        if action == "retry":
            self.close(self.under.restart)
        else:
            super().on_action(action)
