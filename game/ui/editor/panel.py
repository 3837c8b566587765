"""The level's other keys, on six pages down the right of the screen."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from arcade.types import LBWH, XYWH, Rect

from game.editing.bears import add_bear, remove_bear
from game.editing.keys import ZONES, Key, add_own_tile, keys_in, remove_own_tile
from game.editing.toolbox import Toolbox
from game.editing.zones import add_zone, remove_zone, set_power
from game.level import POWERS
from game.level.model import MOST_POWERS, Zone
from game.physics import Cell
from game.ui import style
from game.ui.editor.palette import TOOLS
from game.ui.editor.rows import row, telling_refusals
from game.ui.widgets import Button, Choice, Painter, Widget

CARD = LBWH(968, 8, 304, 648)
ROW = 45  # px from one row to the next
PAGES = {
    "Level": "icons/pencil",
    "Physics": "icons/gear",
    "Field": "owl/up",
    "Zones": "mushroom/arrow",
    "Bears": "icons/paw",
    "Own tile": "tiles/gift",
}
PLAIN_PAGES = {
    "Level": ("name", "author", "hint", "theme", "shots", "seed", "lives", "par"),
    "Physics": ("speed", "gravity", "floor", "damping", "restitution", "bears_collide"),
}
NOT_IN_PUZZLES = ("lives", "par")
BEAR_TIP = "Drag a bear to move it, its square to size it and its diamond to aim it."
MARKS_TIP = "Paint a berry on any faint one, and only this solution is left."
NO_MARKS_TIP = "No cell was found where one berry would leave only this solution. Try another."
POWER_TIP = "A power lasts for each flight from this zone."
NO_ZONES_TIP = "This level has no mushroom. The Field page gives it one."


class Panel:
    def __init__(self, toolbox: Toolbox, tell: Callable[[str], object]) -> None:
        self.page = "Level"
        self._toolbox, self._document, self._tell = toolbox, toolbox.document, tell
        self._help: dict[Rect, str] = {}
        toolbox.on_zone_picked = partial(setattr, self, "page", "Zones")

    @property
    def zones(self) -> tuple[Zone, ...]:
        mushroom = self._document.level.mushroom
        return mushroom.zones if mushroom else ()

    @property
    def zone(self) -> int | None:
        """The zone that is being edited, or None unless the Zones page is open."""
        is_shown = self.page == "Zones" and self.zones
        return self._toolbox.flights.zone if is_shown else None

    @property
    def layout(self) -> object:
        """The widgets are made again when this changes."""
        powers = [zone.powers for zone in self.zones]
        return self.page, self.shown_keys(), len(self._document.level.bears), powers

    def shown_keys(self) -> list[Key]:
        level, toolbox = self._document.level, self._toolbox
        if self.page == "Bears":
            return keys_in("bears", toolbox.bear) if level.bears else []
        if self.page == "Own tile":
            return keys_in("legend", toolbox.brush) if toolbox.brush in level.legend else []
        if self.page == "Zones":
            return [] if self.zone is None else [Key((*ZONES, self.zone, "slope"))]
        if self.page == "Field":
            keys = [*keys_in("field"), Key(("cell",))]
            for part in ("mushroom", "owl"):
                keys += [Key((part,)), *(keys_in(part) if getattr(level, part) else [])]
            return [key for key in keys if key.place != ZONES]
        hidden = NOT_IN_PUZZLES if level.shots else ()
        return [Key((name,)) for name in PLAIN_PAGES[self.page] if name not in hidden]

    def widgets(self) -> Iterator[Widget]:
        self._help = {}
        for index, (page, picture) in enumerate(PAGES.items()):
            rect = XYWH(CARD.x + (index - 2.5) * 48, CARD.top - 38, 43, 50)
            turn, is_open = partial(setattr, self, "page", page), partial(self._is_open, page)
            yield Button(rect, "", turn, picture=picture, selected=is_open, tooltip=page)
        rows = map(_row, count())
        toolbox, document, zone = self._toolbox, self._document, self.zone
        if self.page == "Bears":
            bears = len(document.level.bears)
            yield _chooser(next(rows), "Bear", bears, lambda: toolbox.bear, toolbox.choose_bear)
        elif zone is not None:
            choose = partial(setattr, toolbox.flights, "zone")
            yield _chooser(next(rows), "Zone", len(self.zones), lambda: self.zone, choose)
        for key in self.shown_keys():
            widget = row(next(rows), key, document, self._tell)
            self._help[widget.rect] = key.help
            yield widget
        if zone is not None:
            yield from self._powers(rows, zone)
        yield from self._add_and_remove(next(rows).resize(width=132))

    def _powers(self, rows: Iterator[Rect], zone: int) -> Iterator[Widget]:
        """A row for each power, and an empty one for the next."""
        options = {None: "-"} | {name: name.capitalize() for name in POWERS}
        for slot, name in enumerate([*self.zones[zone].powers, None][:MOST_POWERS]):
            rect, change = next(rows), partial(set_power, self._document, zone, slot)
            self._help[rect] = POWERS[name].about if name else POWER_TIP
            get = partial(self._power, zone, slot)
            yield Choice(rect, "Power", options, get, change, size=style.SMALL)

    def _power(self, zone: int, slot: int) -> str | None:
        return next(iter(self.zones[zone].powers[slot:]), None)

    def _add_and_remove(self, line: Rect) -> Iterator[Widget]:
        document, toolbox = self._document, self._toolbox
        if self.page == "Bears":
            add, remove = self._add_bear, partial(remove_bear, document, toolbox.bear)
        elif self.page == "Own tile":
            add, remove = self.add_tile, partial(remove_own_tile, document, toolbox.brush)
        elif self.zone is not None:
            add, remove = self._add_zone, partial(self._remove_zone, self.zone)
        else:
            return
        yield Button(line.move(-72), "Add", add, size=style.SMALL)
        if self.shown_keys():
            yield Button(line.move(72), "Remove", remove, size=style.SMALL)

    def paint(self, painter: Painter, focus: Widget | None, marks: list[Cell] | None) -> None:
        painter.panel(CARD, style.CARD)
        painter.text(self.page, CARD.x, CARD.top - 84)
        tip = TOOLS[self._toolbox.tool][2]
        if marks is not None:
            tip = MARKS_TIP if marks else NO_MARKS_TIP
        if self.page == "Own tile" and not self.shown_keys():
            tip = "Add makes your own version of the tile that is on the brush."
        elif self.page == "Zones":
            tip = Key(ZONES).help if self.zones else NO_ZONES_TIP
        elif self._toolbox.tool == "bear":
            tip = BEAR_TIP
        words, width = self._help.get(focus.rect, tip) if focus else tip, CARD.width - 28
        painter.text(
            words, CARD.x, CARD.bottom + 50, style.SMALL, style.SOFT_INK, width=width, lines=4
        )

    def add_tile(self) -> None:
        if character := add_own_tile(self._document, self._toolbox.brush):
            self._toolbox.choose_tile(character)
            self.page = "Own tile"
        else:
            self._tell("Every letter and figure is taken.")

    def _add_bear(self) -> None:
        self._toolbox.choose_bear(add_bear(self._document, {}))

    def _add_zone(self) -> None:
        after = self.zone or 0
        with telling_refusals(self._tell):
            add_zone(self._document, after)
            self._toolbox.flights.zone = after + 1

    def _remove_zone(self, zone: int) -> None:
        with telling_refusals(self._tell):
            remove_zone(self._document, zone)

    def _is_open(self, page: str) -> bool:
        return self.page == page


def _chooser(
    rect: Rect, label: str, total: int, get: Callable[[], object], choose: Callable[[int], object]
) -> Choice:
    names = {index: f"{index + 1} of {total}" for index in range(total)}
    return Choice(rect, label, names, get, choose, size=style.SMALL)


def _row(index: int) -> Rect:
    return XYWH(CARD.x, CARD.top - 124 - index * ROW, CARD.width - 28, ROW - 7)
