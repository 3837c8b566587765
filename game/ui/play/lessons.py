"""The first three levels teach the quarter, the count and the set-up, as each comes up in play."""

from collections.abc import Callable

from arcade.types import XYWH

from game.modes.aim import Aim
from game.rules import World
from game.ui import style
from game.ui.sprites import Scene, aim_line
from game.ui.widgets import Painter

FIRST_CATCHES = 3  # a lesson that could come up at every catch is shown for this many
WIDTH = 300  # px of a lesson's words
BESIDE = 270  # px from the middle of the counts to the middle of the words

Lesson = Callable[[World, Aim], str]  # the words to show at this moment, if any


def the_quarter(world: World, aim: Aim) -> str:
    if world.catches < FIRST_CATCHES:
        return "Slide under the dashed bear. The quarter that it lands on picks its next shot."
    if world.catches < 2 * FIRST_CATCHES and world.within_par:
        return f"Par is {world.level.par}: take every prize within that many catches for a star."
    return ""


def the_count(world: World, aim: Aim) -> str:
    differ = len({shot.count for shot in aim.shots.values()}) > 1
    if differ and world.catches < 2 * FIRST_CATCHES:
        return "Each number is how many prizes that quarter's shot takes. Green is the most."
    return ""


def the_set_up(world: World, aim: Aim) -> str:
    return "A tie! The star marks the shot that sets up the best next one." if aim.set_ups else ""


LESSONS: tuple[Lesson, ...] = the_quarter, the_count, the_set_up


def paint_lesson(painter: Painter, lesson: Lesson, scene: Scene) -> None:
    """The words go beside the counts, since that is where the player is looking."""
    forecast = scene.aim.forecast
    if not (forecast and forecast.bear and forecast.places):
        return
    if words := lesson(scene.world, scene.aim):
        first, *_, last = aim_line.badge_places(scene.world, forecast.bear, 1 / scene.scale)
        x, y = scene.camera.to_canvas((first[0] + last[0]) / 2, first[1])
        x += BESIDE if x < style.WIDTH / 2 else -BESIDE
        painter.bubble(words, XYWH(x, y + 12, WIDTH, 0), style.BODY)
