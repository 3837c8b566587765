"""The cards in the two margins, where they never cover play."""

from collections.abc import Iterable
from math import ceil

from arcade.types import LBWH, XYWH

from game.level import PICKUPS
from game.rules import TICK_RATE, World, events
from game.ui import style
from game.ui.widgets import Menu, Painter

CARD_WIDTH = 136
LEFT, RIGHT = 76, style.WIDTH - 76  # the middles of the margins
TOP = style.HEIGHT - 10
TIMERS_TOP = 570
ROW = 56  # for a figure and its label
MOST_HEARTS = 5
NOTE_LASTS = 5.0  # s
NOTES: dict[type[events.Event], str] = {
    events.Gust: "A gust blows a wandering bear back to you.",
    events.BlownHome: "The wind has carried the bear home.",
    events.Ripened: "Prizes are ripe and falling. Catch them!",
    events.NetUsed: "Saved by the net!",
}

Figures = dict[str, str]


class Hud:
    def __init__(self) -> None:
        self.note = ""  # explains what has just happened
        self._note_left = 0.0
        self._left_painter, self._right_painter = Painter(), Painter()

    def say(self, note: str) -> None:
        self.note, self._note_left = note, NOTE_LASTS

    def update(self, seconds: float, happened: Iterable[events.Event]) -> None:
        self._note_left -= seconds
        for event in happened:
            taken = isinstance(event, events.PickupTaken) and PICKUPS[event.pickup].about
            if note := taken or NOTES.get(type(event)):
                self.say(note)
        if self._note_left <= 0:
            self.note = ""

    def draw(self, world: World, figures: Figures, lives: int | None, menu: Menu) -> None:
        """The widgets of `menu` belong in the right margin."""
        level = world.level
        self._paint_figures(level.name, figures, lives)
        timers = {
            name: ceil((end - world.tick) / TICK_RATE) for name, end in world.timers.effects.items()
        }
        self._paint_timers(timers, menu)

    def _paint_figures(self, name: str, figures: Figures, lives: int | None) -> None:
        with self._left_painter as painter:
            room = CARD_WIDTH - 14
            heading = painter.measure(name, style.SMALL, room, 3)[1] + 22
            height = heading + ROW * len(figures) + (0 if lives is None else 40) + 12
            painter.card(XYWH(LEFT, TOP - height / 2, CARD_WIDTH, height))
            painter.panel(
                XYWH(LEFT, TOP - heading / 2, CARD_WIDTH, heading), style.HONEY, radius=22
            )
            painter.text(name, LEFT, TOP - heading / 2, style.SMALL, width=room, lines=3)
            y = TOP - heading
            if lives is not None:
                _paint_lives(painter, lives, y - 24)
                y -= 40
            for label, value in figures.items():
                size = style.LARGE if len(value) < 8 else style.BODY
                painter.text(label, LEFT, y - 16, style.SMALL, style.SOFT_INK, width=room)
                painter.text(value, LEFT, y - 42, size, width=room)
                y -= ROW

    def _paint_timers(self, timers: dict[str, int], menu: Menu) -> None:
        with self._right_painter as painter:
            menu.paint(painter)
            y = TIMERS_TOP
            for name, seconds in timers.items():
                painter.panel(XYWH(RIGHT, y - 25, CARD_WIDTH, 50))
                painter.picture(f"pickups/{name}", RIGHT - 42, y - 25, 38)
                painter.text(f"{seconds} s", RIGHT + 20, y - 17, style.SMALL)
                bar = LBWH(RIGHT - 18, y - 41, 76, 11)
                share = min(seconds / PICKUPS[name].seconds, 1)
                painter.panel(bar, style.CARD, outline=2)
                painter.panel(
                    LBWH(bar.left, bar.bottom, bar.width * share, 11), style.LEAF, outline=2
                )
                y -= 56
            if self.note:
                room = CARD_WIDTH - 16
                height = painter.measure(self.note, style.SMALL, room, 6)[1] + 20
                painter.panel(XYWH(RIGHT, y - height / 2, CARD_WIDTH, height), style.HONEY)
                painter.text(self.note, RIGHT, y - height / 2, style.SMALL, width=room, lines=6)


def _paint_lives(painter: Painter, lives: int, y: float) -> None:
    if 0 < lives <= MOST_HEARTS:
        pitch = min(32, (CARD_WIDTH - 18) / lives)
        for index in range(lives):
            painter.picture("icons/heart", LEFT + (index - (lives - 1) / 2) * pitch, y, pitch)
    else:
        painter.picture("icons/heart" if lives else "icons/heart-empty", LEFT - 24, y, 32)
        painter.text(f"× {lives}", LEFT - 2, y, align="left")


def standing(world: World) -> Figures:
    """How a level is going."""
    if world.is_toy:
        return {"Bears": f"{len(world.bears):,}"}
    par = world.level.par
    catches = (
        {"Catches": str(world.catches)}
        if par is None
        else {"Catches / par": f"{world.catches} / {par}"}
    )
    return {"Score": f"{world.score:,}", "Prizes left": f"{world.prizes_left:,}", **catches}
