"""A World as sprite lists under one camera. It only looks at the world, and never steps it."""

from itertools import chain
from math import exp

import arcade
from arcade.types import LBWH, Rect

from game.level.layout import OWL
from game.modes.aim import Aim
from game.modes.clock import LONGEST_FRAME
from game.physics import Point
from game.physics.cap import CAP_TOP
from game.rules import World, events, pickups, puzzle
from game.solver.forecast import Shot
from game.ui import style
from game.ui.sprites import aim_line, bears, scenery
from game.ui.sprites.bears import BearSprites
from game.ui.sprites.effects import Effects
from game.ui.sprites.last_prize import LastPrize
from game.ui.sprites.mushroom import MushroomSprites
from game.ui.sprites.owl import OwlSprites
from game.ui.sprites.tiles import TileSprites
from game.ui.widgets.camera import CanvasCamera, canvas_pixels
from game.ui.widgets.painter import Sprites
from game.ui.widgets.pictures import texture

MIDDLE = LBWH(160, 0, 960, 720)  # of the canvas, between the two margins of the HUD
CELEBRATION = 1.6  # s
FIREWORK_EVERY = 0.16  # s
TRAIL_EVERY = 0.04  # s
SLIDE_RATE = 22.0  # a second
SETTLES_IN = 1.0  # s: no petal, word or wobble lasts longer
MOST_EVENTS = 200  # in a frame get an effect, since more could not be seen
MOST_TRAILS = 4  # bears
MOST_CROSSES = 2000


class Scene:
    """The field is scaled to fit `area` of the canvas, and stands on its bottom.

    To show a level standing still, make a Scene and `draw` it. To play it, `update` it as well.
    Its parts are given `unit`, the size of a canvas pixel in the field, so that words and dots are
    the same size in any field; or `detail`, the screen's pixels to one of the field's.
    """

    def __init__(self, world: World | None = None, area: Rect = MIDDLE) -> None:
        self.aim_line = "off"  # or "short" or "long"
        self.motion = True  # False for reduced motion
        self.shows_fan = False  # whether the start of every shot is drawn, as a lesson
        self.celebration = CELEBRATION  # s of fireworks after a win
        self.area, self.camera = area, CanvasCamera()
        self.bears = BearSprites()
        self._glow, self.line, self._movers, self._words = (Sprites() for _ in range(4))
        self.second_shots = Sprites()  # a puzzle's, which its controls fill in
        self.counts = Sprites()
        if world:
            self.show(world)

    def set_looks(self, aim_line: str, motion: bool) -> None:
        """The forecast starts again, since it may have been made for another kind of aim line."""
        self.aim_line, self.motion, self.aim = aim_line, motion, Aim()

    def show(self, world: World) -> None:
        """Start afresh with another world."""
        self.world, arena, area = world, world.arena, self.area
        floor = scenery.RAIL if arena.solid_floor else 0
        self.scale = min(area.width / arena.width, (area.height - floor) / arena.height)
        width, height = arena.width * self.scale, arena.height * self.scale
        self.rect = LBWH(area.x - width / 2, area.bottom + floor, width, height)
        self.camera.place(self.rect.left, self.rect.bottom, self.scale)

        detail = self.scale * canvas_pixels()[0] / style.WIDTH
        self.rails = scenery.rails(world.level, 1 / self.scale)
        self.tiles = TileSprites.of(world, detail)
        self._cross_out_the_unreachable()
        self.mushroom = MushroomSprites(world.mushroom)
        self.owl = OwlSprites(world)
        self.bears.show(world, detail)
        self.second_shots.show([])
        self.line.alpha = 255
        self.aim, self.last_prize = Aim(), LastPrize(world)
        self.effects = Effects(world, 1 / self.scale)
        self.since_end = self._now = 0.0  # s since the win or the loss, and since the start
        self._changed_at = 0.0  # s: the latest event, or move of the mushroom, owl or a drop
        self._last_moves: object = None
        self._shot_shown: Shot | None = None
        self._slid_to = world.mushroom.x  # where a puzzle's mushroom is drawn
        self.update(0, [])

    def update(
        self,
        seconds: float,
        happened: list[events.Event],
        ahead: float = 0,
        mushroom_x: float | None = None,
        zone: int | None = None,
    ) -> None:
        """Catch up with the world, which is `ahead` seconds short of this frame.

        The mushroom can be drawn at `mushroom_x` before the next tick takes it there. In a puzzle,
        `zone` is the shot to show.
        """
        world, seconds = self.world, min(seconds, LONGEST_FRAME)
        x = world.mushroom.x if mushroom_x is None else world.mushroom.kept_inside(mushroom_x)
        self.last_prize.update(seconds)
        self._react(happened)
        self._pass_time(seconds)
        if self.aim_line != "off" or world.is_puzzle:
            self.aim.update(world, zone)
        if world.is_puzzle:
            x = self._slide(seconds, zone)
        lit = self.aim.chosen.zone if self.aim.chosen else None

        shift = 0 if world.is_puzzle else x - world.mushroom.x
        self.bears.catch_up(world, seconds, ahead if world.status == "playing" else 0, shift)
        if world.status == "won":
            self.bears.dance(world, self.since_end, self.motion)
        if world.level.mushroom:
            self.mushroom.catch_up(world.mushroom, x, seconds, lit, pickups.is_sticky(world))
        self._show_pictures(x, lit)

        moves = round(x, 1), lit, world.drops, world.arena.owl
        if happened or moves != self._last_moves or self.aim.is_working:
            self._last_moves, self._changed_at = moves, self._now

    @property
    def is_settled(self) -> bool:
        """Apart from any bear in flight, the picture has stopped changing."""
        return self._now - self._changed_at > SETTLES_IN

    @property
    def pace(self) -> float:
        """The share of the game's speed that the picture asks for."""
        return self.last_prize.pace if self.motion else 1.0

    @property
    def badges(self) -> list[Point]:
        """In a puzzle, where each zone's count is shown."""
        return aim_line.badge_places(self.world, self.world.bears[0], 1 / self.scale)

    def zone_near(self, x: float) -> int:
        """In a puzzle, the zone whose badge is nearest to this place in the field."""
        distances = [abs(badge_x - x) for badge_x, _ in self.badges]
        return distances.index(min(distances))

    def draw(self) -> None:
        """Bears go over the scenery, and only the counts go over a bear."""
        self.draw_scenery()
        with self.camera.activate():
            self.bears.draw()
            self.counts.draw()

    def draw_scenery(self) -> None:
        with self.camera.activate():
            self.rails.draw()
            self._glow.draw()
            self.tiles.draw()
            self.line.draw()
            self.second_shots.draw()
            self.effects.particles.draw()
            self.mushroom.draw()
            self._movers.draw()
            self._words.draw()

    def _slide(self, seconds: float, zone: int | None) -> float:
        """A puzzle's mushroom brings the zone under a waiting bear, and follows a falling one."""
        world, bear = self.world, self.world.bears[0]
        goal = world.mushroom.x
        if zone is not None:
            goal = puzzle.places(world).get(zone, goal)
        if bear.vy < 0 and world.status == "playing":
            goal = world.mushroom.kept_inside(bear.x)
        elif not world.mushroom.waiting and bear.y > 2 * CAP_TOP + bear.radius:
            goal = self._slid_to  # it stays where the shot left it
        self._slid_to = goal + (self._slid_to - goal) * exp(-SLIDE_RATE * seconds)
        return self._slid_to

    def _cross_out_the_unreachable(self) -> None:
        grid, cross = self.world.grid, texture("effects/cross")
        for cell in sorted(self.world.prizes.unreachable() - {OWL})[-MOST_CROSSES:]:
            self.tiles.append(
                arcade.BasicSprite(cross, grid.size / cross.width, *grid.centre(cell))
            )

    def _react(self, happened: list[events.Event]) -> None:
        world = self.world
        self.effects.motion = self.motion
        self.tiles.catch_up(world, happened, self.motion)
        for event in happened[-MOST_EVENTS:]:
            self.bears.react(event)
            self.effects.react(event)
            self.owl.react(event)
            if self.motion:
                self.mushroom.react(event, world.mushroom)
            if isinstance(event, events.TileBroken) and event.tile.prize and not world.prizes_left:
                self.last_prize.taken_at(event.cell)

    def _pass_time(self, seconds: float) -> None:
        world, before = self.world, self._now
        self._now += seconds
        self.tiles.swell(seconds)
        self.effects.update(seconds)
        self.owl.update(seconds)
        if world.status != "playing":
            self.since_end += seconds
        if world.status == "won":
            is_due = self._now // FIREWORK_EVERY > before // FIREWORK_EVERY
            if is_due and self.since_end < self.celebration:
                self.effects.firework()
        elif (beat := int(self._now // TRAIL_EVERY)) > before // TRAIL_EVERY:
            for bear in world.bears[:MOST_TRAILS]:
                trails = [*bear.powers, *(e for e in world.timers.effects if e.pierces)]
                if trails and bear.perch is None:
                    self.effects.trail(trails[beat % len(trails)].name, bear.x, bear.y, bear.radius)

    def _show_pictures(self, x: float, lit: int | None) -> None:
        world, unit, clock = self.world, 1 / self.scale, self._now * self.motion
        if self.aim.chosen is not self._shot_shown:
            shot = self._shot_shown = self.aim.chosen
            whole = self.aim_line == "long" or world.is_puzzle
            self.line.show(list(aim_line.flight(shot, world, whole, unit)) if shot else [])
        self._glow.show(list(self.last_prize.pictures(self.since_end, self.motion)))
        movers = chain(
            scenery.net(world),
            bears.halos(self.bears),
            aim_line.fan(world, x, lit, unit) if self.shows_fan else (),
            aim_line.landing(self.aim.forecast),
            scenery.drops(world, clock),
            self.owl.pictures(clock, self.motion),
        )
        self._movers.show(list(movers))
        self._words.show(list(self.effects.letters()))
        aim = self.aim
        self.counts.show(list(aim_line.counts(aim.forecast, aim.shots, lit, unit, aim.set_ups)))
