"""What the level list and the editor's Open have in common: tabs, packs and pages of cards."""

from collections.abc import Callable
from functools import partial
from math import ceil

import arcade
from arcade.types import LBWH, LRBT, XYWH, Rect

from game.level import Entry, Level, LevelError, Pack
from game.storage import adding, folders, library
from game.storage.watching import FileWatcher
from game.ui import style
from game.ui.levels.card import Card
from game.ui.levels.pack_sidebar import SIDEBAR, PackSidebar
from game.ui.levels.thumbnail import Thumbnail
from game.ui.menus.dialog import Dialog
from game.ui.screen import Screen
from game.ui.widgets import Button, Painter
from game.ui.widgets.camera import canvas_pixels
from game.ui.widgets.layout import Pager, spread

MINE = library.MY_LEVELS
TABS = LRBT(148, 1256, 658, 706)
COLUMNS, CARDS = 3, 6  # on a page
CARD_HEIGHT, CARD_GAP, ROW_PITCH = 222, 16, 272
SMALL_BUTTON = 112  # px wide, under a card
FOOT = 76  # the y of the row of buttons under the cards
LOOK_EVERY = 0.5  # s between looks at the player's folder
CELLS_A_FRAME = 20_000  # of maps read in one frame. The remaining cards wait for the next

Actions = dict[str, Callable[[], object]]


class LevelList(Screen):
    """It shows one pack at a time, and reads only the levels of the page on show.

    Each of `built_in` has a tab. The tab My levels has a heading for each of the player's packs.
    """

    hint = ""  # along the bottom of My levels

    def __init__(self, built_in: list[Pack], back: arcade.View | None) -> None:
        super().__init__(back)
        self.tabs = {pack.name: pack for pack in built_in} | {MINE: library.loose()}
        self.pack, self.page = self.tabs[MINE], 0
        self.outside_pack: Pack | None = None  # one that is not in My levels, but is listed there
        self.cards: dict[Entry, Card] = {}
        self._sidebar = PackSidebar(self.menu, self.show)
        self._unread: list[Entry] = []

    # For subclasses to override

    def fill_card(self, card: Card, entry: Entry, level: Level | None) -> Actions:
        """Set what pressing the card does, and return its small buttons.

        `level` is None if the file has an error.
        """
        return {}

    def add_buttons(self) -> None:
        """Add the row of buttons under the cards."""

    # Choosing what is shown

    @property
    def tab(self) -> str:
        return next((name for name, pack in self.tabs.items() if pack == self.pack), MINE)

    def select(self, pack: Pack, place: int = 0) -> None:
        """Choose a pack, even one outside My levels, and the page that has level number `place`."""
        listed = (*self.tabs.values(), *library.mine())
        path = folders.real(pack.path)
        same = next((each for each in listed if folders.real(each.path) == path), None)
        if not same:
            self.outside_pack = pack
        self.pack, self.page = same or pack, place // CARDS

    def show(self, pack: Pack, page: int = 0) -> None:
        self.pack = pack
        self.page = min(page, self._pages - 1)
        self._lay_out()

    def look_again(self) -> None:
        """List the player's packs and levels as they are now."""
        outside = [self.outside_pack.relisted()] if self.outside_pack else []
        self._sidebar.packs = outside + library.mine()
        known = [*self._sidebar.packs, *self.tabs.values()]
        self.show(next((pack for pack in known if pack == self.pack), known[0]), self.page)

    def _show_tab(self, name: str) -> None:
        """If My levels has packs but no levels of its own, it opens at the first pack."""
        first, *others = self._sidebar.packs if name == MINE else [self.tabs[name]]
        self.show(first if first.entries or not others else others[0])

    # Removing a pack

    def _ask_to_remove(self) -> None:
        message = f"It is moved to {folders.deleted()}\n\nTo bring it back, drop it on this window."
        answers = {"Remove": partial(self.remove_pack, self.pack), "Cancel": None}
        self.window.show_view(Dialog(self, f"Remove {self.pack.name}?", message, answers))

    def remove_pack(self, pack: Pack) -> None:
        try:
            adding.remove_pack(pack)
        except OSError as error:
            self.window.tell(f"Can't remove {pack.name}: {error.strerror}")
        self.look_again()

    # Arcade's events, and input

    def on_show_view(self) -> None:
        self.look_again()

    def on_update(self, delta_time: float) -> None:
        if self._watcher.changed(delta_time) or canvas_pixels() != self._pixels:
            self.look_again()
        else:
            self._read_cards()

    def draw_over_widgets(self) -> None:
        for card in self.cards.values():
            if card.preview:
                card.preview.draw()

    def on_action(self, action: str) -> None:
        if self._sidebar.act(action):
            return
        if step := {"previous": -1, "next": 1}.get(action):
            names = list(self.tabs)
            self._show_tab(names[(names.index(self.tab) + step) % len(names)])
        else:
            super().on_action(action)

    def on_repeat(self, action: str) -> None:
        if not self._sidebar.act(action):
            super().on_repeat(action)

    def on_scroll(self, x: float, y: float, step: int) -> None:
        if self.tab == MINE and SIDEBAR.point_in_rect((x, y)):
            self._sidebar.scroll(step)
        elif self._pages > 1:
            self.show(self.pack, (self.page - step) % self._pages)

    # Laying out

    @property
    def _area(self) -> Rect:
        """Where the cards go."""
        left, right = (SIDEBAR.right + CARD_GAP, 1256) if self.tab == MINE else (48, 1232)
        return LRBT(left, right, SIDEBAR.bottom, SIDEBAR.top)

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self.pack.entries) / CARDS))

    def _lay_out(self) -> None:
        menu, was = self.menu, self.menu.focus
        self._pixels, self.theme = canvas_pixels(), Screen.theme
        self._watcher = FileWatcher(partial(library.my_files, self.pack), LOOK_EVERY)
        menu.clear()
        self._add_cards()
        self.add_buttons()
        if self.tab == MINE:
            self._sidebar.add_buttons(self.pack)
            if self.pack not in (self.tabs[MINE], self.outside_pack):
                menu.add(Button(XYWH(682, FOOT, 220, 44), "Remove pack", self._ask_to_remove))
        if self._pages > 1:
            rect = XYWH(SIDEBAR.right + 126 if self.tab == MINE else 640, FOOT, 220, 44)
            menu.add(Pager.numbered(rect, self.page, self._pages, partial(self.show, self.pack)))
        menu.add(Button(LBWH(24, TABS.bottom, 100, 48), "Back", self.go_back, fill=style.WOOD))
        for name, rect in spread(self.tabs, TABS, style.BODY):
            tab = menu.add(Button(rect, name, partial(self._show_tab, name)))
            tab.selected = partial(bool, name == self.tab)
        # The focus stays where it was on the screen.
        menu.focus = next((w for w in menu.widgets if was and w.rect == was.rect), menu.focus)
        self.window.redraw()

    def _add_cards(self) -> None:
        area, self.cards = self._area, {}
        pitch = (area.width + CARD_GAP) / COLUMNS
        self._unread = self.pack.entries[self.page * CARDS :][:CARDS]
        for index, entry in enumerate(self._unread):
            row, column = divmod(index, COLUMNS)
            left, bottom = area.left + pitch * column, area.top - CARD_HEIGHT - ROW_PITCH * row
            rect = LBWH(left, bottom, pitch - CARD_GAP, CARD_HEIGHT)
            self.cards[entry] = self.menu.add(Card(rect, entry.path.name, lambda: None))
        self._read_cards()

    def _read_cards(self) -> None:
        cells = 0
        while self._unread and cells < CELLS_A_FRAME:
            entry = self._unread.pop(0)
            card, level = self.cards[entry], None
            try:
                level = entry.load()
            except LevelError as error:
                card.problem = "\n".join(error.problems)
            else:
                card.label, card.preview = level.name, Thumbnail(level, card.inset)
                card.is_puzzle = bool(level.shots)
                cells += sum(map(len, level.map))
            actions = self.fill_card(card, entry, level)
            width = min(SMALL_BUTTON * len(actions), card.rect.width)
            under = LBWH(card.rect.right - width, card.rect.bottom - 38, width, 31)
            for words, rect in spread(actions, under, style.SMALL):
                button = Button(rect, words, actions[words], size=style.SMALL)
                card.buttons[words] = self.menu.add(button)
            self.window.redraw()

    def paint(self, painter: Painter) -> None:
        if self.tab != MINE:
            return
        painter.card(SIDEBAR, style.CARD)
        painter.panel(LRBT(SIDEBAR.left, self._area.right, 8, 44), outline=2, radius=12)
        painter.text(self.hint, 640, 26, style.SMALL, width=1200)
        if not self.cards:
            self._paint_empty_pack(painter)

    def _paint_empty_pack(self, painter: Painter) -> None:
        face, words = "happy", "There are no levels here yet."
        if self.pack.problem:
            face, words = "worried", f"{self.pack.path.name} can't be opened: {self.pack.problem}."
        card = XYWH(*self._area.center, 640, 280)
        painter.card(card)
        painter.bear(face, card.x, card.y + 50, 150)
        painter.text(words, card.x, card.y - 70, width=card.width - 50, lines=3)
