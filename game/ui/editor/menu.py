"""All the editor's widgets, in the groups that Tab goes through."""

from collections.abc import Callable, Mapping

from game.ui.editor import bar
from game.ui.editor.cursor import Cursor
from game.ui.editor.palette import Palette
from game.ui.editor.panel import Panel
from game.ui.widgets import Menu, Widget


class EditorMenu(Menu):
    def __init__(
        self,
        play_sound: Callable[[str], object],
        cursor: Cursor,
        palette: Palette,
        panel: Panel,
        commands: Mapping[str, Callable[[], object]],
    ) -> None:
        super().__init__(play_sound)
        self._cursor, self._palette, self._panel = cursor, palette, panel
        self._bar: list[Widget] = list(bar.widgets(commands))
        self._rows: list[Widget] = []  # the panel's
        self._tools: list[Widget] = []  # the palette's
        self._groups: list[list[Widget]] = []
        self._panel_layout: object = None
        self._layout: object = None

    def refresh(self, verdict_button: Widget | None) -> None:
        """Make the widgets again if there should be others, keeping the focus where it was."""
        toolbox, panel_layout = self._cursor.toolbox, self._panel.layout
        layout = panel_layout, toolbox.document.level.legend, toolbox.brush
        if panel_layout != self._panel_layout:  # otherwise what is half typed in a row stays
            self._rows = list(self._panel.widgets())
        if layout != self._layout:
            self._tools = list(self._palette.widgets())
        self._layout, self._panel_layout = layout, panel_layout
        self._groups = [[self._cursor], self._tools, self._bar, self._rows]
        if verdict_button:
            self._groups.append([verdict_button])
        self.widgets = [widget for group in self._groups for widget in group]
        self.focus = (self.focus and self.at(*self.focus.rect.center)) or self._cursor

    def focus_next_group(self) -> None:
        index = next(index for index, group in enumerate(self._groups) if self.focus in group)
        self.move_focus(self._groups[(index + 1) % len(self._groups)][0])
