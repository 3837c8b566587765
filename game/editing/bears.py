"""Placing bears, and dragging their place, size and velocity."""

from math import ceil, dist
from typing import Literal

from game.editing.document import Data, Document
from game.editing.keys import Key, with_value
from game.level import BearSpec, Level
from game.level.model import MOST_BEARS
from game.physics import Point
from game.physics.cap import CAP_TOP

Handle = Literal["place", "velocity", "size"]

ARROW_SECONDS = 0.25  # a velocity's arrow ends where the bear would be after this long
SPEED_STEP = 10  # px/s


def handles(level: Level, bear: BearSpec) -> dict[Handle, Point]:
    """The points by which a bear can be dragged. A scattered group of bears has none."""
    if bear.count > 1:
        return {}
    if bear.x is None or bear.y is None:
        x, y = level.field.width / 2, CAP_TOP + bear.radius
        return {"size": (x + bear.radius, y), "place": (x, y)}
    tip = bear.x + (bear.vx or 0) * ARROW_SECONDS, bear.y + (bear.vy or 0) * ARROW_SECONDS
    if not (bear.vx or bear.vy):
        tip = bear.x, bear.y + 1.6 * bear.radius  # out of the way, so that the bear can be moved
    return {"velocity": tip, "size": (bear.x + bear.radius, bear.y), "place": (bear.x, bear.y)}


def bear_at(level: Level, x: float, y: float) -> int | None:
    for index, bear in reversed(list(enumerate(level.bears))):
        if (place := handles(level, bear).get("place")) and dist(place, (x, y)) <= bear.radius:
            return index
    return None


def add_bear(document: Document, bear: Data, gesture: object = None) -> int:
    """Returns the index of the last bear."""
    bears = [*document.data.get("bears", [{}]), bear][:MOST_BEARS]
    document.change(with_value(document.data, ("bears",), bears), gesture)
    return len(bears) - 1


def remove_bear(document: Document, index: int) -> None:
    """A level needs a bear, so the last one goes back to wait on the mushroom."""
    bears = [bear for at, bear in enumerate(document.data.get("bears", [])) if at != index]
    document.change(with_value(document.data, ("bears",), bears or [{}]))


class BearDrag:
    """It drags a handle of the chosen bear, or any bear's body. Elsewhere it places a new bear."""

    def __init__(
        self, document: Document, x: float, y: float, chosen: int, grab_distance: float
    ) -> None:
        self.document, self._pressed, self._grab_distance = document, (x, y), grab_distance
        self._moved = False
        level = document.level
        grips = handles(level, level.bears[chosen]) if chosen < len(level.bears) else {}
        nearest = min(grips, key=lambda handle: dist(grips[handle], (x, y)), default=None)
        self.handle: Handle
        if nearest and nearest != "place" and dist(grips[nearest], (x, y)) <= grab_distance:
            self.index, self.handle = chosen, nearest
        elif (index := bear_at(level, x, y)) is not None:
            self.index, self.handle = index, "place"
        else:
            bear = self._inside(x, y, BearSpec().radius)
            self.index, self.handle = add_bear(document, bear, self), "velocity"
        self._bear = document.level.bears[self.index]
        self._centre = handles(level, self._bear).get("place", (x, y))

    def drag(self, x: float, y: float) -> None:
        # A click that wobbles a little only chooses the bear.
        self._moved = self._moved or dist(self._pressed, (x, y)) > self._grab_distance / 3
        if not self._moved:
            return
        data = self.document.data
        for name, value in self._values(x, y).items():
            key = Key(("bears", self.index, name))
            if value is not None and key.limits:
                value = min(max(value, key.limits[0]), key.limits[1])
            data = with_value(data, key.place, value)
        self.document.change(data, gesture=self)

    def _values(self, x: float, y: float) -> Data:
        (centre_x, centre_y), radius = self._centre, self._bear.radius
        if self.handle == "place":
            return self._inside(
                centre_x + x - self._pressed[0], centre_y + y - self._pressed[1], radius
            )
        if self.handle == "size":
            return {"radius": round(dist(self._centre, (x, y)))}
        return {
            name: round(pull / ARROW_SECONDS / SPEED_STEP) * SPEED_STEP or None
            for name, pull in (("vx", x - centre_x), ("vy", y - centre_y))
        }

    def _inside(self, x: float, y: float, radius: float) -> Data:
        field, edge = self.document.level.field, ceil(radius)
        return {
            name: max(min(round(value), int(size) - edge), edge)
            for name, value, size in (("x", x, field.width), ("y", y, field.height))
        }
