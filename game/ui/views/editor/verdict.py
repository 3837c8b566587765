"""The live verdict, along the bottom of the screen."""

from arcade.types import LBWH, XYWH

from game.editing.verdicts import Findings, sentence
from game.level import BearSpec, Level
from game.rules import Bear
from game.ui.widgets import Ink, style

CARD = LBWH(200, 8, 760, 84)
PAR_BUTTON = XYWH(CARD.right - 84, CARD.y, 136, 48)
FUR = Bear.from_spec(BearSpec(), 0, Level(), 0).colour
GOOD, BAD = (226, 243, 200), (255, 222, 210)
MOODS = {
    "thinking": ("wow", style.PAPER),
    "toy": ("sleepy", style.PAPER),
    "winnable": ("cheer", GOOD),
    "unproven": ("worried", style.PAPER),
    "unwinnable": ("worried", BAD),
    "invalid": ("ouch", BAD),
}


def paint(ink: Ink, findings: Findings, par: int | None) -> None:
    face, fill = MOODS[findings.verdict]
    ink.panel(CARD, fill)
    ink.picture("bear/fur", CARD.left + 46, CARD.y, 66, tint=FUR)
    for overlay in ("details", f"face-{face}"):
        ink.picture(f"bear/{overlay}", CARD.left + 46, CARD.y, 66)
    left, reasons = CARD.left + 90, findings.reasons(par)
    room = (PAR_BUTTON.left if findings.verdict == "winnable" else CARD.right) - left - 12
    words = " ".join(map(sentence, reasons[:3]))
    height = ink.measure(words, style.SMALL, room, 2)[1] if words else 0
    ink.text(findings.headline, left, CARD.y + height / 2, align="left", width=room)
    ink.text(words, left, CARD.y - 12, style.SMALL, align="left", width=room, lines=2)
