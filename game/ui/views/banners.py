"""Cards that stand over the field for a while: a level's name, and what is wrong with its file."""

from math import inf
from pathlib import Path

from arcade.types import XYWH

from game.level import LevelError
from game.physics.arena import CAP_TOP
from game.ui import style
from game.ui.stage import Stage
from game.ui.widgets import Painter

MIDDLE = style.WIDTH / 2
ROOM = 880  # for a line of text
SERVING_ROOM = 90  # kept clear above the cap
MOST_LINES = 5  # of problems


def paint_name(painter: Painter, stage: Stage) -> None:
    """At the top; or if tiles are there, under the map, so that the player can study it."""
    level = stage.world.level
    name = f"{level.name}, by {level.author}" if level.author else level.name
    hint = painter.measure(level.hint, style.BODY, ROOM, 3) if level.hint else (0, 0)
    width = max(hint[0], painter.measure(name, style.LARGE, ROOM)[0]) + 56
    height = hint[1] + 50
    low = stage.to_screen(0, CAP_TOP)[1] + SERVING_ROOM
    high = stage.to_screen(0, CAP_TOP + stage.world.layout.headroom)[1]
    first_row = next(iter(stage.world.layout.tiles), (inf, 0))[0]
    sky = style.HEIGHT - stage.rect.top + first_row * level.cell * stage.scale
    under = sky < height < high - low
    card = XYWH(MIDDLE, (low + high) / 2 if under else style.HEIGHT - 3 - height / 2, width, height)
    painter.card(card)
    painter.text(name, MIDDLE, card.top - 25, style.LARGE, width=ROOM)
    y = card.top - 42 - hint[1] / 2
    painter.text(level.hint, MIDDLE, y, colour=style.SOFT_INK, width=ROOM, lines=3)


def paint_problem(painter: Painter, error: LevelError) -> None:
    words = "\n".join(error.problems)
    height = painter.measure(words, style.SMALL, ROOM, MOST_LINES)[1] + 64
    card = XYWH(MIDDLE, style.HEIGHT - 6 - height / 2, ROOM + 50, height)
    left, top = card.left + 25, card.top
    heading = f"Still playing the last good version of {Path(error.file).name}"
    painter.panel(card, edge=style.BERRY, outline=4)
    painter.picture("icons/warning", left + 16, top - 28, 32)
    painter.text(heading, left + 42, top - 28, colour=style.BERRY, align="left", width=ROOM - 42)
    painter.text(words, left, top - 62, style.SMALL, style.INK, "left", ROOM, MOST_LINES, True)
