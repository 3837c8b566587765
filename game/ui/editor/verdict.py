"""The live verdict, along the bottom of the screen."""

from functools import partial

from arcade.types import LBWH, XYWH

from game.editing.document import Document
from game.editing.keys import Key
from game.editing.toolbox import Toolbox
from game.editing.verdicts import Findings, sentence
from game.ui import style
from game.ui.widgets import Button, Painter, Widget
from game.ui.widgets.layout import Pager

CARD = LBWH(200, 8, 760, 84)
BUTTON = XYWH(CARD.right - 84, CARD.y, 136, 48)
GOOD, BAD = (226, 243, 200), (255, 222, 210)
PAR_TIP = (
    "The third star is for winning in no more catches than the par. A player who always takes the"
    " best shot shown makes this one in about three games of four."
)
MOODS = {
    "thinking": ("wow", style.PAPER),
    "toy": ("sleepy", style.PAPER),
    "winnable": ("cheer", GOOD),
    "unproven": ("worried", style.PAPER),
    "unwinnable": ("worried", BAD),
    "invalid": ("ouch", BAD),
}


def button(findings: Findings, toolbox: Toolbox) -> Widget | None:
    """One that steps through a puzzle's solutions, or one that sets a fair par."""
    flights, lines, par = toolbox.flights, findings.solutions, findings.par
    if flights.solution in lines and not flights.shows_solution:
        return Button(BUTTON, "Solution", partial(flights.show, flights.solution))
    if flights.solution in lines and len(lines) > 1:
        index = lines.index(flights.solution)
        return Pager.numbered(BUTTON, index, len(lines), lambda index: flights.show(lines[index]))
    if par is not None and par != toolbox.document.level.par:
        set_par = partial(Key(("par",)).set, toolbox.document, par)
        return Button(BUTTON, f"Set par {par}", set_par, tooltip=PAR_TIP)
    return None


def paint(painter: Painter, findings: Findings, document: Document) -> None:
    face, fill = MOODS[findings.verdict]
    painter.panel(CARD, fill)
    painter.bear(face, CARD.left + 46, CARD.y, 66)
    left, reasons = CARD.left + 90, findings.reasons(document.level)
    room = (BUTTON.left if findings.verdict == "winnable" else CARD.right) - left - 12
    words = " ".join(sentence(reason, document.board.margin) for reason in reasons[:3])
    height = painter.measure(words, style.SMALL, room, 2)[1] if words else 0
    painter.text(findings.headline, left, CARD.y + height / 2, align="left", width=room)
    painter.text(words, left, CARD.y - 12, style.SMALL, align="left", width=room, lines=2)
