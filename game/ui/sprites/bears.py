"""The bear: an arcade.Sprite that tumbles by its angle, with a face that shows how things go."""

from collections.abc import Iterator
from functools import lru_cache
from math import sin

import arcade
from PIL import Image, ImageChops

from game.physics.cap import CAP_TOP
from game.rules import Bear, World, events
from game.ui.widgets import pictures

PICTURE_PER_RADIUS = 64 / 28  # ears and paws reach outside the collision circle
TWIN_ALPHA = 170
HALO = 1.75  # times the width of the bear's picture
MOST_HALOS = 8
WORRY_HEIGHT = 0.3  # field heights above the cap
WORRY_DISTANCE = 0.75  # cap widths from its centre
DOZE_AFTER = 12.0  # s of waiting for a mushroom that doesn't move
REACTIONS: dict[type[events.Event], tuple[str, float]] = {  # a face, and its seconds
    events.Served: ("cheer", 0.5),
    events.Caught: ("wow", 0.4),
    events.TileBroken: ("cheer", 0.6),
    events.TileHit: ("ouch", 0.35),
    events.EdgeHit: ("ouch", 0.2),
    events.Bumped: ("ouch", 0.25),
    events.OwlHit: ("ouch", 0.8),
    events.NetUsed: ("wow", 0.8),
    events.Sprang: ("wow", 0.8),
    events.Gust: ("wow", 1.0),
}


class BearSprite(arcade.Sprite):
    """`detail` is screen pixels to a field pixel."""

    def __init__(self, colour: tuple[int, int, int], radius: float, detail: float = 1) -> None:
        super().__init__()
        self.colour, self.detail = colour, detail
        self.face, self.radius = "", 0.0
        self.mood, self.mood_until = "happy", 0.0
        self.has_halo = True
        self.wear("happy", radius)

    def move_to(self, bear: Bear, ahead: float) -> None:
        """Go where the bear will be in `ahead` seconds, since frames fall between ticks."""
        self.position = bear.x + bear.vx * ahead, bear.y + bear.vy * ahead
        self.angle = bear.angle + bear.spin * ahead

    def wear(self, face: str, radius: float) -> None:
        self.face, self.radius = face, radius
        side = radius * PICTURE_PER_RADIUS
        self.texture = bear_texture(self.colour, face, pictures.shrink(128, side * self.detail))
        self.size = side, side


class BearSprites(arcade.SpriteList[arcade.Sprite]):
    """One sprite for each bear of a world."""

    def __init__(self) -> None:
        super().__init__()
        self._by_number: dict[int, BearSprite] = {}
        self._detail = 1.0
        self._now = self._moved_at = self._mushroom_x = 0.0

    def show(self, world: World, detail: float) -> None:
        self._keep_only(set())
        self._detail, self._moved_at = detail, self._now
        self.catch_up(world)

    def react(self, event: events.Event) -> None:
        sprite = self._by_number.get(getattr(event, "bear", -1))
        if sprite and type(event) in REACTIONS:
            sprite.mood, seconds = REACTIONS[type(event)]
            sprite.mood_until = self._now + seconds

    def catch_up(
        self, world: World, seconds: float = 0, ahead: float = 0, shift: float = 0
    ) -> None:
        """Bears on the mushroom go `shift` pixels to the right, to where it is drawn."""
        self._now += seconds
        if world.mushroom.x != self._mushroom_x:
            self._mushroom_x, self._moved_at = world.mushroom.x, self._now
        for bear in world.bears:
            sprite = self._by_number.get(bear.number) or self._add(bear)
            sprite.move_to(bear, ahead)
            if bear.perch is not None:
                sprite.center_x += shift
            face = self._face(world, bear, sprite)
            if face != sprite.face or bear.radius != sprite.radius:
                sprite.wear(face, bear.radius)
        if len(self._by_number) > len(world.bears):
            self._keep_only({bear.number for bear in world.bears})

    def _face(self, world: World, bear: Bear, sprite: BearSprite) -> str:
        if bear.perch is not None:
            return "sleepy" if self._now - self._moved_at > DOZE_AFTER else "happy"
        if bear.vy < 0 and _is_in_danger(world, bear):
            return "worried"
        if self._now < sprite.mood_until:
            return sprite.mood
        return "sleepy" if bear.resting else "happy"

    def dance(self, world: World, seconds: float, motion: bool) -> None:
        """After a win the bears come upright, and cheer."""
        settled = min(seconds * 3, 1)
        sway = sin(seconds * 9) * settled * motion
        for bear in world.bears:
            sprite = self._by_number[bear.number]
            sprite.has_halo = False
            sprite.wear("cheer", bear.radius * (1 + 0.5 * settled * motion))
            sprite.angle = ((bear.angle + 180) % 360 - 180) * (1 - settled) + 16 * sway
            y = min(bear.y, world.arena.height - sprite.height * 0.7)
            sprite.position = bear.x, y + abs(sway) * sprite.height * 0.2

    def _add(self, bear: Bear) -> BearSprite:
        sprite = self._by_number[bear.number] = BearSprite(bear.colour, bear.radius, self._detail)
        if bear.twin_of is not None:
            sprite.alpha, sprite.has_halo = TWIN_ALPHA, False
        self.append(sprite)
        return sprite

    def _keep_only(self, numbers: set[int]) -> None:
        for number in self._by_number.keys() - numbers:
            self._by_number.pop(number).remove_from_sprite_lists()


def halos(sprites: BearSprites) -> Iterator[pictures.Picture]:
    """A light behind each of a few bears, so that a brown bear stands out among acorns."""
    for sprite in sprites if len(sprites) <= MOST_HALOS else ():
        if isinstance(sprite, BearSprite) and sprite.has_halo:
            yield pictures.picture("bear/halo", *sprite.position, sprite.width * HALO)


def bear_picture(
    colour: tuple[int, int, int], x: float, y: float, radius: float, detail: float
) -> pictures.Picture:
    """A bear that stands still, for the editor and the thumbnails."""
    side = radius * PICTURE_PER_RADIUS
    texture = bear_texture(colour, "happy", pictures.shrink(128, side * detail))
    return pictures.Picture(texture, x, y, side, side)


def _is_in_danger(world: World, bear: Bear) -> bool:
    """It is low over an open floor, and the mushroom is not near."""
    if world.arena.solid_floor or world.is_puzzle:
        return False
    is_low = bear.y < CAP_TOP + WORRY_HEIGHT * world.arena.height
    return is_low and abs(bear.x - world.mushroom.x) > WORRY_DISTANCE * world.mushroom.width


@lru_cache(maxsize=2048)
def bear_texture(colour: tuple[int, int, int], face: str, shrink: int = 1) -> arcade.Texture:
    """Only the fur takes the colour, so the layers are put together here."""
    fur = pictures.small_image("bear/fur", shrink)
    image = ImageChops.multiply(fur, Image.new("RGBA", fur.size, colour))
    for layer in ("details", f"face-{face}"):
        image.alpha_composite(pictures.small_image(f"bear/{layer}", shrink))
    return pictures.texture_of(image, f"bear {colour} {face} {shrink}")
