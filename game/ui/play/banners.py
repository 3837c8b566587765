"""What stands over the field for a while: its name, a prompt, a hint, or a file's problems."""

from math import inf
from pathlib import Path

from arcade.types import XYWH

from game.level import LevelError
from game.modes import Attempt
from game.modes.puzzle import Puzzle
from game.physics.cap import CAP_TOP
from game.ui import style
from game.ui.sprites import Scene
from game.ui.widgets import Painter

MIDDLE = style.WIDTH / 2
ROOM = 880  # for a line of text
SERVING_ROOM = 105  # kept clear above the cap
MOST_LINES = 5  # of problems
BULB = 46  # for a puzzle's hint, over the shot to take
OUT_OF_REACH = "No bear can reach the prizes that are crossed out, so this level can't be won."


def paint_guidance(
    painter: Painter, scene: Scene, attempt: Attempt, names: dict[str, str] | None
) -> None:
    """What helps at this moment. `names` are the controls', or None if no person is playing."""
    if names and isinstance(attempt, Puzzle):
        _paint_puzzle(painter, scene, attempt, names)
    elif attempt.is_fresh:
        paint_name(painter, scene)
    if names and attempt.waits_for_serve:
        words = f"{names['Move']} to move\n{names['Serve']} to {'go' if attempt.held else 'serve'}"
        _paint_prompt(painter, scene, words)


def _paint_puzzle(painter: Painter, scene: Scene, puzzle: Puzzle, names: dict[str, str]) -> None:
    world, hint = puzzle.world, puzzle.hint
    if hint and not hint.undo:
        x, y = scene.camera.to_canvas(*scene.badges[hint.zone])
        painter.picture("icons/hint", x, y + BULB, BULB)

    if world.status == "lost":
        words = f"Out of shots!\n{names['Undo']} to undo, {names['Retry']} to retry"
        _paint_prompt(painter, scene, words)
    elif puzzle.is_fresh and not puzzle.help_used.undos:
        words = f"{names['Choose']} to choose\n{names['Shoot, or skip']} to shoot"
        _paint_prompt(painter, scene, words)
        if world.prizes.unreachable():
            paint_name(painter, scene)


def paint_name(painter: Painter, scene: Scene) -> None:
    """At the top; or if tiles are there, under the map, so that the player can study it."""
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


def _paint_prompt(painter: Painter, scene: Scene, words: str) -> None:
    """On the side away from the mushroom."""
    on_the_right = scene.camera.to_canvas(scene.world.mushroom.x, 0)[0] > MIDDLE - 100
    painter.bubble(words, XYWH(300 if on_the_right else 980, 44, 300, 0))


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
