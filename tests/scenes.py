"""Small worlds for scenario tests. The default field is 960×720, and the cap spans x 400 to 560."""

from game.level import make_level
from game.rules import STILL, TICK_RATE, World

# A map 20 cells wide starts at x = 0, so cell (r, c) spans x from 48c and y down from 720 - 48r.
FULL_WIDTH = 20


def bear(x, y, vx=0, vy=0, **keys):
    return {"x": x, "y": y, "vx": vx, "vy": vy, **keys}


def scene(*bears, rows=(), ripening=False, **keys):
    keys["map"] = [row.ljust(FULL_WIDTH, ".") for row in rows]
    return World(make_level({"bears": list(bears) or [{}], **keys}), ripening)


def toy(*bears, **keys):
    """A closed box with no mushroom."""
    return scene(*bears, **{"mushroom": None, "floor": "solid", **keys})


def run(world, seconds, command=STILL):
    """Play for a time, and return the events."""
    return [event for _ in range(round(seconds * TICK_RATE)) for event in world.step(command)]


def run_until(world, kind, command=STILL, seconds=30):
    """Play up to the first tick with an event of this kind, and return that tick's events."""
    for _ in range(round(seconds * TICK_RATE)):
        events = world.step(command)
        if only(kind, events):
            return events
    raise AssertionError(f"no {kind.__name__} within {seconds} s")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def velocity(bear):
    return bear.vx, bear.vy
