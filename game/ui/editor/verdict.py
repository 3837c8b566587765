"""The live verdict, along the bottom of the screen."""

from arcade.types import LBWH, XYWH

from game.editing.document import Document
from game.editing.verdicts import Findings, sentence
from game.ui import style
from game.ui.widgets import Painter

CARD = LBWH(200, 8, 760, 84)
PAR_BUTTON = XYWH(CARD.right - 84, CARD.y, 136, 48)
GOOD, BAD = (226, 243, 200), (255, 222, 210)
MOODS = {
    "thinking": ("wow", style.PAPER),
    "toy": ("sleepy", style.PAPER),
    "winnable": ("cheer", GOOD),
    "unproven": ("worried", style.PAPER),
    "unwinnable": ("worried", BAD),
    "invalid": ("ouch", BAD),
}


def paint(painter: Painter, findings: Findings, document: Document) -> None:
    face, fill = MOODS[findings.verdict]
    painter.panel(CARD, fill)
    painter.bear(face, CARD.left + 46, CARD.y, 66)
    left, reasons = CARD.left + 90, findings.reasons(document.level)
    room = (PAR_BUTTON.left if findings.verdict == "winnable" else CARD.right) - left - 12
    words = " ".join(sentence(reason, document.board.margin) for reason in reasons[:3])
    height = painter.measure(words, style.SMALL, room, 2)[1] if words else 0
    painter.text(findings.headline, left, CARD.y + height / 2, align="left", width=room)
    painter.text(words, left, CARD.y - 12, style.SMALL, align="left", width=room, lines=2)
