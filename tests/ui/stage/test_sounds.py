from importlib.resources import files

import pytest

from game.level import PICKUPS, TILES
from game.rules import events
from game.ui.stage.sounds import NAMES, sounds_of


def broken(tile, combo=1):
    return events.TileBroken(0, 0, (0, 0), tile, 0, 1, combo)


@pytest.mark.parametrize(
    "event",
    [
        *(events.Caught(0, 0, 0, zone) for zone in range(4)),
        *(events.PickupTaken(0, 0, pickup) for pickup in PICKUPS),
        *(broken(tile) for tile in TILES.values() if tile.hits),
        *(events.TileHit(0, 0, (0, 0), tile, 0) for tile in TILES.values() if not tile.prize),
    ],
)
def test_every_zone_tile_and_pickup_has_a_sound(event):
    names = [*sounds_of(event), *NAMES.values()]
    assert sounds_of(event)
    assert all((files("game.assets") / "sounds" / f"{name}.wav").is_file() for name in names)


def test_a_combo_climbs_the_scale_and_stays_at_the_top():
    notes = [sounds_of(broken(TILES["leaf"], combo)) for combo in (1, 2, 3, 8, 50)]
    assert notes == [["prize-0"], ["prize-1"], ["prize-2"], ["prize-7"], ["prize-7"]]
