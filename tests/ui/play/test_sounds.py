import pytest

from game.level import PICKUPS, POWERS, TILES, Effect, Tile, make_level
from game.rules import World, events
from game.ui.audio import has_sound
from game.ui.play.sounds import NAMES, sounds_of

WORLD = World(make_level({}))


def broken(tile, combo=1):
    return events.TileBroken(0, 0, (0, 0), tile, 0, 1, combo)


def names(event, world=WORLD):
    return [name for name, _ in sounds_of(event, world)]


@pytest.mark.parametrize(
    "event",
    [
        events.Won(0, 0),
        events.Served(0, 0, 0, 0),
        events.PickupTaken(0, 0, Effect("brand-new", "")),
        events.TileHit(0, 0, (0, 0), Tile("brand-new", "n", ""), 0),
        *(events.PickupTaken(0, 0, pickup) for pickup in PICKUPS.values()),
        *(broken(tile) for tile in TILES.values() if tile.hits),
        *(events.TileHit(0, 0, (0, 0), tile, 0) for tile in TILES.values() if not tile.prize),
    ],
)
def test_every_tile_and_pickup_has_a_sound_even_a_new_one(event):
    assert names(event)
    assert all(map(has_sound, [*names(event), *NAMES.values()]))


def test_a_zones_note_rises_with_its_slope():
    zones = [{"slope": slope} for slope in (-2, -1, -0.5, 0, 0.5, 1, 2)]
    world = World(make_level({"mushroom": {"zones": zones}}))
    pitches = [next(sounds_of(events.Caught(0, 0, 0, zone), world))[1] for zone in range(7)]
    assert pitches == sorted(set(pitches))


@pytest.mark.parametrize("power", POWERS)
def test_a_power_is_heard_as_the_bear_leaves(power):
    world = World(make_level({"mushroom": {"zones": [{"slope": 1, "powers": [power]}] * 2}}))
    zone, own = names(events.Caught(0, 0, 0, 0), world)
    assert has_sound(zone) and has_sound(own)


def test_a_combo_climbs_the_scale_and_stays_at_the_top():
    notes = [names(broken(TILES["leaf"], combo)) for combo in (1, 2, 3, 8, 50)]
    assert notes == [["prize-0"], ["prize-1"], ["prize-2"], ["prize-7"], ["prize-7"]]
