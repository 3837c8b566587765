"""How round bodies fly and bounce. Units are pixels and seconds, and y points up."""

from game.physics.arena import Arena
from game.physics.body import Body, Point
from game.physics.cap import Cap, time_to_land
from game.physics.grid import Cell, Grid
from game.physics.motion import advance
from game.physics.overlap import Box, check_intersect
from game.physics.zones import rebound, zone_at

__all__ = [
    "Arena",
    "Body",
    "Box",
    "Cap",
    "Cell",
    "Grid",
    "Point",
    "advance",
    "check_intersect",
    "rebound",
    "time_to_land",
    "zone_at",
]
