"""Choosing a level: the chapters, the playground's toys, and the player's own packs."""

from collections.abc import Callable
from functools import partial

import arcade
from arcade.types import XYWH

from game.level import Entry, Level, LevelError
from game.modes.practice import Practice
from game.storage import folders, library
from game.ui import style
from game.ui.editor.view import EditorView
from game.ui.levels import sharing
from game.ui.levels.card import Card
from game.ui.levels.keeping import keep_all
from game.ui.levels.level_list import FOOT, MINE, Actions, LevelList
from game.ui.levels.pack_sidebar import SIDEBAR
from game.ui.play.level_view import LevelView
from game.ui.play.playground import PlaygroundView
from game.ui.screen import Screen
from game.ui.widgets import Button


class LevelsView(LevelList):
    hint = "To add a friend's level, folder or zip, drop it on this window."

    def __init__(self, tab: str = "", back: arcade.View | None = None) -> None:
        """With no `tab`, it opens at the next level to win."""
        super().__init__([*library.chapters(), library.toys()], back)
        if tab:
            self.pack = self.tabs[tab]
        else:
            self.turn_to(library.next_to_win(self.window.progress.value))

    def turn_to(self, entry: Entry) -> None:
        """Choose the pack and the page that have this level, if it is in a pack."""
        if entry.pack:
            self.select(entry.pack, entry.pack.entries.index(entry))

    def on_show_view(self) -> None:
        self._next_to_win = library.next_to_win(self.window.progress.value)
        super().on_show_view()

    def on_paste(self) -> None:
        if entry := sharing.pasted_level(self.window):
            self.select(self.tabs[MINE])
            self._open(LevelView, entry)

    def open_added(self, entry: Entry) -> None:
        self.turn_to(entry)
        self._open(LevelView, entry)

    def fill_card(self, card: Card, entry: Entry, level: Level | None) -> Actions:
        card.on_press = edit = partial(self._open, EditorView, entry)
        if not level:
            return {"Edit": edit}
        if self.pack == library.toys():
            card.on_press = partial(self._open, PlaygroundView, entry)
            return {"Edit": edit}
        card.on_press = partial(self._open, LevelView, entry)
        card.record = self.window.progress.value.record(entry, level)
        practise = partial(self._open, partial(LevelView, mode=Practice), entry)
        if self.tab == MINE:
            return {"Edit": edit} if level.shots else {"Practice": practise, "Edit": edit}
        card.label = f"{library.campaign().index(entry) + 1}. {level.name}"
        if entry == self.pack.entries[0]:
            self.theme = level.theme
        if entry == self._next_to_win:
            self.menu.focus = card
        return {"Practice": practise}  # the editor's Open has the built-in levels

    def add_buttons(self) -> None:
        if self.tab != MINE:
            return
        add = self.menu.add
        rect = XYWH(1146, FOOT, 220, 44)
        if self.pack == self.outside_pack:
            keep = partial(keep_all, self, [self.pack.path], self._show_kept)
            add(Button(rect, "Keep this pack", keep, fill=style.LEAF))
        else:
            add(Button(rect, "Make a level", self._make, picture="icons/pencil", fill=style.LEAF))
        tip = "Play the level whose code you have copied (Ctrl+V)."
        add(Button(rect.move(-232), "Paste a code", self.on_paste, tooltip=tip))
        rect, home = XYWH(SIDEBAR.x, FOOT, SIDEBAR.width, 44), folders.my_levels()
        show = partial(sharing.show_folder, self.window, home)
        add(Button(rect, "Open the folder", show, picture="icons/folder", tooltip=str(home)))

    def _make(self) -> None:
        folder = None if self.pack.is_zip else self.pack.path
        self._open(partial(EditorView, folder=folder), None)

    def _show_kept(self, entry: Entry) -> None:
        self.outside_pack = None
        self.turn_to(entry)
        self.look_again()

    def _open(self, view: Callable[..., Screen], source: object) -> None:
        try:
            self.window.show_view(view(source, back=self))
        except (LevelError, OSError) as error:  # it has changed since its card was drawn
            self.window.tell(str(error))
