"""The title screen, with the solver playing behind it."""

from collections.abc import Callable
from functools import partial

from arcade.types import LBWH, XYWH

from game.level import Entry
from game.storage import library
from game.ui import style
from game.ui.editor.view import EditorView
from game.ui.expedition.view import ExpeditionView
from game.ui.levels.view import LevelsView
from game.ui.menus.demo import Demo
from game.ui.menus.guide import GuideView
from game.ui.menus.settings import SettingsView
from game.ui.play.level_view import LevelView
from game.ui.puzzles.view import PuzzlesView
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter

# With Play, there are six entries at most, so that the title stays calm.
ENTRIES: dict[str, tuple[str, Callable[..., Screen]]] = {
    "Levels": ("star", LevelsView),
    "Puzzles": ("puzzle", PuzzlesView),
    "Expedition": ("map", ExpeditionView),
    "Editor": ("pencil", EditorView),
    "Settings": ("gear", SettingsView),
}
MENU_X = 236
DEMO_AREA = LBWH(462, 0, 800, 600)
DEMO_AFTER = 0.2  # s, so that the first frame waits for nothing
DOZE_AFTER = 25.0  # s with no input, after which the demo stands still and costs nothing


class TitleView(Screen):
    frame_rate = 30  # This is enough for the demo, and costs half as much as 60.

    def __init__(self) -> None:
        super().__init__()
        self._demo: Demo | None = None
        self._idle = 0.0  # s since any input
        self._waited = 0.0  # s for the first demo

        play = XYWH(MENU_X, 446, 320, 66)
        large_button = partial(Button, size=style.LARGE, fill=style.LEAF)
        self.menu.add(large_button(play, self._play_words, self._play, picture="icons/play"))
        for row, (words, (icon, view)) in enumerate(ENTRIES.items()):
            rect = XYWH(MENU_X, 368 - 64 * row, 280, 52)
            self.menu.add(Button(rect, words, partial(self._open, view), picture=f"icons/{icon}"))
        guide = partial(self._open, GuideView)
        self.menu.add(Button(XYWH(1128, 676, 140, 52), "Guide", guide, picture="icons/book"))
        corner = XYWH(1236, 676, 52, 52)
        self.menu.add(Button(corner, "", self.window.quit, picture="icons/door", tooltip="Quit"))

    def on_show_view(self) -> None:
        progress = self.window.progress.value
        self._stars = sum(sum(progress.record(entry).stars) for entry in library.campaign())
        self._idle = 0

    def on_hide_view(self) -> None:
        super().on_hide_view()
        if self._demo:
            self._demo.stop()
            self._demo = None

    def _play_words(self) -> str:
        return "Continue" if self._stars else "Play"

    def _play(self) -> None:
        level = library.next_to_win(self.window.progress.value)
        self.window.show_view(LevelView(level, back=LevelsView(back=self)))

    def _open(self, view: Callable[..., Screen]) -> None:
        self.window.show_view(view(back=self))

    def on_action(self, action: str) -> None:
        self._idle = 0
        if action == "back":
            self.menu.move_focus(self.menu.widgets[-1])
        else:
            super().on_action(action)

    def on_paste(self) -> None:
        LevelsView(back=self).on_paste()

    def open_added(self, entry: Entry) -> None:
        LevelsView(back=self).open_added(entry)

    def on_pointer(self, x: float, y: float) -> None:
        self._idle = 0
        super().on_pointer(x, y)

    def on_update(self, delta_time: float) -> None:
        self._idle += delta_time
        if not self._demo:
            self._waited += delta_time
            if self._waited > DEMO_AFTER:
                self._demo = Demo(library.campaign()[1:6], DEMO_AREA)
                self.window.redraw()
        elif self._idle > DOZE_AFTER:
            self.animating = self._demo.doze()
        else:
            moves = self.window.focused and not self.window.settings.value.reduced_motion
            self.animating = moves and self._demo.play(delta_time)

    def on_draw(self) -> None:
        self.window.draw_backdrop(self.theme)
        if self._demo:
            self._demo.scene.draw()
        self.draw_menu()

    def paint(self, painter: Painter) -> None:
        painter.picture("logo", MENU_X, 622, 430)
        if self._stars:
            painter.panel(XYWH(MENU_X, 508, 150, 34), outline=2)
            painter.picture("icons/star", MENU_X - 46, 508, 26)
            painter.text(f"{self._stars} / {3 * len(library.campaign())}", MENU_X + 16, 508)
