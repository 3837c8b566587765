"""Choosing a level: the chapters, the player's own folder, and the playground's toys."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil

from arcade.types import LBWH, LRBT, XYWH, Rect

from game.level import Entry, LevelError
from game.modes.practice import Practice
from game.storage import folders, library
from game.storage.progress import Record
from game.storage.watching import FileWatcher
from game.ui import style
from game.ui.camera import canvas_pixels
from game.ui.screen import Screen
from game.ui.sprites.thumbnail import Thumbnail
from game.ui.views.editor import EditorView
from game.ui.views.play import PlayView
from game.ui.views.playground import PlaygroundView
from game.ui.widgets import Button, Painter

MINE, TOYS = "My levels", "Playground"
COLUMNS, CARDS = 3, 6
CARD_WIDTH, CARD_HEIGHT = 384, 222
PICTURE_WIDTH, PICTURE_HEIGHT = 360, 136
LOOK_EVERY = 0.5  # s between looks at the player's folder
CELLS_A_FRAME = 20_000  # of maps read, after which the other cards wait for the next frame


@dataclass(eq=False)
class Card(Button):
    record: Record | None = None  # None for a toy
    preview: Thumbnail | None = None
    problem: str = ""

    @property
    def well(self) -> Rect:
        y = self.rect.top - 12 - PICTURE_HEIGHT / 2
        return XYWH(self.rect.x, y, PICTURE_WIDTH, PICTURE_HEIGHT)

    def paint(self, painter: Painter, focused: bool) -> None:
        rect, well = self.rect, self.well
        self.paint_base(painter, focused)
        painter.panel(well, style.CARD, outline=0, radius=10)
        painter.text(
            self.caption, well.left + 4, rect.bottom + 54, align="left", width=well.width - 8
        )
        if self.problem:
            painter.picture("icons/warning", well.left + 26, well.y, 36)
            x, width = well.left + 52, well.width - 60
            painter.text(self.problem, x, well.y, style.SMALL, style.BERRY, "left", width, lines=6)
        for index, earned in enumerate(self.record.stars if self.record else ()):
            star = "icons/star" if earned else "icons/star-empty"
            painter.picture(star, well.left + 18 + 30 * index, rect.bottom + 23, 28)
        if self.record and self.record.won:
            best = f"Best {self.record.score:,}"
            painter.text(
                best, well.right - 4, rect.bottom + 22, style.SMALL, style.SOFT_INK, "right"
            )


class LevelsView(Screen):
    def __init__(self, shelf: str = "", back: Screen | None = None) -> None:
        """With no `shelf`, it opens at the next level to win."""
        super().__init__(back)
        self._shelves = [*(chapter.name for chapter in library.chapters()), MINE, TOYS]
        self.shelf = shelf
        self.page = 0
        self._unread: list[tuple[Card, Entry]] = []
        self._watcher = FileWatcher(library.my_files, LOOK_EVERY)

    def on_show_view(self) -> None:
        self._wanted = library.next_to_win(self.window.progress.value)
        self.shelf = self.shelf or (self._wanted.pack.name if self._wanted.pack else MINE)
        self._lay_out()

    def on_update(self, delta_time: float) -> None:
        if self._watcher.changed(delta_time) or canvas_pixels() != self._pixels:
            self._lay_out()
        else:
            self._fill_cards()

    def on_draw(self) -> None:
        super().on_draw()
        for widget in self.menu.widgets:
            if isinstance(widget, Card) and widget.preview:
                widget.preview.draw()

    def on_action(self, action: str) -> None:
        if step := {"previous": -1, "next": 1}.get(action):
            self._show(self._shelves[(self._shelves.index(self.shelf) + step) % len(self._shelves)])
        else:
            super().on_action(action)

    def on_scroll(self, x: float, y: float, step: int) -> None:
        if self._pages > 1:
            self._turn(-step)

    def paint(self, painter: Painter) -> None:
        if self.shelf == MINE:
            painter.panel(LRBT(48, 1232, 8, 44), outline=2, radius=12)
            where = f"Your levels are the .json files in {folders.my_levels()}"
            painter.text(where, 640, 26, style.SMALL, width=1160)
        if self._pages > 1:
            painter.panel(XYWH(640, 76, 150, 44), outline=2, radius=12)
            painter.text(f"{self.page + 1} of {self._pages}", 640, 76)

    def _find_page(self) -> None:
        """Only the levels of this page are opened."""
        built_in = [
            pack for pack in (*library.chapters(), library.toys()) if pack.name == self.shelf
        ]
        entries = [entry for pack in built_in or library.mine() for entry in pack.entries]
        self._pages = max(1, ceil(len(entries) / CARDS))
        self.page = min(self.page, self._pages - 1)
        self._shown = entries[self.page * CARDS :][:CARDS]

    def _show(self, shelf: str) -> None:
        self.shelf, self.page = shelf, 0
        self._lay_out()

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
        self._lay_out()

    def _lay_out(self) -> None:
        menu, was = self.menu, self.menu.focus
        self._pixels = canvas_pixels()
        self._find_page()
        self.theme = Screen.theme
        menu.clear()
        self._unread = []
        for index, entry in enumerate(self._shown):
            row, column = divmod(index, COLUMNS)
            rect = LBWH(48 + 400 * column, 420 - 272 * row, CARD_WIDTH, CARD_HEIGHT)
            card = menu.add(Card(rect, entry.path.name, bool))
            self._unread.append((card, entry))
            if entry == self._wanted:
                menu.focus = card
        self._fill_cards()
        self._add_frame()
        # The focus stays where it was on the screen.
        menu.focus = next((w for w in menu.widgets if was and w.rect == was.rect), menu.focus)
        self.window.redraw()

    def _add_frame(self) -> None:
        add = self.menu.add
        if self.shelf == MINE:
            new = partial(self._open, EditorView, None)
            rect = XYWH(1122, 76, 220, 44) if self._shown else XYWH(640, 400, 340, 72)
            add(Button(rect, "Make a level", new, picture="icons/pencil", fill=style.LEAF))
        if self._pages > 1:
            add(Button(XYWH(520, 76, 70, 44), "<", partial(self._turn, -1)))
            add(Button(XYWH(760, 76, 70, 44), ">", partial(self._turn, 1)))
        add(Button(XYWH(98, 682, 100, 48), "Back", self.go_back, fill=style.WOOD))
        for index, shelf in enumerate(self._shelves):
            rect, show = LBWH(176 + 152 * index, 658, 144, 48), partial(self._show, shelf)
            add(Button(rect, shelf, show, selected=partial(self._is_on, shelf)))

    def _is_on(self, shelf: str) -> bool:
        return self.shelf == shelf

    def _fill_cards(self) -> None:
        cells = 0
        while self._unread and cells < CELLS_A_FRAME:
            cells += self._fill(*self._unread.pop(0))
            self.window.redraw()

    def _fill(self, card: Card, entry: Entry) -> int:
        """Read the card's level, and return the size of its map."""
        rect, cells = card.rect, 0
        edit = card.on_press = partial(self._open, EditorView, entry)
        extras = {"Edit": edit}
        try:
            level = entry.load()
        except LevelError as error:
            card.problem = "\n".join(error.problems)
        else:
            card.label, card.preview = level.name, Thumbnail(level, card.well)
            cells = sum(map(len, level.map))
            if entry in (campaign := library.campaign()):
                card.label = f"{campaign.index(entry) + 1}. {level.name}"
                extras = {}  # the editor's Open has the built-in levels
                self.theme = level.theme if entry == self._shown[0] else self.theme
            if self.shelf == TOYS:
                card.on_press = partial(self._open, PlaygroundView, entry)
            else:
                card.on_press = partial(self._open, PlayView, entry)
                card.record = self.window.progress.value.record(entry, level)
                extras = {
                    "Practice": partial(self._open, partial(PlayView, mode=Practice), entry),
                    **extras,
                }
        for index, (words, action) in enumerate(extras.items(), 2 - len(extras)):
            small = LBWH(rect.right - 228 + 118 * index, rect.bottom - 38, 110, 31)
            self.menu.add(Button(small, words, action, size=style.SMALL))
        return cells

    def _open(self, view: Callable[..., Screen], source: object) -> None:
        try:
            self.window.show_view(view(source, back=self))
        except (LevelError, OSError) as error:  # it has changed since its card was drawn
            self.window.tell(str(error))
