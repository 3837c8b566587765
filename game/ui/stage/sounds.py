"""Which sound goes with which event."""

from game.rules import events

HIGHEST_NOTE = 7  # of the combo's scale: prize-0 to prize-7
NAMES: dict[type[events.Event], str] = {
    events.Served: "serve",
    events.EdgeHit: "edge",
    events.Bumped: "bump",
    events.OwlHit: "owl",
    events.NetUsed: "net",
    events.Gust: "gust",
    events.BlownHome: "gust",
    events.BearLost: "lost",
    events.TileCracked: "crack",
    events.Ripened: "ripen",
    events.FruitCaught: "fruit",
    events.PickupEnded: "wear-off",
    events.Won: "win",
    events.Lost: "lose",
}


def sounds_of(event: events.Event) -> list[str]:
    match event:
        case events.Caught(zone=zone):
            return [f"zone-{zone}"]
        case events.PickupTaken(pickup=pickup):
            return [f"pickup-{pickup}"]
        case events.TileHit(tile=tile):
            return [tile.name]
        case events.TileBroken(tile=tile) if not tile.prize:
            return ["crack"]
        case events.TileBroken(tile=tile, combo=combo):
            note = f"prize-{min(combo - 1, HIGHEST_NOTE)}"
            return [note, "hive"] if tile.bursts else [note, "gift"] if tile.drop else [note]
    return [NAMES[type(event)]] if type(event) in NAMES else []
