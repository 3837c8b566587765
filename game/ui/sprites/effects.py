"""Petals, sparks and floating points. They are only for show, and never affect the game."""

from collections import deque
from collections.abc import Iterator, Sequence
from math import cos, dist, exp, sin, tau
from random import Random
from typing import NamedTuple

import arcade

from game.physics import Point
from game.rules import World, events, tuning
from game.ui.sprites.lettering import lettering
from game.ui.sprites.tiles import tile_colours
from game.ui.style import GOLD, WHITE, Colour
from game.ui.widgets import pictures
from game.ui.widgets.pictures import Picture

MOST_PARTICLES = 160
MOST_WORDS = 12
WORD_SECONDS = 0.9
GATHER = 110.0  # screen px within which points are added up
DRAG = 3.5  # a second
PINK, SKY, LIME = (255, 150, 190), (140, 205, 255), (130, 205, 80)
CONFETTI = GOLD, PINK, SKY, LIME, WHITE
FEATHERS = (130, 100, 180), WHITE
COMBO_TINTS = WHITE, (255, 245, 170), GOLD, (255, 190, 100), (255, 190, 215)


class Particle(arcade.Sprite):
    """It slows down, sinks and fades. Its `change_` speeds are in pixels or degrees a second."""

    def __init__(self, name: str, x: float, y: float, size: float, seconds: float) -> None:
        texture = pictures.texture(name)
        super().__init__(texture, size / texture.width, x, y)
        self.lifetime = self.seconds_left = seconds
        self.sink = 0.0  # px/s once the drag has taken the rest

    def update(self, delta_time: float = 1 / 60, *args: object, **kwargs: object) -> None:
        kept = exp(-DRAG * delta_time)
        vx, vy = self.change_x * kept, (self.change_y + self.sink) * kept - self.sink
        self.velocity = vx, vy
        self.position = self.center_x + vx * delta_time, self.center_y + vy * delta_time
        self.angle += self.change_angle * delta_time
        self.seconds_left -= delta_time
        if self.seconds_left <= 0:
            self.remove_from_sprite_lists()
        elif self.seconds_left < self.lifetime / 3:
            self.alpha = round(255 * 3 * self.seconds_left / self.lifetime)


class Word(NamedTuple):
    text: str
    born: float
    x: float
    y: float
    height: float
    tint: Colour
    points: int = 0


class Effects:
    """`unit` is a screen pixel in field pixels, so that effects read the same in any field."""

    def __init__(self, world: World, unit: float) -> None:
        self.particles = arcade.SpriteList[Particle]()
        self.words: deque[Word] = deque(maxlen=MOST_WORDS)
        self.motion = True  # False for reduced motion: no particles, and words that stay put
        self._world, self._unit = world, unit
        self._now = 0.0
        self._dice = Random(0)

    def react(self, event: events.Event) -> None:
        x, y, cell, unit = event.x, event.y, self._world.grid.size, self._unit
        match event:
            case events.TileBroken(tile=tile, points=points, combo=combo):
                self._burst("effects/petal", x, y, 8, cell * 0.42, tile_colours(tile))
                if tile.bursts:
                    self._burst("effects/bee", x, y, 5, cell * 0.55, sink=-2, spin=0)
                self._score(points, combo, x, y)
            case events.TileCracked(tile=tile):
                self._burst("effects/dot", x, y, 5, cell * 0.22, tile_colours(tile), sink=7)
            case events.TileHit():
                self._burst("effects/spark", x, y, 4, cell * 0.35, [WHITE, GOLD], sink=0)
            case events.PowerHit(power=power, targets=targets):
                for target in targets:
                    self._send(f"powers/{power.name}", (x, y), target, cell * 0.7)
            case events.Caught() | events.Served() | events.NetUsed() | events.TwinLeft():
                self._burst("effects/puff", x, y, 4, 18, sink=0)
            case events.Sprang():
                self._burst("effects/puff", x, y - 16, 6, 24, [SKY], sink=0)
                self.say("BOING!", x, y - 40 * unit, tint=SKY)
            case events.FreeCatch():
                self.say("FREE!", x, y + 110 * unit, 32, LIME)
            case events.OwlHit() if self._world.level.owl and not self._world.level.owl.hits:
                self._burst("effects/petal", x, y, 6, 20, FEATHERS)
                self.say("HOO!", x, y + 40 * unit)
            case events.OwlHurt(hits_left=hits_left, points=points, combo=combo):
                self._burst("effects/petal", x, y, 10 if hits_left else 30, 24, FEATHERS)
                self._burst("effects/dot", x, y, 6, 14, [GOLD], sink=12)  # spilt honey
                self.say("HOO!" if hits_left else "BOO HOO!", x, y + 50 * unit)
                self._score(points, combo, x, y - 80 * unit)
            case events.Gust() | events.BlownHome():
                self.say("WHOOSH!", x, y + 80 * unit)
                for lift in (-25 * unit, 25 * unit):
                    start, end = (x - 130 * unit, y + lift), (x + 70 * unit, y + lift)
                    self._send("effects/gust", start, end, 130 * unit)
            case events.Ripened():
                self._burst("effects/spark", x, y, 6, cell * 0.4, [GOLD], sink=0)
                self.say("RIPE!", x, y, tint=GOLD)
            case events.FruitCaught(points=points):
                self._burst("effects/spark", x, y, 6, 18, [GOLD, WHITE], sink=0)
                self.say(f"+{points}" if points else "YUM!", x, y + 30 * unit)
            case events.PickupTaken(pickup=pickup):
                self._burst("effects/spark", x, y, 10, 24, CONFETTI, sink=0)
                self.say(f"{pickup.name.upper()}!", x, y + 110 * unit, 32, SKY)
            case events.BearLost():
                self._burst("effects/puff", x, 10 * unit, 8, 30 * unit, sink=-1)
            case events.Won() if self._world.bonus:
                self.say(f"BONUS +{self._world.bonus}", x, y + 90 * unit, 40, GOLD)
            case events.LifeLost():
                self.say("OOPS!", x, y + 130 * unit, 40, PINK)

    def firework(self) -> None:
        arena, roll = self._world.arena, self._dice.uniform
        x, y = roll(0.1, 0.9) * arena.width, roll(0.4, 0.9) * arena.height
        self._burst("effects/petal", x, y, 18, 24 * self._unit, CONFETTI, force=2.2)

    def trail(self, name: str, x: float, y: float, size: float) -> None:
        """A power leaves its own picture behind, if it has one."""
        if pictures.exists(f"trails/{name}"):
            self._burst(f"trails/{name}", x, y, 1, size, force=0.5, sink=0)
        else:
            self._burst("effects/spark", x, y, 1, size, [GOLD], force=0.5, sink=0)

    def say(self, text: str, x: float, y: float, height: float = 28, tint: Colour = WHITE) -> None:
        if not any(word.text == text and word.born == self._now for word in self.words):
            self.words.append(Word(text, self._now, x, y, height * self._unit, tint))

    def update(self, seconds: float) -> None:
        self._now += seconds
        for particle in list(self.particles):
            particle.update(seconds)
        while self.words and self._now - self.words[0].born > WORD_SECONDS:
            self.words.popleft()

    def letters(self) -> Iterator[Picture]:
        arena = self._world.arena
        for text, born, x, y, height, tint, _ in self.words:
            share, half = (self._now - born) / WORD_SECONDS, len(text) * height * 0.3
            rise = 1.2 * height * share * (2 - share) * self.motion
            x, y = min(max(x, half), arena.width - half), min(y, arena.height - 1.7 * height)
            alpha = round(255 * min(4 - 4 * share, 1))
            yield from lettering(text, x, y + rise, height, (*tint[:3], alpha))

    def _burst(
        self,
        name: str,
        x: float,
        y: float,
        count: int,
        size: float,
        tints: Sequence[Colour] = (WHITE,),
        force: float = 1,
        sink: float = 7,  # sizes a second
        spin: float = 400,  # degrees a second, at most
    ) -> None:
        roll = self._dice.uniform
        room = MOST_PARTICLES - len(self.particles) if self.motion else 0
        for index in range(min(count, room)):
            particle = Particle(name, x, y, size * roll(0.7, 1.1), roll(0.45, 0.8) * force)
            way, speed = roll(0, tau), roll(5, 13) * size * force
            particle.velocity = speed * cos(way), speed * sin(way)
            particle.change_angle, particle.sink = roll(-spin, spin), sink * size
            particle.color = tints[index % len(tints)]
            self.particles.append(particle)

    def _send(self, name: str, start: Point, end: Point, size: float) -> None:
        """With this speed, the drag brings it to rest at `end`."""
        if self.motion and len(self.particles) < MOST_PARTICLES:
            particle = Particle(name, *start, size, 0.8)
            particle.velocity = (end[0] - start[0]) * DRAG, (end[1] - start[1]) * DRAG
            self.particles.append(particle)

    def _score(self, points: int, combo: int, x: float, y: float) -> None:
        """Points that come close together are added up, so that they stay readable."""
        unit, times = self._unit, min(max(combo, 1), tuning.HIGHEST_COMBO)
        for word in list(self.words):
            if word.points and dist((x, y), (word.x, word.y)) < GATHER * unit:
                self.words.remove(word)
                if self._now - word.born < WORD_SECONDS / 2:
                    points += word.points
        if points:
            height, tint = (26 + 3 * times) * unit, COMBO_TINTS[min(times, len(COMBO_TINTS)) - 1]
            self.words.append(Word(f"+{points}", self._now, x, y, height, tint, points))
