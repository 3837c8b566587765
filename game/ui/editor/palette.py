"""The tiles and tools, down the left of the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from arcade.types import LBWH, XYWH, Rect

from game.editing.toolbox import Tool
from game.level import TILES, Level, Tile
from game.level.layout import characters
from game.ui import style
from game.ui.editor.cursor import Cursor
from game.ui.editor.tiles import marked_texture
from game.ui.sprites.tiles import tile_texture
from game.ui.widgets import Button, Painter

CARD = LBWH(8, 8, 184, 648)
SLOT = 56  # px from one button to the next
OWN_SLOTS = 7  # on a page
TOOLS_ROW = 6.75
TILE_KEYS = dict(zip(characters(Level()), "1234567890", strict=False))

TOOLS: dict[Tool, tuple[str, str, str]] = {  # a key, a picture and a tip
    "brush": ("B", "editor/brush", "Drag to paint. The right button, or Delete, erases."),
    "rectangle": ("R", "editor/rectangle", "Drag from corner to corner."),
    "fill": ("F", "editor/fill", "Fills a patch of one kind."),
    "eraser": ("E", "editor/eraser", "Drag to rub tiles out."),
    "pick": ("I", "editor/pick", "Puts a tile from the map on the brush."),
    "move": ("V", "editor/move", "Drag a tile to move it, with all the tiles that touch it."),
    "bear": ("C", "icons/paw", "Press to place a bear, and drag out its velocity."),
}
AID_TIPS = {
    "mirror": "Mirror (X). Paints both sides at once.",
    "flights": "Flights (O). Drag the mushroom to see them from there; click it to pick a zone.",
    "zoom": "Zoom (Z, or the wheel). Shift and drag, or the middle button, moves the view.",
}


class Palette:
    def __init__(self, cursor: Cursor, add_tile: Callable[[], object]) -> None:
        self._cursor, self._toolbox, self._add_tile = cursor, cursor.toolbox, add_tile

    def widgets(self) -> Iterator[Button]:
        yield from self._tiles()
        toolbox, canvas = self._toolbox, self._cursor.canvas
        for index, (tool, (key, picture, tip)) in enumerate(TOOLS.items()):
            yield Button(
                _slot(index, TOOLS_ROW),
                "",
                partial(setattr, toolbox, "tool", tool),
                picture=picture,
                tooltip=f"{tool.capitalize()} ({key}). {tip}",
                selected=partial(self._is_chosen, tool),
            )
        aids = {  # each with its press, and whether it is on
            "mirror": (self.toggle_mirror, lambda: toolbox.mirror),
            "flights": (self.toggle_flights, lambda: toolbox.flights.is_on),
            "zoom": (self.zoom, lambda: canvas.zoom > 1),
        }
        for index, (name, (press, is_on)) in enumerate(aids.items()):
            rect, tip = _slot(index, TOOLS_ROW + 3.25), AID_TIPS[name]
            yield Button(rect, "", press, picture=f"editor/{name}", tooltip=tip, selected=is_on)

    def paint(self, painter: Painter) -> None:
        painter.panel(CARD, style.CARD)
        painter.text("Tools", CARD.x, _slot(0, TOOLS_ROW).top + 18, style.SMALL, style.SOFT_INK)

    def shortcuts(self) -> dict[int, Callable[[], object]]:
        """What each key does, by its symbol."""
        presses: dict[int, Callable[[], object]]
        presses = {ord("x"): self.toggle_mirror, ord("o"): self.toggle_flights, ord("z"): self.zoom}
        for tool, (letter, *_) in TOOLS.items():
            presses[ord(letter.lower())] = partial(setattr, self._toolbox, "tool", tool)
        for character, digit in TILE_KEYS.items():
            presses[ord(digit)] = partial(self._toolbox.choose_tile, character)
        return presses

    def toggle_mirror(self) -> None:
        self._toolbox.mirror = not self._toolbox.mirror

    def toggle_flights(self) -> None:
        self._toolbox.flights.is_on = not self._toolbox.flights.is_on

    def zoom(self) -> None:
        self._cursor.canvas.step_zoom(self._cursor.at)

    def turn(self, steps: int) -> None:
        """Take the next tile, or the one before."""
        brushes = list(characters(self._toolbox.document.level))
        index = brushes.index(self._toolbox.brush) + steps
        self._toolbox.choose_tile(brushes[index % len(brushes)])

    def _tiles(self) -> Iterator[Button]:
        """If the level has more tiles of its own than fit, the page with the brush is shown."""
        toolbox = self._toolbox
        level, meanings = toolbox.document.level, characters(toolbox.document.level)
        brushes = list(meanings)
        page = max(brushes.index(toolbox.brush) - len(TILES), 0) // (OWN_SLOTS - 1)
        start = len(TILES) + page * (OWN_SLOTS - 1)
        shown = brushes[: len(TILES)] + brushes[start : start + OWN_SLOTS - 1]
        for index, character in enumerate(shown):
            tile = meanings[character]
            is_own = character in level.legend
            picture = marked_texture(tile, 2) if is_own else tile_texture(tile, 0, 2)
            yield Button(
                _slot(index),
                "",
                partial(toolbox.choose_tile, character),
                picture=picture,
                tooltip=_about(tile, level),
                selected=partial(self._is_on_brush, character),
            )
        tip = "Make a tile of your own, with other hits, points, drop or colour."
        yield Button(_slot(len(shown)), "+", self._add_tile, tooltip=tip, size=style.LARGE)
        if len(brushes) >= len(TILES) + OWN_SLOTS:
            following = (brushes[start + OWN_SLOTS - 1 :] or brushes[len(TILES) :])[0]
            more = partial(toolbox.choose_tile, following)
            yield Button(_slot(len(TILES) + OWN_SLOTS), ">", more, tooltip="More of your tiles.")

    def _is_chosen(self, tool: Tool) -> bool:
        return self._toolbox.tool == tool

    def _is_on_brush(self, character: str) -> bool:
        return self._toolbox.brush == character


def _about(tile: Tile, level: Level) -> str:
    if tile.character not in level.legend:
        key = f" ({TILE_KEYS[tile.character]})" if tile.character in TILE_KEYS else ""
        return f"{tile.name.capitalize()}{key}. {tile.about}"
    drop = f", drop {tile.drop}" if tile.drop else ""
    return f'Your {tile.name}, "{tile.character}": hits {tile.hits}, points {tile.points}{drop}.'


def _slot(index: int, first_row: float = 0) -> Rect:
    row, column = divmod(index, 3)
    return XYWH(CARD.x + (column - 1) * SLOT, CARD.top - 38 - (first_row + row) * SLOT, 50, 50)
