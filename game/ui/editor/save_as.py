"""The editor's Save as: a name, and a pack that is there already or a new one."""

from functools import partial

from arcade.types import XYWH

from game.editing.arranging import can_arrange
from game.level import Pack
from game.storage import library
from game.ui import style
from game.ui.editor.saving import Saver
from game.ui.levels.level_list import FOOT, TABS, LevelList
from game.ui.menus.name_dialog import NameDialog
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter, TextField


class SaveAsView(LevelList):
    hint = "Choose a pack on the left. The level is saved as a new file, and nothing is replaced."

    def __init__(self, back: Screen, saver: Saver) -> None:
        super().__init__([], back)
        self._saver, self.name = saver, saver.level_file.name
        rect = XYWH(TABS.right - 380, TABS.y, 760, TABS.height)
        self._field = TextField(rect, "Name", lambda: self.name, partial(setattr, self, "name"))
        self._field.share = 0.86
        self.menu.focus = self._field
        self._field.act("confirm")
        self.select(library.pack_at(saver.level_file.folder))

    def list_packs(self) -> list[Pack]:
        return [pack for pack in library.mine() if can_arrange(pack)]

    def add_buttons(self) -> None:
        self.menu.add(self._field)
        rect, words = XYWH(1076, FOOT, 360, 44), f"Save in {self.pack.name}"
        self._save_here = self.menu.add(Button(rect, words, self._save, fill=style.LEAF))
        rect = XYWH(754, FOOT, 260, 44)
        self.menu.add(Button(rect, "Save in a new pack", self._ask_for_a_pack))

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        heading = XYWH(TABS.left + 160, TABS.y, 320, TABS.height)
        painter.panel(heading, style.CARD)
        painter.text("Save as", *heading.center, style.LARGE)

    def on_action(self, action: str) -> None:
        if self.menu.typing and action == "confirm":
            self.menu.move_focus(self._save_here)
        elif action == "back":
            self.go_back()
        else:
            super().on_action(action)

    def _ask_for_a_pack(self) -> None:
        self.window.show_view(NameDialog(self, "Name the new pack", "My pack", self._save))

    def _save(self, new_pack: str = "") -> None:
        if self._saver.save_as(new_pack or self.pack, self.name.strip()):
            self.go_back()
