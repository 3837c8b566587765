"""Petals, sparks and floating points. They are only looks, so they have their own dice."""

from collections import deque
from collections.abc import Iterator, Sequence
from math import cos, dist, exp, sin, tau
from random import Random
from typing import NamedTuple

from game.rules import World, events, tuning
from game.ui.stage.stamps import Colour, lettering, stamp
from game.ui.style import WHITE

MOST_PARTICLES = 240
MOST_WORDS = 12
WORD_SECONDS = 0.9
GATHER = 110.0  # screen px
DRAG = 3.5  # a second
GOLD, PINK, SKY, LIME = (255, 214, 74), (255, 150, 190), (140, 205, 255), (130, 205, 80)
CONFETTI = GOLD, PINK, SKY, LIME, WHITE
COMBO_TINTS = WHITE, (255, 245, 170), GOLD, (255, 190, 100), (255, 190, 215)
PETALS: dict[str, Sequence[Colour]] = {
    "leaf": (LIME, (70, 160, 60)),
    "acorn": ((226, 150, 70), (150, 90, 45)),
    "flower": (PINK, (240, 100, 160), GOLD),
    "berry": ((110, 110, 230), (170, 160, 255)),
    "honeypot": ((255, 180, 40), (50, 165, 180)),
    "beehive": (GOLD, (255, 170, 40)),
    "log": ((150, 95, 50), (222, 170, 106)),
}


class Particle(NamedTuple):
    picture: str
    born: float
    seconds: float
    x: float
    y: float
    vx: float
    vy: float
    sink: float  # px/s once the drag has taken the rest
    size: float
    spin: float
    tint: Colour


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
        self.particles: deque[Particle] = deque(maxlen=MOST_PARTICLES)
        self.words: deque[Word] = deque(maxlen=MOST_WORDS)
        self.lively = True  # False for reduced motion: no particles, and words that stay put
        self._unit, self._cell = unit, world.grid.size
        self._width, self._height = world.arena.width, world.arena.height
        self._now = 0.0
        self._dice = Random(0)

    def react(self, event: events.Event) -> None:
        x, y, cell, unit = event.x, event.y, self._cell, self._unit
        match event:
            case events.TileBroken(tile=tile, points=points, combo=combo):
                self._burst("petal", x, y, 9, cell * 0.42, PETALS.get(tile.name, CONFETTI))
                if tile.bursts:
                    self._burst("bee", x, y, 5, cell * 0.55, [WHITE], sink=-2)
                self._score(points, combo, x, y)
            case events.TileCracked(tile=tile):
                self._burst("dot", x, y, 5, cell * 0.22, PETALS.get(tile.name, CONFETTI))
            case events.TileHit():
                self._burst("spark", x, y, 4, cell * 0.35, [WHITE, GOLD], sink=0)
            case events.Caught() | events.Served() | events.NetUsed():
                self._burst("puff", x, y - 16, 4, 18, [WHITE], sink=0)
            case events.OwlHit():
                self._burst("petal", x, y, 6, 20, [(130, 100, 180), WHITE])
                self._say("HOO!", x, y + 40 * unit)
            case events.Gust() | events.BlownHome():
                self._gust(x, y)
            case events.Ripened():
                self._burst("spark", x, y, 6, cell * 0.4, [GOLD], sink=0)
                self._say("RIPE!", x, y, tint=GOLD)
            case events.FruitCaught(points=points):
                self._burst("spark", x, y, 6, 18, [GOLD, WHITE], sink=0)
                self._say(f"+{points}" if points else "YUM!", x, y + 30 * unit)
            case events.PickupTaken(pickup=pickup):
                self._burst("spark", x, y, 10, 24, CONFETTI, sink=0)
                self._say(f"{pickup.upper()}!", x, y + 40 * unit, 32, SKY)
            case events.BearLost():
                self._burst("puff", x, 10 * unit, 8, 30 * unit, [WHITE], sink=-1)
            case events.LifeLost():
                self._say("OOPS!", x, y + 110 * unit, 40, PINK)

    def celebrate(self) -> None:
        """One firework of petals, somewhere in the field."""
        x, y = self._dice.uniform(0.1, 0.9), self._dice.uniform(0.4, 0.9)
        self._burst("petal", x * self._width, y * self._height, 22, 24 * self._unit, CONFETTI, 2.2)

    def trail(self, x: float, y: float, size: float) -> None:
        self._burst("spark", x, y, 1, size, [GOLD, (255, 130, 60)], 0.4, sink=0)

    def update(self, seconds: float) -> None:
        self._now += seconds
        while self.particles and self._now - self.particles[0].born > self.particles[0].seconds:
            self.particles.popleft()
        while self.words and self._now - self.words[0].born > WORD_SECONDS:
            self.words.popleft()

    def stamps(self) -> Iterator[bytes]:
        for picture, born, seconds, x, y, vx, vy, sink, size, spin, tint in self.particles:
            if (age := self._now - born) < seconds:
                flown = (1 - exp(-DRAG * age)) / DRAG
                x, y = x + vx * flown, y + vy * flown - sink * (age - flown)
                yield stamp(picture, x, y, size, None, spin * age, tint, 3 - 3 * age / seconds)
        for text, born, x, y, height, tint, _ in self.words:
            share = (self._now - born) / WORD_SECONDS
            rise = 1.2 * height * share * (2 - share) * self.lively
            x = min(max(x, len(text) * height * 0.3), self._width - len(text) * height * 0.3)
            y = min(y, self._height - 1.7 * height) + rise
            yield from lettering(text, x, y, height, tint, 4 - 4 * share)

    def _burst(
        self,
        picture: str,
        x: float,
        y: float,
        count: int,
        size: float,
        tints: Sequence[Colour],
        force: float = 1,
        sink: float = 7,  # sizes a second
    ) -> None:
        roll = self._dice.uniform
        for index in range(count * self.lively):
            way, speed = roll(0, tau), roll(5, 13) * size * force
            spin = 0 if picture == "bee" else roll(-400, 400)
            seconds, tint = roll(0.45, 0.8) * force, tints[index % len(tints)]
            flight = x, y, speed * cos(way), speed * sin(way), sink * size
            look = size * roll(0.7, 1.1), spin, tint
            self.particles.append(
                Particle(f"effects/{picture}", self._now, seconds, *flight, *look)
            )

    def _gust(self, x: float, y: float) -> None:
        unit = self._unit
        self._say("WHOOSH!", x, y + 80 * unit)
        for lift in (-25, 25):
            flight = x - 130 * unit, y + lift * unit, 700 * unit * self.lively, 0, 0
            gust = Particle("effects/gust", self._now, 0.9, *flight, 130 * unit, 0, WHITE)
            self.particles.append(gust)

    def _score(self, points: int, combo: int, x: float, y: float) -> None:
        """Points that come close together are added up, so that they stay readable."""
        unit, times = self._unit, min(max(combo, 1), tuning.HIGHEST_COMBO)
        for word in list(self.words):
            close = dist((x, y), (word.x, word.y)) < GATHER * unit and word.points
            if close and self._now - word.born < WORD_SECONDS / 2:
                points += word.points
            if close or word.text.startswith("COMBO"):
                self.words.remove(word)
        tint = COMBO_TINTS[min(times, len(COMBO_TINTS)) - 1]
        if points:
            self.words.append(
                Word(f"+{points}", self._now, x, y, (26 + 3 * times) * unit, tint, points)
            )
        if times > 1:
            self._say(f"COMBO ×{times}", x, min(y, self._height - 70 * unit) - 26 * unit, 25, tint)

    def _say(self, text: str, x: float, y: float, height: float = 28, tint: Colour = WHITE) -> None:
        if not any(word.text == text and word.born == self._now for word in self.words):
            self.words.append(Word(text, self._now, x, y, height * self._unit, tint))
