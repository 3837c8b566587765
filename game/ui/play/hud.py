"""The cards in the two margins, where they never cover play, and play never covers them."""

import re
from collections.abc import Callable, Iterable
from math import ceil

from arcade.types import LBWH, XYWH

from game.modes import Attempt
from game.modes.attempt import Tally
from game.rules import TICK_RATE, World, events
from game.ui import style
from game.ui.widgets import Button, Menu, Painter, Widget

CARD_WIDTH = 136
LEFT, RIGHT = 76, style.WIDTH - 76  # the middles of the margins
TOP = style.HEIGHT - 10
ROW = 56  # for a figure and its label, or a pickup
BUTTON_HEIGHT = 48
MOST_HEARTS = 5
GAP = 14  # between cards
TOKEN = 40  # for each picture of a tally
MAIN_ROW = 92  # for the figure that a mode shows large
NOTE_LASTS = 5.0  # s
NOTES: dict[type[events.Event], str] = {
    events.Gust: "A gust blows a wandering bear back down.",
    events.BlownHome: "The wind has carried the bear home.",
    events.Ripened: "Prizes are ripe and falling. Catch them!",
    events.NetUsed: "Saved by the net!",
}


class Hud:
    def __init__(self) -> None:
        self.note = ""  # explains what has just happened
        self._note_left = 0.0

    def say(self, note: str, seconds: float = NOTE_LASTS) -> None:
        self.note, self._note_left = note, seconds

    def update(self, seconds: float, happened: Iterable[events.Event]) -> None:
        self._note_left -= seconds
        for event in happened:
            taken = isinstance(event, events.PickupTaken) and event.pickup.about
            if note := taken or NOTES.get(type(event)):
                self.say(note)
        if self._note_left <= 0:
            self.note = ""

    def paint(
        self,
        painter: Painter,
        attempt: Attempt,
        widgets: list[Widget],
        fast: bool,
        names: dict[str, str],
    ) -> None:
        """The `widgets` have the top of the right margin, and `names` are those of the controls."""
        if fast:
            painter.picture("icons/fast", LEFT, 140, 64)
        top = _paint_tally(painter, attempt.tally(), _paint_figures(painter, attempt) - GAP)
        if attempt.hint_stays:
            _paint_note(painter, attempt.level.hint, LEFT, top, style.PAPER)
        top = _paint_pickups(painter, attempt.world, _under(widgets))
        note = with_names(attempt.advice() or self.note, names)
        _paint_note(painter, note, RIGHT, top, style.HONEY)


def with_names(words: str, names: dict[str, str]) -> str:
    """In a mode's words, "{Rewind}" becomes what the player presses for that, such as "Z"."""
    return re.sub(r"{(.*?)}", lambda found: names.get(found[1], found[0]), words)


def add_button(menu: Menu, label: str, on_press: Callable[[], object], picture: str) -> None:
    rect = XYWH(RIGHT, _under(menu.widgets) - BUTTON_HEIGHT / 2, CARD_WIDTH, BUTTON_HEIGHT)
    menu.add(Button(rect, label, on_press, picture=picture, size=style.SMALL))


def _under(widgets: list[Widget]) -> float:
    return widgets[-1].rect.bottom - 12 if widgets else TOP


def _paint_figures(painter: Painter, attempt: Attempt) -> float:
    """Returns the bottom of the card."""
    name, figures, lives = attempt.level.name, attempt.figures(), attempt.lives()
    room = CARD_WIDTH - 14
    heading = painter.measure(name, style.SMALL, room, 3)[1] + 22
    main = figures.get(attempt.main_figure)
    height = heading + ROW * len(figures) + (0 if lives is None else 40) + 12
    height += MAIN_ROW - ROW if main else 0
    painter.card(XYWH(LEFT, TOP - height / 2, CARD_WIDTH, height))
    painter.panel(XYWH(LEFT, TOP - heading / 2, CARD_WIDTH, heading), style.HONEY, radius=22)
    painter.text(name, LEFT, TOP - heading / 2, style.SMALL, width=room, lines=3)
    y = TOP - heading
    if lives is not None:
        _paint_lives(painter, lives, y - 24)
        y -= 40
    if main:
        painter.panel(
            XYWH(LEFT, y - MAIN_ROW / 2 - 2, room - 2, MAIN_ROW - 8), style.LEAF, outline=2
        )
        painter.text(attempt.main_figure, LEFT, y - 24, style.SMALL, width=room)
        painter.text(main, LEFT, y - 60, style.HEADING, width=room)
        y -= MAIN_ROW
    for label, value in figures.items():
        if label == attempt.main_figure:
            continue
        painter.text(label, LEFT, y - 16, style.SMALL, style.SOFT_INK, width=room)
        painter.text(value, LEFT, y - 42, style.LARGE if len(value) < 8 else style.BODY, width=room)
        y -= ROW
    return TOP - height


def _paint_lives(painter: Painter, lives: int, y: float) -> None:
    if 0 < lives <= MOST_HEARTS:
        pitch = min(32, (CARD_WIDTH - 18) / lives)
        for index in range(lives):
            painter.picture("icons/heart", LEFT + (index - (lives - 1) / 2) * pitch, y, pitch)
    else:
        painter.picture("icons/heart" if lives else "icons/heart-empty", LEFT - 24, y, 32)
        painter.text(f"× {lives}", LEFT - 2, y, align="left")


def _paint_tally(painter: Painter, tally: Tally, top: float) -> float:
    """Its pictures go three to a row. Returns where the next card can start."""
    if not tally.words:
        return top
    count = len(tally.pictures)
    height = 42 + TOKEN * ceil(count / 3)
    card = XYWH(LEFT, top - height / 2, CARD_WIDTH, height)
    painter.card(card, style.PAPER if count else style.HONEY)
    painter.text(tally.words, LEFT, top - 21, style.SMALL, width=CARD_WIDTH - 16)
    for index, name in enumerate(tally.pictures):
        row, column = divmod(index, 3)
        x = LEFT + TOKEN * (column - (min(count - 3 * row, 3) - 1) / 2)
        painter.picture(name, x, top - 34 - TOKEN * (row + 0.5), TOKEN - 2)
    return card.bottom - GAP


def _paint_note(painter: Painter, note: str, x: float, top: float, fill: style.Colour) -> None:
    if note:
        room, lines = CARD_WIDTH - 16, max(int(top // (1.5 * style.SMALL)), 1)
        height = painter.measure(note, style.SMALL, room, lines)[1] + 20
        painter.panel(XYWH(x, top - height / 2, CARD_WIDTH, height), fill)
        painter.text(note, x, top - height / 2, style.SMALL, width=room, lines=lines)


def _paint_pickups(painter: Painter, world: World, top: float) -> float:
    """Paint the pickups at work, and those that wait for the next shot. Returns their bottom."""
    seconds = {
        pickup: (end - world.tick) / TICK_RATE for pickup, end in world.timers.effects.items()
    }
    for pickup in dict.fromkeys([*seconds, *world.mushroom.loaded]):
        painter.panel(XYWH(RIGHT, top - 25, CARD_WIDTH, 50))
        painter.picture(f"pickups/{pickup.name}", RIGHT - 44, top - 25, 36)
        if pickup in world.mushroom.loaded:
            painter.text("Next shot", RIGHT + 20, top - 25, style.SMALL)
        else:
            left = max(ceil(seconds[pickup]), 1)
            bar = LBWH(RIGHT - 18, top - 41, 76, 11)
            painter.text(f"{left} s", RIGHT + 20, top - 17, style.SMALL)
            painter.panel(bar, style.CARD, outline=2)
            full = LBWH(bar.left, bar.bottom, max(bar.width * left / pickup.seconds, 11), 11)
            painter.panel(full, style.LEAF, outline=2)
        top -= ROW
    return top
