"""The four zones of the cap, at every boundary."""

from fractions import Fraction
from math import inf, nextafter
from random import Random

import pytest

from game.physics import Box, rebound, zone_at

CAP = Box(left=100, bottom=20, width=160, height=40)  # its quarters meet at 140, 180 and 220


def just_below(x):
    return nextafter(x, -inf)


# fmt: off
ZONES = [
    # bear's centre x   zone   vx     where
    (60,                0,     -360,  "overhanging the left"),
    (100,               0,     -360,  "on the left edge"),
    (120,               0,     -360,  "middle of the first quarter"),
    (just_below(140),   0,     -360,  "last of the first quarter"),
    (140,               1,     -180,  "first of the second quarter"),
    (160,               1,     -180,  "middle of the second quarter"),
    (just_below(180),   1,     -180,  "last of the second quarter"),
    (180,               2,     +180,  "dead centre"),
    (200,               2,     +180,  "middle of the third quarter"),
    (just_below(220),   2,     +180,  "last of the third quarter"),
    (220,               3,     +360,  "first of the fourth quarter"),
    (240,               3,     +360,  "middle of the fourth quarter"),
    (260,               3,     +360,  "on the right edge"),
    (300,               3,     +360,  "overhanging the right"),
]
# fmt: on


@pytest.mark.parametrize(("x", "zone", "vx", "where"), ZONES, ids=[row[-1] for row in ZONES])
def test_the_quarter_picks_the_shot(x, zone, vx, where, record_property):
    record_property("          bear's x  zone    vx  where", f"{x:18} {zone:5} {vx:+5}  {where:28}")
    assert zone_at(x, CAP) == zone
    assert rebound(x, CAP, 360) == (vx, 360)


def test_any_cap_agrees_with_counting_the_seams_passed_in_exact_fractions():
    random = Random(1)
    for _ in range(2000):
        cap = Box(random.randint(-50, 900), 30, random.randint(1, 60), 40)
        x = cap.left + random.randint(-20, 4 * cap.width + 20) / 4  # often exactly on a seam
        speed = random.uniform(30, 3000)

        seams = [cap.left + Fraction(cap.width * quarter, 4) for quarter in (1, 2, 3)]
        passed = sum(Fraction(x) >= seam for seam in seams)

        assert rebound(x, cap, speed) == ([-speed, -speed / 2, speed / 2, speed][passed], speed)


@pytest.mark.parametrize("count", range(2, 9))
def test_any_slopes_share_the_cap_equally(count):
    slopes, cap = [zone - 2.5 for zone in range(count)], Box(100, 20, 40 * count, 40)
    for zone in range(count):
        for x in (100 + 40 * zone, 139.99 + 40 * zone):
            assert rebound(x, cap, 100, slopes) == (100 * slopes[zone], 100)
