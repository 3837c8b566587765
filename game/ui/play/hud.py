"""The cards in the two margins, where they never cover play, and play never covers them."""

from collections.abc import Callable, Iterable
from math import ceil

from arcade.types import LBWH, XYWH

from game.modes import Attempt
from game.modes.puzzle import Puzzle
from game.rules import TICK_RATE, World, events
from game.rules.tuning import HIGHEST_COMBO
from game.ui import style
from game.ui.widgets import Button, Painter, Widget

CARD_WIDTH = 136
LEFT, RIGHT = 76, style.WIDTH - 76  # the middles of the margins
TOP = style.HEIGHT - 10
ROW = 56  # for a figure and its label, or a pickup
BUTTON_HEIGHT = 48
MOST_HEARTS = 5
SHOT = 40  # for the picture of one of a puzzle's shots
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

    def paint(self, painter: Painter, attempt: Attempt, widgets: list[Widget], fast: bool) -> None:
        """The `widgets` have the top of the right margin."""
        if fast:
            painter.picture("icons/fast", LEFT, 140, 64)
        bottom = _paint_figures(painter, attempt)
        if attempt.world.is_puzzle:
            _paint_shots(painter, attempt.world, bottom - 14)
        else:
            _paint_combo(painter, attempt.world, bottom - 14)
        top = _paint_pickups(painter, attempt.world, _under(widgets))
        advice = attempt.advice() if isinstance(attempt, Puzzle) else ""
        if note := advice or self.note:
            room = CARD_WIDTH - 16
            height = painter.measure(note, style.SMALL, room, 9)[1] + 20
            painter.panel(XYWH(RIGHT, top - height / 2, CARD_WIDTH, height), style.HONEY)
            painter.text(note, RIGHT, top - height / 2, style.SMALL, width=room, lines=9)


def button(above: list[Widget], label: str, on_press: Callable[[], object], picture: str) -> Button:
    rect = XYWH(RIGHT, _under(above) - BUTTON_HEIGHT / 2, CARD_WIDTH, BUTTON_HEIGHT)
    return Button(rect, label, on_press, picture=picture, size=style.SMALL)


def _under(widgets: list[Widget]) -> float:
    return widgets[-1].rect.bottom - 12 if widgets else TOP


def _paint_figures(painter: Painter, attempt: Attempt) -> float:
    """Returns the bottom of the card."""
    name, figures, lives = attempt.level.name, attempt.figures(), attempt.lives()
    room = CARD_WIDTH - 14
    heading = painter.measure(name, style.SMALL, room, 3)[1] + 22
    height = heading + ROW * len(figures) + (0 if lives is None else 40) + 12
    painter.card(XYWH(LEFT, TOP - height / 2, CARD_WIDTH, height))
    painter.panel(XYWH(LEFT, TOP - heading / 2, CARD_WIDTH, heading), style.HONEY, radius=22)
    painter.text(name, LEFT, TOP - heading / 2, style.SMALL, width=room, lines=3)
    y = TOP - heading
    if lives is not None:
        _paint_lives(painter, lives, y - 24)
        y -= 40
    for label, value in figures.items():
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


def _paint_shots(painter: Painter, world: World, top: float) -> None:
    """A puzzle's shots, three to a row, and then the level's hint, which is always in sight."""
    shots, room = world.level.shots or 0, CARD_WIDTH - 16
    height: float = 42 + SHOT * ceil(shots / 3)
    painter.card(XYWH(LEFT, top - height / 2, CARD_WIDTH, height))
    painter.text(f"Shots left: {world.shots_left}", LEFT, top - 20, style.SMALL, width=room)
    for index in range(shots):
        row, column = divmod(index, 3)
        x = LEFT + SHOT * (column - (min(shots - 3 * row, 3) - 1) / 2)
        name = "icons/shot" if index < world.shots_left else "icons/shot-empty"
        painter.picture(name, x, top - 34 - SHOT * (row + 0.5), SHOT - 2)
    if hint := world.level.hint:
        top -= height + 14
        lines = int(top // (1.5 * style.SMALL))
        height = painter.measure(hint, style.SMALL, room, lines)[1] + 20
        painter.panel(XYWH(LEFT, top - height / 2, CARD_WIDTH, height))
        painter.text(hint, LEFT, top - height / 2, style.SMALL, width=room, lines=lines)


def _paint_combo(painter: Painter, world: World, top: float) -> None:
    combo = max((bear.combo for bear in world.bears if bear.perch is None), default=0)
    if combo > 1:
        card = XYWH(LEFT, top - 24, CARD_WIDTH, 48)
        painter.panel(card, style.HONEY if combo < HIGHEST_COMBO else style.LEAF)
        painter.text(f"Combo ×{min(combo, HIGHEST_COMBO)}", *card.center)


def _paint_pickups(painter: Painter, world: World, top: float) -> float:
    """Those at work, and those that wait for the next shot. Returns where they end."""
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
