"""The bears, with faces that show how things are going."""

from math import sin

from game.physics.cap import CAP_TOP
from game.rules import Bear, World, events
from game.ui.stage.sheet import sheet
from game.ui.stage.stamps import STAMP, Stamps

PICTURE_PER_RADIUS = 64 / 28  # ears and paws reach outside the collision circle
FACES = ("happy", "wow", "ouch", "worried", "cheer", "sleepy")
REACTIONS: dict[type[events.Event], tuple[str, float]] = {  # a face, and its seconds
    events.Served: ("cheer", 0.5),
    events.Caught: ("wow", 0.4),
    events.TileBroken: ("cheer", 0.6),
    events.TileHit: ("ouch", 0.35),
    events.EdgeHit: ("ouch", 0.2),
    events.Bumped: ("ouch", 0.25),
    events.OwlHit: ("ouch", 0.8),
    events.NetUsed: ("wow", 0.8),
    events.Gust: ("wow", 1.0),
}
WORRY_HEIGHT = 0.3  # field heights above the cap
DOZE_AFTER = 12.0  # s of waiting for a mushroom that doesn't move


class Bears(Stamps):
    def __init__(self) -> None:
        super().__init__()
        self.forget()

    def forget(self) -> None:
        self._before: dict[Bear, tuple[float, float]] = {}
        self._moods: dict[int, tuple[str, float]] = {}  # by bear: a face, and when it passes
        self._now = 0.0
        self._idle = 0.0  # s since the mushroom moved

    def remember(self, world: World) -> None:
        """Note where the bears are before a tick, to draw them part of the way through it."""
        self._before = {bear: (bear.x, bear.y) for bear in world.bears if bear.perch is None}

    def react(self, event: events.Event) -> None:
        if type(event) in REACTIONS and hasattr(event, "bear"):
            face, seconds = REACTIONS[type(event)]
            self._moods[event.bear] = face, self._now + seconds

    def update(self, seconds: float, stirred: bool) -> None:
        self._now += seconds
        self._idle = 0 if stirred else self._idle + seconds
        self._moods = {bear: mood for bear, mood in self._moods.items() if mood[1] > self._now}

    def hand_off(self, world: World, share: float = 1, slide: float = 0) -> None:
        """Send the bears to the graphics card, `share` of the way through the latest tick.

        Those on the mushroom go `slide` pixels to the right, to where it is drawn.
        """
        numbers, pack, stamps = sheet().numbers, STAMP.pack, []
        fur, faces = numbers["bear/fur"], {face: numbers[f"bear/face-{face}"] for face in FACES}
        before, moods, arena = self._before, self._moods, world.arena
        peril = 0 if arena.solid_floor else CAP_TOP + WORRY_HEIGHT * arena.height
        for bear in world.bears:
            x, y, size = bear.x, bear.y, bear.radius * PICTURE_PER_RADIUS
            if bear.perch is not None:
                x += slide
                face = "sleepy" if self._idle > DOZE_AFTER else "happy"
            else:
                if was := before.get(bear):
                    x, y = was[0] + (x - was[0]) * share, was[1] + (y - was[1]) * share
                if y < peril and bear.vy < 0 and abs(x - arena.cap.x) > arena.cap.width * 0.75:
                    face = "worried"
                elif mood := moods.get(bear.number):
                    face = mood[0]
                else:
                    face = "sleepy" if bear.resting else "happy"
            stamps.append(pack(x, y, size, size, bear.angle, fur, faces[face], *bear.colour, 255))
        self.show(stamps)

    def dance(self, world: World, seconds: float, lively: bool) -> None:
        """After a win the bears come upright, and cheer."""
        numbers, stamps = sheet().numbers, []
        pictures = numbers["bear/fur"], numbers["bear/face-cheer"]
        settled = min(seconds * 3, 1)
        for bear in world.bears:
            sway = sin(seconds * 9) * settled * lively
            angle = ((bear.angle + 180) % 360 - 180) * (1 - settled) + 16 * sway
            size = bear.radius * PICTURE_PER_RADIUS * (1 + 0.5 * settled * lively)
            y = min(bear.y, world.arena.height - size * 0.7) + abs(sway) * size * 0.2
            stamps.append(STAMP.pack(bear.x, y, size, size, angle, *pictures, *bear.colour, 255))
        self.show(stamps)
