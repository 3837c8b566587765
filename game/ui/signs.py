"""What stands over the field in play: the level's name, what to press, and a puzzle's hint."""

from arcade.types import XYWH

from game.modes import Attempt
from game.modes.puzzle import Puzzle
from game.physics import Point
from game.ui import banners, style
from game.ui.sprites import Scene, aim_line, hud
from game.ui.widgets import Painter

ADVICE = XYWH(hud.RIGHT, 352, hud.CARD_WIDTH, 96)
BULB = 46


def zone_near(scene: Scene, x: float) -> int:
    """The zone whose badge is nearest to this place in the field."""
    badges = _badges(scene)
    return min(range(len(badges)), key=lambda zone: abs(badges[zone][0] - x))


def paint(painter: Painter, scene: Scene, attempt: Attempt, ways: dict[str, str] | None) -> None:
    """`ways` has the words for each control, or is None if no person is playing."""
    if ways and isinstance(attempt, Puzzle):
        _paint_puzzle(painter, scene, attempt, ways)
    elif attempt.is_fresh:
        banners.paint_name(painter, scene)
    if ways and attempt.waits_for_serve:
        words = f"{ways['Move']} to move\n{ways['Serve']} to {'go' if attempt.held else 'serve'}"
        banners.paint_prompt(painter, scene, words)


def _paint_puzzle(painter: Painter, scene: Scene, puzzle: Puzzle, ways: dict[str, str]) -> None:
    world, hint = puzzle.world, puzzle.hint
    if advice := puzzle.advice():
        painter.panel(ADVICE, style.HONEY)
        painter.text(advice, *ADVICE.center, style.SMALL, width=ADVICE.width - 16, lines=4)
    if hint and not hint.undo:
        x, y = scene.camera.to_canvas(*_badges(scene)[hint.zone])
        painter.picture("icons/hint", x, y + BULB, BULB)

    if world.status == "lost":
        words = f"Out of shots!\n{ways['Undo']} to undo, {ways['Retry']} to retry"
        banners.paint_prompt(painter, scene, words)
    elif puzzle.is_fresh and not puzzle.help_used.undos:
        words = f"{ways['Choose']} to choose\n{ways['Shoot, or skip']} to shoot"
        banners.paint_prompt(painter, scene, words)
        if world.prizes.out_of_reach():
            banners.paint_name(painter, scene)


def _badges(scene: Scene) -> list[Point]:
    bear = scene.world.bears[0]
    return aim_line.badge_places(scene.world, bear.x, bear.radius, 1 / scene.scale)
