"""The mushroom: its cap is drawn from its zones. It squashes under a bear, and rocks."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan, atan2, cos, degrees, exp, inf, sin

import arcade
from PIL import Image

from game.level import Effect
from game.physics.cap import CAP_BOTTOM, CAP_HEIGHT
from game.rules import events
from game.rules.mushroom import Mushroom
from game.ui.widgets import pictures

STEM_WIDTH, STEM_HEIGHT = 56, 36  # px
CAP_PICTURE_HEIGHT = 58  # px, centred on the cap, with room for tokens to overhang its rim
WIDEST_PICTURE = 600  # px: a wider cap is this picture stretched
ART_SCALE = 8  # pixels of the cap's pictures to each of the field's
TOKEN, SMALLEST_TOKEN = 21, 17  # px across, for a power's picture
SQUASH = 0.3  # of the cap's height
ROCK = 12.0  # px that the cap's rim dips
WOBBLE_RATE = 26.0  # radians a second
WOBBLE_FADE = 7.0  # a second


class MushroomSprites(arcade.SpriteList[arcade.Sprite]):
    def __init__(self, mushroom: Mushroom) -> None:
        super().__init__()
        self.stem = arcade.Sprite(pictures.texture("mushroom/stem"))
        self.cap = arcade.Sprite()
        self.honey = arcade.Sprite(pictures.texture("mushroom/honey"))
        self._since_hit, self._lean = inf, 0.0
        if mushroom.width:
            self.catch_up(mushroom, mushroom.x)
            self.extend([self.stem, self.cap, self.honey])

    def react(self, event: events.Event, mushroom: Mushroom) -> None:
        if isinstance(event, events.Caught | events.Served):
            self._since_hit, self._lean = 0.0, min(max(mushroom.slopes[event.zone], -1), 1)
        elif isinstance(event, events.PickupTaken | events.FruitCaught | events.Landed):
            self._since_hit, self._lean = 0.0, 0.0

    def catch_up(
        self,
        mushroom: Mushroom,
        x: float,
        seconds: float = 0,
        lit: int | None = None,
        sticky: bool = False,
    ) -> None:
        self._since_hit += seconds
        width, squash, tilt = mushroom.width, 0.0, 0.0
        if (age := self._since_hit) < 1:
            strength = exp(-WOBBLE_FADE * age)
            squash = SQUASH * strength * cos(WOBBLE_RATE * age)
            dip = ROCK * self._lean * strength * sin(WOBBLE_RATE * age * 0.7)
            tilt = degrees(atan2(dip, max(width / 2, CAP_HEIGHT)))

        stem = STEM_HEIGHT * (1 - squash / 2)
        self.stem.position = x, stem / 2
        self.stem.size = min(STEM_WIDTH, width * 0.8) * (1 + squash), stem
        self.cap.texture = cap_texture(mushroom.slopes, mushroom.powers, width, lit)
        self.honey.visible = sticky
        for sprite, height in (self.cap, CAP_PICTURE_HEIGHT), (self.honey, CAP_HEIGHT):
            sprite.position = x, CAP_BOTTOM + stem - STEM_HEIGHT + CAP_HEIGHT * (1 - squash) / 2
            sprite.size = width + squash * CAP_HEIGHT, height * (1 - squash)
            sprite.angle = tilt


@lru_cache(maxsize=32)
def cap_texture(
    slopes: tuple[float, ...],
    powers: tuple[tuple[Effect, ...], ...] = (),
    width: float = 160,
    lit: int | None = None,
    scale: int = 2,
) -> arcade.Texture:
    """A dome in equal parts, each with an arrow at its slope and its powers.

    The texture has `scale` pixels to each of the field's: 1, 2, 4 or 8.
    """

    def art(name: str) -> Image.Image:
        return pictures.small_image(f"mushroom/{name}", ART_SCALE // scale)

    across = round(scale * min(width, WIDEST_PICTURE))
    part, middle = across / len(slopes), scale * CAP_PICTURE_HEIGHT / 2
    size = across, round(scale * CAP_HEIGHT)
    dome = art("dome").resize(size)
    if lit is not None:
        strip = round(lit * part), 0, round((lit + 1) * part), dome.height
        dome.paste(art("dome-lit").resize(size).crop(strip), strip)

    cap = Image.new("RGBA", (across, scale * CAP_PICTURE_HEIGHT))
    _stamp(cap, dome, across / 2, middle)
    for zone, slope in enumerate(slopes):
        if zone:
            _stamp(cap, art("seam"), zone * part, middle)
        arrow = art("arrow-large").rotate(-degrees(atan(slope)), Image.Resampling.BICUBIC)
        side = round(min(arrow.width, part * 0.85))
        # The dome is lower at its ends, so the outer arrows move in and down.
        inwards = 2 * scale * ((zone == 0) - (zone == len(slopes) - 1))
        x, y = (zone + 0.5) * part + inwards, middle - scale + 1.5 * abs(inwards)
        _stamp(cap, arrow.resize((side, side)), x, y)
    for zone, zone_powers in enumerate(powers):
        _pin(cap, zone_powers, (zone + 0.5) * part, part, scale)
    return pictures.texture_of(cap)


def _pin(cap: Image.Image, powers: Sequence[Effect], x: float, room: float, scale: int) -> None:
    """Put a zone's tokens in one row along the rim, where they leave the stem's face clear."""
    side = round(min(scale * TOKEN, max(room / max(len(powers), 1), scale * SMALLEST_TOKEN)))
    pitch = min(side, max(room - side, 0) / max(len(powers) - 1, 1))  # they overlap if they must
    for index, power in enumerate(powers):
        token = pictures.small_image(f"powers/{power.name}").resize((side, side))
        _stamp(cap, token, x + (index - (len(powers) - 1) / 2) * pitch, cap.height - side / 2)


def _stamp(image: Image.Image, part: Image.Image, x: float, y: float) -> None:
    image.alpha_composite(part, (round(x - part.width / 2), round(y - part.height / 2)))
