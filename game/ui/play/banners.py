"""What stands over the field for a while: its name, a prompt, a hint, or a file's problems."""

from math import inf
from pathlib import Path

from arcade.types import XYWH

from game.level import LevelError
from game.modes import Attempt
from game.physics.cap import CAP_TOP
from game.ui import style
from game.ui.play.hud import with_names
from game.ui.sprites import Scene
from game.ui.widgets import Painter

MIDDLE = style.WIDTH / 2
ROOM = 880  # for a line of text
SERVING_ROOM = 105  # kept clear above the cap
MOST_LINES = 5  # of problems
OUT_OF_REACH = "No bear can reach the prizes that are crossed out, so this level can't be won."


def paint_guidance(
    painter: Painter, scene: Scene, attempt: Attempt, by_person: bool, names: dict[str, str]
) -> None:
    """Paint what helps at this moment. `names` has the words for each control."""
    if attempt.is_fresh and (not attempt.hint_stays or attempt.world.prizes.unreachable()):
        paint_name(painter, scene)
    if by_person and (words := attempt.prompt()):
        on_the_right = scene.camera.to_canvas(scene.world.mushroom.x, 0)[0] > MIDDLE - 100
        place = XYWH(300 if on_the_right else 980, 44, 300, 0)  # away from the mushroom
        painter.bubble(with_names(words, names), place)


def paint_name(painter: Painter, scene: Scene) -> None:
    """The card goes at the top. If it would cover tiles there, it goes under the map."""
    world, level = scene.world, scene.world.level
    name = f"{level.name}, by {level.author}" if level.author else level.name
    hint, colour = level.hint, style.SOFT_INK
    if world.prizes.unreachable():
        hint, colour = OUT_OF_REACH, style.BERRY
    hint_width, hint_height = painter.measure(hint, style.BODY, ROOM, 3) if hint else (0, 0)
    width = max(hint_width, painter.measure(name, style.LARGE, ROOM)[0]) + 56
    height = hint_height + 50

    low = scene.camera.to_canvas(0, CAP_TOP)[1] + SERVING_ROOM
    high = scene.camera.to_canvas(0, CAP_TOP + world.layout.headroom)[1]
    first_row = next(iter(world.layout.tiles), (inf, 0))[0]
    sky = style.HEIGHT - scene.rect.top + first_row * level.cell * scene.scale
    goes_under = sky < height < high - low
    y = (low + high) / 2 if goes_under else style.HEIGHT - 3 - height / 2
    card = XYWH(MIDDLE, y, width, height)
    painter.card(card)
    painter.text(name, MIDDLE, card.top - 25, style.LARGE, width=ROOM)
    painter.text(hint, MIDDLE, card.top - 42 - hint_height / 2, colour=colour, width=ROOM, lines=3)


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
