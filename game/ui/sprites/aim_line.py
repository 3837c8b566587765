"""The choice, made visible: where the bear lands, what each zone takes, and the chosen flight."""

from collections.abc import Iterator
from itertools import islice, pairwise
from math import dist, hypot

from game.modes.aim import Aim
from game.physics import Point
from game.physics.cap import CAP_TOP
from game.rules import World
from game.solver.forecast import Shot
from game.ui.sprites.bears import PICTURE_PER_RADIUS
from game.ui.sprites.lettering import lettering
from game.ui.style import GOLD, INK, WHITE
from game.ui.widgets.pictures import Picture, picture

SPACING = 22.0  # screen px between dots
LARGE_DOT, SMALL_DOT = 14.5, 9.0  # screen px
SHORT_LINE = 8  # dots
MOST_DOTS = 150
MOST_PUZZLE_DOTS = 1000  # where there is time to follow the longest flight
MOST_RINGS = 100
FAN_DOTS = 7
FAN_DOT, FAN_TAPER = 19.0, 1.5  # screen px at the cap, and less with each dot
BADGE = 38.0  # screen px
PUZZLE_PITCH = 52.0  # screen px between a puzzle's badges
CREAM, GREEN, GREY = (255, 250, 235), (150, 235, 90), (215, 205, 195)


def landing(aim: Aim) -> Iterator[Picture]:
    """The outline of the bear, where it will come down."""
    bear = aim.forecast and aim.forecast.bear
    if bear and bear.perch is None:
        yield _outline(bear.x, bear.y + 10, bear.radius)


def flight(shot: Shot, world: World, whole: bool, unit: float) -> Iterator[Picture]:
    """Dots along the flight, and a ring on each prize that it takes.

    Once it has met something the dots are smaller, so that the way out stands out.
    """
    most = MOST_PUZZLE_DOTS if world.is_puzzle else MOST_DOTS if whole else SHORT_LINE
    hits = [world.grid.centre(cell) for cell in shot.taken[:1] + shot.cracked[:1]]
    for number, path in enumerate(shot.paths.values()):
        size, tint = (LARGE_DOT, GOLD) if number == 0 else (SMALL_DOT, CREAM)
        for x, y in islice(_evenly(path, SPACING * unit), most):
            yield picture("effects/aim-dot", x, y, size * unit, tint)
            if any(dist((x, y), hit) < 1.5 * world.grid.size for hit in hits):
                size = SMALL_DOT
    if not whole:
        return
    for cell in shot.taken[:MOST_RINGS]:
        yield picture("effects/ring", *world.grid.centre(cell), world.grid.size * 1.15, GOLD)
    if not world.is_puzzle:
        return
    for cell in set(shot.cracked) - set(shot.taken):
        yield picture("effects/ring", *world.grid.centre(cell), world.grid.size * 1.15, WHITE)
    if world.bears and shot.sure and len(shot.taken) < world.prizes_left:
        x, y = shot.path[-1]
        yield _outline(x, y + 10, world.bears[0].radius)


def counts(aim: Aim, world: World, x: float, unit: float) -> Iterator[Picture]:
    """Over each zone of the mushroom at `x`, how many prizes its flight takes.

    The chosen one is larger. The best is green, but not in a puzzle, where it may be a trap.
    A question mark means that it also depends on what the player does with another bear.
    """
    if not (aim.forecast and aim.forecast.bear) or world.is_toy:
        return
    places = badge_places(world, x, aim.forecast.bear.radius, unit)
    best = max((len(shot.taken) for shot in aim.shots.values()), default=0)
    for zone, shot in sorted(aim.shots.items(), key=lambda pair: pair[1] is aim.chosen):
        count, size = len(shot.taken), BADGE * unit * (1.15 if shot is aim.chosen else 0.95)
        is_best = count == best > 0 and len(aim.shots) > 1 and not world.is_puzzle
        tint = GREEN if is_best else CREAM if count else GREY
        place = places[zone]
        words = f"{count}{'' if shot.sure else '?'}"
        yield picture("effects/badge", *place, size, tint)
        if shot is aim.chosen:
            yield picture("effects/ring", *place, size * 1.25, GOLD)
        yield from lettering(words, *place, size * min(0.8, 1.4 / len(words)), INK, outlined=False)


def badge_places(world: World, x: float, radius: float, unit: float) -> list[Point]:
    """A puzzle's stay over the bear while the mushroom slides, so that they can be pointed at."""
    mushroom, zones = world.mushroom, len(world.mushroom.slopes)
    pitch = max(mushroom.width / zones, BADGE * unit)
    if world.is_puzzle:
        x, pitch = world.bears[0].x, min(PUZZLE_PITCH * unit, world.arena.width / zones)
    half = min(pitch * zones, world.arena.width) / 2
    x = min(max(x, half), world.arena.width - half)
    y = CAP_TOP + 2 * radius + 0.8 * BADGE * unit
    return [(x + (zone + 0.5 - zones / 2) * pitch, y) for zone in range(zones)]


def fan(world: World, x: float, lit: int | None, unit: float) -> Iterator[Picture]:
    """The start of every shot, each from the middle of its zone. The lit one has the aim line."""
    mushroom = world.mushroom
    for zone, slope in enumerate(mushroom.slopes):
        if zone == lit:
            continue
        step = SPACING * unit / hypot(slope, 1)
        for index in range(1, FAN_DOTS + 1):
            place = x + mushroom.zone_offset(zone) + slope * step * index, CAP_TOP + step * index
            if 0 < place[0] < world.arena.width:
                size = FAN_DOT - FAN_TAPER * index
                yield picture("effects/aim-dot", *place, size * unit, CREAM)


def _outline(x: float, y: float, radius: float) -> Picture:
    return picture("bear/outline", x, y, radius * PICTURE_PER_RADIUS, WHITE)


def _evenly(path: list[Point], spacing: float) -> Iterator[Point]:
    along = 0.0  # from the start of a step to the next dot
    for start, end in pairwise(path):
        length = dist(start, end)
        while along < length:
            share = along / length
            yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            along += spacing
        along -= length
