"""The editor's Save as: a name, and a pack that is there already or a new one."""

from functools import partial

from game.editing.arranging import can_arrange
from game.storage import library
from game.ui.editor.saving import Saver
from game.ui.menus.name_dialog import NameDialog
from game.ui.screen import Screen
from game.ui.widgets import Choice


class SaveAsDialog(NameDialog):
    extra_height = 70

    def __init__(self, back: Screen, saver: Saver) -> None:
        self._saver, self.pack = saver, library.pack_at(saver.level_file.folder)
        answers = {
            "Save": lambda name: saver.save_as(self.pack, name),
            "Save in a new pack": self._ask_for_a_pack,
        }
        super().__init__(back, "Save as", saver.level_file.name, answers)
        packs = {pack: pack.name for pack in [*library.mine(), self.pack] if can_arrange(pack)}
        rect, choose = self.field.rect.move(0, -66), partial(setattr, self, "pack")
        self.menu.add(Choice(rect, "In the pack", packs, lambda: self.pack, choose))

    def _ask_for_a_pack(self, name: str) -> None:
        answers = {"Save": partial(self._saver.save_as, name=name)}
        self.window.show_view(NameDialog(self.back, "Name the new pack", "My pack", answers))
