"""The player's packs, as a column of headings beside the level list."""

from collections.abc import Callable
from functools import partial
from math import ceil

from arcade.types import LRBT, XYWH

from game.level import Pack
from game.ui.widgets import Button, Menu
from game.ui.widgets.layout import Pager

SIDEBAR = LRBT(24, 264, 110, 642)
PAGER = XYWH(SIDEBAR.x, SIDEBAR.bottom + 29, SIDEBAR.width - 24, 36)
HEADINGS = 10  # on a page
PITCH = 47  # px from one heading to the next
STEPS = {"up": -1, "down": 1, "previous": -HEADINGS, "next": HEADINGS}


class PackSidebar:
    def __init__(self, menu: Menu, show: Callable[[Pack], object]) -> None:
        """`show` is called with the pack that the player chooses, and lays the menu out again."""
        self.packs: list[Pack] = []
        self._menu, self._show = menu, show
        self._chosen = 0
        self._headings: dict[int, Button] = {}  # by their pack's index

    def add_buttons(self, chosen: Pack) -> None:
        """Add the page of headings that has the chosen pack."""
        self._chosen, self._headings = self.packs.index(chosen), {}
        page, pages = self._chosen // HEADINGS, ceil(len(self.packs) / HEADINGS)
        first = page * HEADINGS
        for row, pack in enumerate(self.packs[first : first + HEADINGS]):
            rect = XYWH(SIDEBAR.x, SIDEBAR.top - 32 - PITCH * row, SIDEBAR.width - 24, 40)
            heading = self._menu.add(Button(rect, pack.name, partial(self._show, pack)))
            heading.selected = partial(bool, pack == chosen)
            self._headings[first + row] = heading
        if pages > 1:
            self._menu.add(Pager.numbered(PAGER, page, pages, self._show_page))

    def act(self, action: str) -> bool:
        """Returns whether it was used. Past the first or last pack, the focus may move on."""
        for index, heading in self._headings.items():
            if heading is self._menu.focus and action in STEPS:
                target = self._in_range(index + STEPS[action])
                if target != index:
                    self._choose(target)
                return target != index
        return False

    def scroll(self, step: int) -> None:
        self._choose(self._in_range(self._chosen - step))

    def _in_range(self, index: int) -> int:
        return min(max(index, 0), len(self.packs) - 1)

    def _choose(self, index: int) -> None:
        self._show(self.packs[index])
        self._menu.focus = self._headings[index]

    def _show_page(self, page: int) -> None:
        self._show(self.packs[page * HEADINGS])
