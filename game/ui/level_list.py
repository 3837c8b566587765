"""What the level list and the editor's Open and Save as share: tabs, packs and pages of cards."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from math import ceil

import arcade
from arcade.types import LBWH, LRBT, XYWH, Rect

from game.level import Entry, Level, LevelError, Pack
from game.storage import folders, library
from game.storage.watching import FileWatcher
from game.ui import style
from game.ui.camera import canvas_pixels
from game.ui.level_card import Card
from game.ui.screen import Screen
from game.ui.sprites.thumbnail import Thumbnail
from game.ui.widgets import Button, Painter, fonts

MINE = library.MY_LEVELS
TABS = LRBT(148, 1256, 658, 706)
SIDEBAR = LRBT(24, 264, 110, 642)  # the headings of the player's packs
HEADINGS, HEADING_PITCH = 10, 47
COLUMNS, CARDS = 3, 6
CARD_HEIGHT, CARD_GAP, ROW_PITCH = 222, 16, 272
SMALL_BUTTON, BUTTON_GAP = 112, 7
FOOT = 76  # the height of the row of buttons under the cards
LOOK_EVERY = 0.5  # s between looks at the player's folder
CELLS_A_FRAME = 20_000  # of maps read, after which the other cards wait for the next frame

Actions = dict[str, Callable[[], object]]


def _row(labels: Collection[str], area: Rect, size: int) -> Iterator[tuple[str, Rect]]:
    """Places for buttons that fill the area, each with the same room round its words."""
    widths = {label: fonts.width_of(label, size) for label in labels}
    left, spare = area.left, area.width + BUTTON_GAP - sum(widths.values())
    for label, width in widths.items():
        pitch = width + spare / len(labels)
        yield label, LBWH(left, area.bottom, pitch - BUTTON_GAP, area.height)
        left += pitch


class LevelList(Screen):
    """It shows one pack at a time, and reads only the levels of the page on show.

    Each of `built_in` has a tab. The tab My levels has a heading for each of the player's packs.
    """

    hint = ""  # along the bottom of My levels

    def __init__(self, built_in: list[Pack], back: arcade.View | None) -> None:
        super().__init__(back)
        self.tabs = {pack.name: pack for pack in built_in} | {MINE: library.loose()}
        self.pack, self.page = self.tabs[MINE], 0
        self.visitor: Pack | None = None  # a pack from outside My levels, which is listed first
        self.cards: dict[Entry, Card] = {}
        self._headings: dict[Button, Pack] = {}
        self._unread: list[Entry] = []

    # For each kind of list to fill in

    def fill_card(self, card: Card, entry: Entry, level: Level | None) -> Actions:
        """Set what pressing it does, and return its small buttons. A broken level is None."""
        return {}

    def add_buttons(self) -> None:
        """Those of the row at FOOT."""

    def list_packs(self) -> list[Pack]:
        return library.mine()

    # Choosing what is shown

    @property
    def tab(self) -> str:
        return next((name for name, pack in self.tabs.items() if pack == self.pack), MINE)

    def select(self, pack: Pack, place: int = 0) -> None:
        """Choose a pack, wherever it lies, and the page that has the level at `place`."""
        path, listed = folders.real(pack.path), (*self.tabs.values(), *library.mine())
        if not (same := next((each for each in listed if folders.real(each.path) == path), None)):
            self.visitor = pack
        self.pack, self.page = same or pack, place // CARDS

    def show(self, pack: Pack, page: int = 0) -> None:
        self.pack, self.page = pack, page
        self.lay_out()

    def look_again(self) -> None:
        """List the player's packs and levels as they are now."""
        self._packs = [self.visitor.afresh()] if self.visitor else []
        self._packs += self.list_packs()
        known = [*self._packs, *self.tabs.values()]
        self.show(next((pack for pack in known if pack == self.pack), known[0]), self.page)

    def _show_tab(self, name: str) -> None:
        """My levels opens at a pack, if nothing lies loose in it."""
        first, *others = self._packs if name == MINE else [self.tabs[name]]
        self.show(first if first.entries or not others else others[0])

    def _turn_page(self, step: int) -> None:
        self.show(self.pack, (self.page + step) % self._pages)

    def _turn_headings(self, step: int) -> None:
        page = self._packs.index(self.pack) // HEADINGS + step
        self.show(self._packs[page % ceil(len(self._packs) / HEADINGS) * HEADINGS])

    # Arcade's events, and input

    def on_show_view(self) -> None:
        self.look_again()

    def on_update(self, delta_time: float) -> None:
        if self._watcher.changed(delta_time) or canvas_pixels() != self._pixels:
            self.look_again()
        else:
            self._read_cards()

    def on_draw(self) -> None:
        self.window.draw_backdrop(self.theme)
        with self.painter as painter:
            self.paint(painter)
            self.menu.paint(painter)
        for card in self.cards.values():
            if card.preview:
                card.preview.draw()
        if self.window.current_view is self:
            self.menu.draw_tooltip()

    def on_action(self, action: str) -> None:
        if self._walk_headings(action):
            return
        if step := {"previous": -1, "next": 1}.get(action):
            names = list(self.tabs)
            self._show_tab(names[(names.index(self.tab) + step) % len(names)])
        else:
            super().on_action(action)

    def on_repeat(self, action: str) -> None:
        if not self._walk_headings(action):
            super().on_repeat(action)

    def on_scroll(self, x: float, y: float, step: int) -> None:
        if self.tab == MINE and SIDEBAR.point_in_rect((x, y)):
            self._step_to(self._packs.index(self.pack) - step)
        elif self._pages > 1:
            self._turn_page(-step)

    def _walk_headings(self, action: str) -> bool:
        """On a heading, up and down go through every pack, and the page keys ten at a time."""
        step = {"up": -1, "down": 1, "previous": -HEADINGS, "next": HEADINGS}.get(action)
        places = (self._packs.index(p) for b, p in self._headings.items() if b is self.menu.focus)
        if not step or (place := next(places, None)) is None:
            return False
        if place == (0 if step < 0 else len(self._packs) - 1):
            return False
        self._step_to(place + step)
        return True

    def _step_to(self, place: int) -> None:
        self.show(self._packs[min(max(place, 0), len(self._packs) - 1)])
        self.menu.focus = next(button for button in self._headings if button.selected())

    # Laying out

    @property
    def _area(self) -> Rect:
        """Of the cards."""
        left, right = (SIDEBAR.right + CARD_GAP, 1256) if self.tab == MINE else (48, 1232)
        return LRBT(left, right, SIDEBAR.bottom, SIDEBAR.top)

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self.pack.entries) / CARDS))

    def lay_out(self) -> None:
        menu, was = self.menu, self.menu.focus
        self._pixels, self.theme = canvas_pixels(), Screen.theme
        self._watcher = FileWatcher(partial(library.my_files, self.pack), LOOK_EVERY)
        self.page = min(self.page, self._pages - 1)
        menu.clear()
        self._add_cards()
        self.add_buttons()
        self._headings = {}
        if self.tab == MINE:
            self._add_headings()
        if self._pages > 1:
            self._add_arrows(self._pager, self._turn_page)
        menu.add(Button(LBWH(24, TABS.bottom, 100, 48), "Back", self.go_back, fill=style.WOOD))
        for name, rect in _row(self.tabs if len(self.tabs) > 1 else (), TABS, style.BODY):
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
            self.cards[entry] = self.menu.add(Card(rect, entry.path.name, bool))
        self._read_cards()

    def _add_headings(self) -> None:
        first = self._packs.index(self.pack) // HEADINGS * HEADINGS
        for row, pack in enumerate(self._packs[first:][:HEADINGS]):
            rect = XYWH(SIDEBAR.x, SIDEBAR.top - 32 - HEADING_PITCH * row, SIDEBAR.width - 24, 40)
            heading = self.menu.add(Button(rect, pack.name, partial(self.show, pack)))
            heading.selected = partial(bool, pack == self.pack)
            self._headings[heading] = pack
        if len(self._packs) > HEADINGS:
            self._add_arrows(XYWH(SIDEBAR.x, SIDEBAR.bottom + 29, 120, 36), self._turn_headings)

    @property
    def _pager(self) -> Rect:
        return XYWH(SIDEBAR.right + 136 if self.tab == MINE else 640, FOOT, 130, 44)

    def _add_arrows(self, between: Rect, turn: Callable[[int], None]) -> None:
        for words, step in ("<", -1), (">", 1):
            rect = XYWH(between.x + step * (between.width / 2 + 28), between.y, 48, between.height)
            self.menu.add(Button(rect, words, partial(turn, step)))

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
                card.label, card.preview = level.name, Thumbnail(level, card.well)
                cells += sum(map(len, level.map))
            actions = self.fill_card(card, entry, level)
            width = min(SMALL_BUTTON * len(actions), card.rect.width)
            under = LBWH(card.rect.right - width, card.rect.bottom - 38, width, 31)
            for words, rect in _row(actions, under, style.SMALL):
                button = Button(rect, words, actions[words], size=style.SMALL)
                card.buttons[words] = self.menu.add(button)
            self.window.redraw()

    def paint(self, painter: Painter) -> None:
        if self._pages > 1:
            painter.panel(self._pager, outline=2, radius=12)
            painter.text(f"{self.page + 1} of {self._pages}", *self._pager.center, width=120)
        if self.tab != MINE:
            return
        painter.card(SIDEBAR, style.CARD)
        if (count := len(self._packs)) > HEADINGS:
            place = f"{self._packs.index(self.pack) + 1} of {count}"
            painter.text(place, SIDEBAR.x, SIDEBAR.bottom + 29, style.SMALL)
        painter.panel(LRBT(SIDEBAR.left, self._area.right, 8, 44), outline=2, radius=12)
        painter.text(self.hint, 640, 26, style.SMALL, width=1200)
        if not self.cards:
            card, problem = XYWH(*self._area.center, 640, 280), self.pack.problem
            words = f"{self.pack.path.name} can't be opened: {problem}."
            painter.card(card)
            painter.bear("worried" if problem else "happy", card.x, card.y + 50, 150)
            words = words if problem else "There are no levels here yet."
            painter.text(words, card.x, card.y - 70, width=card.width - 50, lines=3)
