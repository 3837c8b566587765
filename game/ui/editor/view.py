"""The editor's screen: it lays out the parts, and passes input to them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import arcade
from arcade.types import LRBT
from pyglet.window import key

from game.editing.bears import BearDrag
from game.editing.board import BLANK
from game.editing.document import checked
from game.editing.level_file import LevelFile
from game.editing.strokes import Stroke
from game.editing.toolbox import Toolbox
from game.editing.verdicts import LiveVerdict, sentence
from game.level import Entry, Level, LevelError, make_level, pasted, share_code
from game.physics import Cell
from game.ui.editor import bar, verdict
from game.ui.editor.canvas import Canvas
from game.ui.editor.cursor import Cursor
from game.ui.editor.file_list import FileListView
from game.ui.editor.menu import EditorMenu
from game.ui.editor.palette import Palette
from game.ui.editor.panel import Panel
from game.ui.editor.save_as import SaveAsDialog
from game.ui.editor.saving import Saver, cause_of
from game.ui.input.keys import DIRECTIONS
from game.ui.levels import sharing
from game.ui.menus.dialog import Answers
from game.ui.play import watching
from game.ui.play.level_view import LevelView
from game.ui.screen import Screen
from game.ui.widgets import Painter
from game.ui.widgets.camera import window_to_canvas

FIELD = LRBT(198, 962, 96, 658)
PLAY_KEY, WATCH_KEY = key.T, key.W
WHEEL_ZOOM = 1.25  # times closer for each notch of the wheel


class EditorView(Screen):
    """With no `path`, it opens the newest draft, or else starts a new level in `folder`."""

    menu: EditorMenu

    def __init__(
        self,
        path: Path | Entry | None = None,
        recover: bool = True,
        back: arcade.View | None = None,
        folder: Path | None = None,
        author: str = "",
    ) -> None:
        super().__init__(back)
        try:
            self.level_file = (
                LevelFile.resume(path, folder) if recover else LevelFile(path, folder, author)
            )
        except (OSError, LevelError) as error:
            self.level_file = LevelFile()
            self.window.tell(f"Can't copy that level to My levels: {cause_of(error)}")
        if self.level_file.unsaved:
            self.window.tell("Your unsaved work is back.")
        elif self.level_file.is_copy:
            self.window.tell("This is your own copy, in My levels.")
        self.document = self.level_file.document
        self.toolbox, self.live_verdict = Toolbox(self.document), LiveVerdict()
        self.canvas = Canvas(FIELD, self.toolbox)
        self.cursor = Cursor(self.canvas)
        self.panel = Panel(self.toolbox, self.window.tell)
        self.palette = Palette(self.cursor, self.panel.add_tile)
        ways_out: Answers = {"Open": self.choose_file, "Leave": self.leave}
        self.saver = Saver(self, self.level_file, ways_out)
        commands: dict[str, Callable[[], object]] = {
            "Back": self.leave,
            "New": partial(self.open, None),
            "Open": self.choose_file,
            "Save": self.saver.save,
            "Save as": self.save_as,
            "Undo": self.document.undo,
            "Redo": self.document.redo,
            "Share": self.share,
            "Play": self.play,
            "Watch": self.watch,
        }
        play_sound = self.window.audio.play
        self.menu = EditorMenu(play_sound, self.cursor, self.palette, self.panel, commands)
        self._last_data, self._last_tool = self.document.data, self.toolbox.tool
        self.marks: list[Cell] | None = None  # where a berry would leave only the shown solution
        self._refresh_menu()

    # Coming and going

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.cursor.release()
        self.live_verdict.stop()

    def on_close(self) -> bool:
        self._finish_edit()
        if self.level_file.unsaved:
            self.saver.ask_before(self.window.quit)
        return self.level_file.unsaved

    def leave(self) -> None:
        self.saver.ask_before(self.go_back)

    def open(self, path: Entry | None) -> None:
        """With no path, it starts a new level in the same pack, by the same author."""
        folder, author = self.level_file.folder, self.document.level.author
        editor = partial(EditorView, path, path is not None, self.back, folder, author)
        self.saver.ask_before(lambda: self.window.show_view(editor()))

    def open_added(self, entry: Entry) -> None:
        self._finish_edit()
        self.saver.ask_before(partial(super().open_added, entry))

    def choose_file(self) -> None:
        self.window.show_view(FileListView(self, self.saver, self.open))

    def save_as(self) -> None:
        self.window.show_view(SaveAsDialog(self, self.saver))

    def on_paste(self) -> None:
        """A level's code opens as a copy in My levels. In a text field, any text is typed in."""
        if self.menu.typing:
            super().on_paste()
            return
        try:
            entry = pasted(sharing.clipboard_text(self.window))
            checked(entry.data())
        except LevelError as error:
            self.window.tell(f"Can't open what you pasted: {error.problems[0]}")
        else:
            self._finish_edit()
            self.open(entry)

    def share(self) -> None:
        if level := self._playable_level():
            data = self.document.data | {"name": level.name}
            sharing.share(self.window, partial(share_code, data))

    def play(self) -> None:
        if level := self._playable_level():
            self._try_out(LevelView(level, back=self), PLAY_KEY)

    def watch(self) -> None:
        """If the verdict is not in yet, the watch screen finds the win itself."""
        self.live_verdict.forget_if_stale(self.document.data)
        findings = self.live_verdict.findings
        if findings.verdict not in ("winnable", "thinking"):
            self.window.tell(f"{findings.headline}, so there is no win to show.")
        elif level := self._playable_level():
            self._try_out(watching.watch(level, self, findings.result), WATCH_KEY)

    def _try_out(self, view: Screen, opening_key: int) -> None:
        view.back_keys = opening_key, key.ESCAPE
        self.window.show_view(view)

    def _playable_level(self) -> Level | None:
        try:
            return make_level(self.document.data | {"name": self.level_file.name})
        except LevelError as error:
            self.window.tell(sentence(error.problems[0], self.document.board.margin))
            return None

    # Each frame

    def on_update(self, delta_time: float) -> None:
        findings, gesture = self.live_verdict.findings, self.toolbox.gesture
        self.live_verdict.update(self.document.data, delta_time, mid_stroke=bool(gesture))
        if self.live_verdict.findings is not findings or not self.canvas.tiles.is_up_to_date:
            self.window.redraw()
        self._update_flights()
        if isinstance(gesture, Stroke) and self.document.data != self._last_data:
            self.window.audio.play("erase" if gesture.character == BLANK else "paint")
        if self.toolbox.tool == "bear" and self._last_tool != "bear":
            self.panel.page = "Bears"
        self._last_data, self._last_tool = self.document.data, self.toolbox.tool
        if not gesture:
            self.saver.keep_draft()
            if not self.menu.typing:
                self.saver.watch_disk(delta_time)
        self._refresh_menu()

    def _update_flights(self) -> None:
        """While the solver thinks, the solution that was shown is drawn on the edited map."""
        findings, flights, marks = self.live_verdict.findings, self.toolbox.flights, self.marks
        if (findings.solutions or findings.final) and flights.solution not in findings.solutions:
            flights.solution = next(iter(findings.solutions), ())
        if self.toolbox.tool == "bear":  # a waiting bear's handles are in the middle
            flights.dragged_to = None
        self.marks = self.live_verdict.marks(flights.solution) if flights.shows_solution else None
        is_painting = isinstance(self.toolbox.gesture, Stroke | BearDrag)
        if (not is_painting and flights.update()) or marks != self.marks:
            self.window.redraw()

    def on_draw(self) -> None:
        # Under a dialog the editor is drawn but not updated, and the file may have been reloaded.
        self.live_verdict.forget_if_stale(self.document.data)
        self._refresh_menu()
        super().on_draw()

    def draw_over_widgets(self) -> None:
        shown = self.menu.focus is self.cursor and self.cursor.is_in_field
        pointer = self.cursor.at if shown else None
        self.canvas.draw(self.live_verdict.findings, self.marks or [], pointer, self.panel.zone)

    def paint(self, painter: Painter) -> None:
        if self.canvas.zoom > 1:
            painter.panel(FIELD.resize(FIELD.width + 6, FIELD.height + 6), (0, 0, 0, 0), radius=4)
        bar.paint(painter, self.level_file)
        self.palette.paint(painter)
        self.panel.paint(painter, self.menu.focus, self.marks)
        verdict.paint(painter, self.live_verdict.findings, self.document)

    def _refresh_menu(self) -> None:
        """Call it before using the widgets: an undo may have removed what a row edits."""
        self.theme = self.document.level.theme
        self.menu.refresh(verdict.button(self.live_verdict.findings, self.toolbox))

    # Input

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if shortcut := self._shortcuts(modifiers).get(symbol):
            self._finish_edit()
            shortcut()
        else:
            super().on_key_press(symbol, modifiers)

    def _shortcuts(self, modifiers: int) -> dict[int, Callable[[], object]]:
        if modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and not modifiers & key.MOD_ALT:
            shift = modifiers & key.MOD_SHIFT
            return {
                key.Z: self.document.redo if shift else self.document.undo,
                key.Y: self.document.redo,
                key.S: self.save_as if shift else self.saver.save,
                key.N: partial(self.open, None),
                key.O: self.choose_file,
            }
        if self.menu.typing:
            return {}
        return self.palette.shortcuts() | {
            PLAY_KEY: self.play,
            WATCH_KEY: self.watch,
            key.DELETE: self._erase_one,
            key.BACKSPACE: self._erase_one,
        }

    def on_action(self, action: str) -> None:
        self._refresh_menu()
        if action in ("tab", "retry"):  # on a gamepad, Y is retry, X is rewind and Start is pause
            self.menu.focus_next_group()
        elif action in ("previous", "next"):
            self.palette.turn(1 if action == "next" else -1)
        elif action == "rewind" and self.menu.focus is self.cursor:
            self.cursor.press(erase=True)
        elif action == "pause":
            self._finish_edit()
            self.play()
        elif not self.menu.act(action) and action == "back":
            self._step_out()

    def on_repeat(self, action: str) -> None:
        """A held arrow stops at the edge of the field."""
        self._refresh_menu()
        if self.menu.focus is self.cursor and action in DIRECTIONS:
            self.cursor.step(action)
        else:
            super().on_repeat(action)

    def on_release(self, action: str) -> None:
        if action in ("confirm", "rewind"):
            self.toolbox.release()

    def on_pointer(self, x: float, y: float) -> None:
        self.cursor.point_at(x, y)
        if not self.toolbox.gesture:
            super().on_pointer(x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        """A trackpad has no middle button, so a press with Shift counts as one."""
        pans = modifiers & key.MOD_SHIFT and FIELD.point_in_rect(window_to_canvas(x, y))
        super().on_mouse_press(x, y, arcade.MOUSE_BUTTON_MIDDLE if pans else button, modifiers)

    def on_click(self, x: float, y: float, button: int) -> None:
        self._refresh_menu()
        if FIELD.point_in_rect((x, y)):
            self._finish_edit()
            self.menu.move_focus(self.cursor)
            self.cursor.press_at(x, y, button)
        else:
            super().on_click(x, y, button)

    def on_unclick(self, x: float, y: float, button: int) -> None:
        self.cursor.release()
        super().on_unclick(x, y, button)

    def on_scroll(self, x: float, y: float, step: int) -> None:
        self._refresh_menu()
        if FIELD.point_in_rect((x, y)):
            self.canvas.magnify(WHEEL_ZOOM**step, self.canvas.to_field(x, y))
        elif widget := self.menu.at(x, y):
            self._finish_edit()
            widget.act("right" if step > 0 else "left")

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self.cursor.release()

    def _step_out(self) -> None:
        """If the keys took the focus to a widget, Esc returns it to the field. Else it leaves."""
        pointed_at = self.window.pointer and self.menu.at(*self.window.pointer)
        if self.menu.focus in (self.cursor, pointed_at):
            self.leave()
        else:
            self.menu.move_focus(self.cursor)

    def _erase_one(self) -> None:
        if self.menu.focus is self.cursor:
            self.cursor.press(erase=True)
            self.toolbox.release()

    def _finish_edit(self) -> None:
        """End a stroke, and accept what is being typed."""
        self.toolbox.release()
        if self.menu.typing:
            self.menu.typing.blur()
