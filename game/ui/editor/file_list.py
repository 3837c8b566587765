"""The editor's Open, which also renames, orders, deletes and exports a pack's levels."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade.types import XYWH

from game.editing import arranging
from game.editing.level_file import rename_level
from game.editing.pack_verdicts import start_judging
from game.level import Entry, Level, LevelError, Pack
from game.solver.background import Background
from game.storage import folders, library
from game.ui import style
from game.ui.editor.export_check import ExportCheck
from game.ui.editor.saving import Saver, cause_of
from game.ui.levels import sharing
from game.ui.levels.card import Card
from game.ui.levels.level_list import FOOT, MINE, Actions, LevelList
from game.ui.menus.dialog import Answers, Dialog
from game.ui.menus.name_dialog import NameDialog
from game.ui.screen import Screen
from game.ui.widgets import Button

STEPS = {"Earlier": -1, "Later": 1}


class FileListView(LevelList):
    """`choose` is called with the level to open in the editor, or with None for a new level."""

    hint = "Choose a level to edit it. To start a new pack, use the editor's Save as."

    def __init__(self, back: Screen, saver: Saver, choose: Callable[[Entry | None], None]) -> None:
        super().__init__([*library.chapters(), library.puzzles(), library.toys()], back)
        self._saver, self._level_file, self._choose = saver, saver.level_file, choose
        self._deleted: list[arranging.Deleted] = []
        self._deleted_open: arranging.Deleted | None = None  # the one that is in the editor
        self._judging: Background[list[str]] | None = None  # the levels on this page
        path = self._level_file.path
        self._had_file = path is not None
        self._turn_to(self._level_file.folder, path.name if path else "")

    def go_back(self) -> None:
        """If the level in the editor was deleted and has no unsaved edits, a new one is begun."""
        super().go_back()
        if self._had_file and not self._level_file.path and not self._level_file.unsaved:
            self._choose(None)

    def show(self, pack: Pack, page: int = 0) -> None:
        self._stop_judging()
        super().show(pack, page)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._stop_judging()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if not self.cards:
            return
        self._judging = self._judging or start_judging(list(self.cards))
        for card, verdict in zip(self.cards.values(), self._judging.result or (), strict=False):
            if card.verdict != verdict:
                card.verdict = verdict
                self.window.redraw()

    def _stop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = None

    def remove_pack(self, pack: Pack) -> None:
        super().remove_pack(pack)
        self._level_file.check_disk()

    def fill_card(self, card: Card, entry: Entry, level: Level | None) -> Actions:
        card.on_press = partial(self._open, entry)
        card.note = "In the editor" if self._is_open(entry.path) else ""
        if not (entry.file and arranging.can_arrange(self.pack)):
            return {}
        actions: Actions = {"Rename": partial(self._ask_for_name, entry, level)} if level else {}
        actions |= {words: partial(self._change, self._move, entry, words) for words in STEPS}
        return actions | {"Delete": partial(self._change, self._delete, entry.path)}

    def add_buttons(self) -> None:
        rect = XYWH(1146, FOOT, 220, 44)
        if self.tab == MINE and self.cards:
            export = Button(rect, "Export as a zip", self._ask_to_export, picture="icons/share")
            self.menu.add(export).fill = style.LEAF
        if self._deleted:
            restore = partial(self._change, self._restore)
            self.menu.add(Button(rect.move(-232), "Undo delete", restore, picture="icons/undo"))

    def _turn_to(self, folder: Path, file_name: str) -> None:
        pack = library.pack_at(folder)
        names = [entry.path.name for entry in pack.entries]
        self.select(pack, names.index(file_name) if file_name in names else 0)

    def _is_open(self, file: Path) -> bool:
        path = self._level_file.path
        return path is not None and file.name == path.name and folders.real(file) == path

    def _open(self, entry: Entry) -> None:
        super().go_back()
        if self._level_file.errors or not self._is_open(entry.path):
            self._choose(entry)

    def _change(self, change: Callable[..., object], *arguments: object) -> None:
        """Make a change to the files, or say why it can't be made."""
        try:
            change(*arguments)
        except (OSError, LevelError) as error:
            self.window.tell(f"Can't do that: {cause_of(error)}")
        self.look_again()

    def _ask_for_name(self, entry: Entry, level: Level) -> None:
        rename = partial(self._change, self._rename, entry.path)
        self.window.show_view(NameDialog(self, "Rename the level", level.name, {"OK": rename}))

    def _rename(self, file: Path, name: str) -> None:
        if self._is_open(file):
            self._level_file.rename(name)
        else:
            rename_level(file, name)

    def _move(self, entry: Entry, words: str) -> None:
        if renames := arranging.move_level(entry.path, STEPS[words]):
            if self._level_file.path in renames:
                self._level_file.moved_to(renames[self._level_file.path])
            place = self.pack.entries.index(entry) + STEPS[words]
            self.select(self.pack, place)
            self.look_again()
            # The focus stays on this level's button, so that pressing it again moves it further.
            card = self.cards.get(self.pack.entries[place])
            self.menu.focus = card and card.buttons.get(words, card)

    def _delete(self, file: Path) -> None:
        was_open = self._is_open(file)
        self._deleted.append(arranging.delete_level(file))
        if was_open:
            self._deleted_open = self._deleted[-1]
            self._level_file.moved_to(None)
        self.window.tell(f"{file.name} is now in {folders.deleted()}")

    def _restore(self) -> None:
        file = self._deleted[-1].restore()
        if self._deleted.pop() is self._deleted_open:
            self._deleted_open = None
            self._level_file.moved_to(folders.real(file))
        self._turn_to(file.parent, file.name)

    def _ask_to_export(self) -> None:
        export = self._check_and_export
        if self._level_file.unsaved and library.pack_at(self._level_file.folder) == self.pack:
            answers: Answers = {
                "Save and export": lambda: self._saver.save() and export(),
                "Export only": export,
                "Cancel": None,
            }
            message = "The zip will hold only what is saved."
            self.window.show_view(Dialog(self, "Save your level first?", message, answers))
        else:
            export()

    def _check_and_export(self) -> None:
        pack = self.pack.relisted()
        export = partial(self._change, self._export, pack)
        self.window.show_view(ExportCheck(self, pack.entries, export))

    def _export(self, pack: Pack) -> None:
        path = arranging.export_zip(pack)
        message = (
            f"It is in {path.parent}\n\nA friend plays it by dropping it on the game's window."
        )
        show = partial(sharing.show_folder, self.window, path.parent)
        answers = {"Open the folder": show, "OK": None}
        self.window.show_view(Dialog(self, f"{path.name} is ready", message, answers))
