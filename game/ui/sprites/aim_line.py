"""The choice, made visible: where the bear lands, what each zone takes, and the chosen flight."""

from collections.abc import Collection, Iterator
from itertools import islice, pairwise
from math import dist, hypot

from game.physics import Point
from game.physics.arena import OWL_RADIUS
from game.physics.cap import CAP_TOP
from game.rules import Bear, World
from game.solver.forecast import Forecast, Shot
from game.ui.sprites.bears import PICTURE_PER_RADIUS
from game.ui.sprites.lettering import lettering
from game.ui.style import GOLD, INK, WHITE, Colour
from game.ui.widgets.pictures import Picture, picture

SPACING = 22.0  # screen px between dots
LARGE_DOT, SMALL_DOT = 14.5, 9.0  # screen px
SHORT_LINE = 8  # dots
MOST_DOTS = 150
MOST_PUZZLE_DOTS = 1000  # since a puzzle leaves time to follow even the longest flight
MOST_RINGS = 100
FAN_DOTS = 7
FAN_DOT, FAN_TAPER = 19.0, 1.5  # screen px at the cap, and less with each dot
BADGE = 38.0  # screen px
PITCH, PUZZLE_PITCH = 42.0, 52.0  # screen px between badges. A puzzle's can be pointed at
STAR = 34.0  # screen px
NEXT_LANDING = 0.72  # of the bear's size
CREAM, GREEN, GREY = (255, 250, 235), (150, 235, 90), (215, 205, 195)


def landing(forecast: Forecast | None) -> Iterator[Picture]:
    """The outline of a falling bear, where it will come down."""
    bear = forecast and forecast.bear
    if bear and bear.perch is None:
        yield _outline(bear.x, bear.y, bear.radius, WHITE)


def flight(
    shot: Shot, world: World, whole: bool, unit: float, tint: Colour = GOLD
) -> Iterator[Picture]:
    """Dots along the flight, a ring on each prize that it takes, and the bear where it ends.

    Once it has met something the dots are smaller, so that the way out stands out.
    """
    most = MOST_PUZZLE_DOTS if world.is_puzzle else MOST_DOTS if whole else SHORT_LINE
    hits = [world.grid.centre(cell) for cell in shot.taken[:1] + shot.cracked[:1]]
    for number, path in enumerate(shot.paths.values()):
        size, colour = (LARGE_DOT, tint) if number == 0 else (SMALL_DOT, CREAM)
        for x, y in islice(_evenly(path, SPACING * unit), most):
            yield picture("effects/aim-dot", x, y, size * unit, colour)
            if size > SMALL_DOT and any(dist((x, y), hit) < 1.5 * world.grid.size for hit in hits):
                size = SMALL_DOT
    if not whole:
        return
    ring = world.grid.size * 1.15
    for cell in shot.taken[:MOST_RINGS]:
        yield picture("effects/ring", *world.grid.centre(cell), ring, tint)
    for place in shot.owl_hits:
        yield picture("effects/ring", *place, 2.6 * OWL_RADIUS, tint)
    if world.is_puzzle:
        for cell in set(shot.cracked[:MOST_RINGS]) - set(shot.taken):
            yield picture("effects/ring", *world.grid.centre(cell), ring, WHITE)
    if world.bears and shot.sure and shot.count < world.prizes_left:
        # Outside a puzzle it is small, so that it is not taken for the catch that comes first.
        radius = world.bears[0].radius * (1 if world.is_puzzle else NEXT_LANDING)
        yield _outline(*shot.path[-1], radius, WHITE if world.is_puzzle else tint)


def counts(
    forecast: Forecast | None,
    shots: dict[int, Shot],
    chosen: int | None,
    unit: float,
    set_ups: Collection[int] = (),
) -> Iterator[Picture]:
    """Over the place where the bear lands, how many prizes the flight from each zone takes.

    The chosen one is larger. The best is green, but not in a puzzle, where it may be a trap.
    A star marks the best set-up, and a question mark a count that is not sure.
    """
    if not (forecast and forecast.bear) or forecast.world.is_toy:
        return
    world = forecast.world
    places = badge_places(world, forecast.bear, unit)
    best = max((shot.count for shot in shots.values()), default=0)
    shows_best = len(shots) == len(forecast.places) > 1 and not world.is_puzzle
    for zone, shot in sorted(shots.items(), key=lambda pair: pair[0] == chosen):
        size = BADGE * unit * (1.15 if zone == chosen else 0.95)
        is_best = shows_best and shot.count == best and (best or zone in set_ups)
        x, y = places[zone]
        words = f"{shot.count}{'' if shot.sure else '?'}"
        if zone in set_ups:
            yield picture("icons/star", x, y + 0.78 * size, STAR * unit)
        yield picture(
            "effects/badge", x, y, size, GREEN if is_best else CREAM if shot.count else GREY
        )
        if zone == chosen:
            yield picture("effects/ring", x, y, size * 1.25, GOLD)
        yield from lettering(words, x, y, size * min(0.8, 1.4 / len(words)), INK, outlined=False)


def badge_places(world: World, bear: Bear, unit: float) -> list[Point]:
    """A row over the bear's landing place, with the shots from left to right as on the cap."""
    zones = len(world.mushroom.slopes)
    pitch = min((PUZZLE_PITCH if world.is_puzzle else PITCH) * unit, world.arena.width / zones)
    half = pitch * zones / 2
    x = min(max(bear.x, half), world.arena.width - half)
    y = CAP_TOP + 2 * bear.radius + 0.8 * BADGE * unit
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


def _outline(x: float, y: float, radius: float, tint: Colour) -> Picture:
    """A bear sinks a little into the cap as it lands, and the outline is drawn clear of it."""
    return picture("bear/outline", x, y + 10, radius * PICTURE_PER_RADIUS, tint)


def _evenly(path: list[Point], spacing: float) -> Iterator[Point]:
    along = 0.0  # from the start of a step to the next dot
    for start, end in pairwise(path):
        length = dist(start, end)
        while along < length:
            share = along / length
            yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            along += spacing
        along -= length
