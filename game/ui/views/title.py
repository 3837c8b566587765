"""The title screen, with the solver playing behind it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arcade.types import LBWH, XYWH

from game.storage import library
from game.ui import style
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

if TYPE_CHECKING:
    from game.ui.views.demo import Demo

ICONS = {
    "Levels": "star",
    "Playground": "paw",
    "Editor": "pencil",
    "Guide": "book",
    "Settings": "gear",
}
MENU_X = 236
DEMO_AREA = LBWH(462, 0, 800, 600)
DEMO_AFTER = 0.2  # s, so that the first frame waits for nothing
DEMO_FRAME = 1 / 30  # s
DOZE_AFTER = 25.0  # s with no input, after which the demo stands still and costs nothing


class TitleView(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.painter = Painter(still=LBWH(0, 0, DEMO_AREA.left - 8, style.HEIGHT))
        self._demo: Demo | None = None
        self._idle = self._owed = 0.0  # s since any input, and since the demo last moved

        play = XYWH(MENU_X, 446, 320, 66)
        self.menu.add(
            Button(
                play,
                self._play_words,
                self._play,
                picture="icons/play",
                size=style.LARGE,
                fill=style.LEAF,
            )
        )
        rows = (XYWH(MENU_X, 370 - 62 * row, 280, 50) for row in range(6))
        for words, icon in ICONS.items():
            self.menu.add(
                Button(next(rows), words, partial(self._open, words), picture=f"icons/{icon}")
            )
        self.menu.add(Button(next(rows), "Quit", self.window.quit))

    def enter(self) -> None:
        progress = self.window.progress.value
        self._stars = sum(sum(progress.record(path).stars) for path in library.campaign())
        self._idle = 0

    def leave(self) -> None:
        if self._demo:
            self._demo.stop()

    def _play_words(self) -> str:
        return "Continue" if self._stars else "Play"

    def _play(self) -> None:
        from game.ui.views.play import PlayView

        self.window.push(PlayView(library.next_to_win(self.window.progress.value)))

    def _open(self, name: str) -> None:
        # These are imported only now, so that the title is up sooner.
        from game.ui.views.editor import EditorView
        from game.ui.views.guide import GuideView
        from game.ui.views.levels import LevelsView
        from game.ui.views.settings import SettingsView

        views: dict[str, Callable[[], Screen]] = {
            "Levels": LevelsView,
            "Playground": partial(LevelsView, "Playground"),
            "Editor": partial(EditorView, None),
            "Guide": GuideView,
            "Settings": SettingsView,
        }
        self.window.push(views[name]())

    def on_action(self, action: str) -> None:
        self._idle = 0
        if action == "back":
            self.menu.move_focus(self.menu.widgets[-1])
        else:
            super().on_action(action)

    def on_pointer(self, x: float, y: float) -> None:
        self._idle = 0
        super().on_pointer(x, y)

    def update(self, seconds: float) -> None:
        self._idle += seconds
        self._owed += seconds
        if self._owed < (DEMO_FRAME - 0.005 if self._demo else DEMO_AFTER):
            return
        seconds, self._owed = self._owed, 0
        if not self._demo:
            from game.ui.views.demo import Demo

            self._demo, changed = Demo(library.chapters()[self.theme][1:], DEMO_AREA), True
        elif self._idle > DOZE_AFTER:
            changed = self._demo.doze()
        else:
            lively = self.window.focused and not self.window.settings.value.reduced_motion
            changed = lively and self._demo.play(seconds)
        if changed:
            self.window.redraw()

    def draw(self) -> None:
        if self._demo:
            self._demo.stage.draw()
        super().draw()

    def paint(self, painter: Painter) -> None:
        painter.picture("logo", MENU_X, 622, 430)
        if self._stars:
            painter.panel(XYWH(MENU_X, 508, 150, 34), outline=2)
            painter.picture("icons/star", MENU_X - 46, 508, 26)
            painter.text(f"{self._stars} / {3 * len(library.campaign())}", MENU_X + 16, 508)
