"""Which sound goes with which event. A tile, pickup or power has its own if one has its name."""

from collections.abc import Iterator

from game.rules import World, events
from game.ui.audio import has_sound

HIGHEST_NOTE = 7  # of the combo's scale: prize-0 to prize-7
SCALE = (-12, -10, -7, -5, -3, 0, 2, 5, 7, 9, 12)  # semitones, for the slopes from -2 to 2
NAMES: dict[type[events.Event], str] = {
    events.EdgeHit: "edge",
    events.Bumped: "bump",
    events.OwlHit: "owl",
    events.NetUsed: "boing",
    events.Sprang: "boing",
    events.Landed: "edge",
    events.FreeCatch: "bonus",
    events.Gust: "gust",
    events.BlownHome: "gust",
    events.BearLost: "lost",
    events.TileCracked: "crack",
    events.Ripened: "ripen",
    events.FruitCaught: "fruit",
    events.PickupEnded: "wear-off",
    events.Lost: "lose",
}


def sounds_of(event: events.Event, world: World) -> Iterator[tuple[str, float]]:
    """Each with its pitch."""
    match event:
        case events.Caught(zone=zone) | events.Served(zone=zone):
            note = SCALE[len(SCALE) // 2 + round(2.5 * world.mushroom.slopes[zone])]
            yield ("zone", 2 ** (note / 12)) if isinstance(event, events.Caught) else ("serve", 1)
            for power in world.mushroom.powers[zone]:
                yield _own_or(f"power-{power.name}", "pickup"), 1
        case events.PickupTaken(pickup=pickup):
            yield _own_or(f"pickup-{pickup.name}", "pickup"), 1
        case events.TileHit(tile=tile):
            yield _own_or(tile.name, "edge"), 1
        case events.TileBroken(tile=tile, combo=combo):
            yield f"prize-{min(combo - 1, HIGHEST_NOTE)}" if tile.prize else "crack", 1
            if tile.bursts or tile.drop:
                yield "swarm" if tile.bursts else "drop", 1
        case events.OwlHurt(hits_left=hits_left, combo=combo):
            yield "owl-hurt" if hits_left else "owl-beaten", 1
            yield f"prize-{min(combo - 1, HIGHEST_NOTE)}", 1
        case events.Won():
            yield from (("last-prize", 1), ("win", 1))
        case _ if type(event) in NAMES:
            yield NAMES[type(event)], 1


def _own_or(name: str, general: str) -> str:
    return name if has_sound(name) else general
