"""The edge bounce: when a body meets a side, the ceiling or the floor, and how it comes off."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.physics.body import Body
from game.physics.contacts import Contact, Surface
from game.physics.impulses import bounce
from game.physics.sweeps import EPSILON, time_to_cover


@dataclass(slots=True, kw_only=True)
class Edges:
    width: float
    height: float
    damping: float = 1.0  # the share of its speed that a body keeps off the ceiling or the floor
    solid_floor: bool = False
    net: bool = False  # closes an open floor, with no damping


def bounce_off_edge(body: Body, edge: Contact, edges: Edges, tick: float) -> None:
    """Turn round the speed into the edge. The sides keep all of it."""
    on_floor = edge.surface is Surface.FLOOR
    damps = edge.surface is Surface.CEILING or (on_floor and edges.solid_floor)
    bounce(body, edge.nx, edge.ny, edges.damping if damps else 1.0, tick)

    # Rounding may have left the body just outside the field.
    body.x = min(max(body.x, body.radius), edges.width - body.radius)
    body.y = body.radius if on_floor else min(body.y, edges.height - body.radius)


def edge_contacts(body: Body, extent: float, edges: Edges) -> Iterator[Contact]:
    """When the body will meet each edge that is within `extent` of its centre."""
    x, y, radius = body.x, body.y, body.radius
    if x < extent:
        yield Contact(time_to_cover(x - radius, -body.vx, -body.ax), Surface.SIDE, 1, 0)
    if x + extent > edges.width:
        gap = edges.width - radius - x
        yield Contact(time_to_cover(gap, body.vx, body.ax), Surface.SIDE, -1, 0)
    if y + extent > edges.height:
        gap = edges.height - radius - y
        yield Contact(time_to_cover(gap, body.vy, body.ay), Surface.CEILING, 0, -1)
    if y < extent and (edges.solid_floor or (edges.net and y > radius - EPSILON)):
        yield Contact(time_to_cover(y - radius, -body.vy, -body.ay), Surface.FLOOR, 0, 1)
    elif y < extent:
        yield Contact(time_to_cover(y + radius, -body.vy, -body.ay), Surface.GONE)
