"""check_intersect: shrink both boxes, then look for shared area."""

from itertools import product
from random import Random

import pytest

from game.physics import Box, check_intersect

SQUARE = Box(left=0, bottom=0, width=40, height=40)

# fmt: off
AGAINST_THE_SQUARE = [
    # the other box             overlap  meets?  how
    (Box(0, 0, 40, 40),         0,       True,   "equal"),
    (Box(0, 0, 40, 40),         5,       True,   "equal and shrunk"),
    (Box(15, 15, 10, 10),       0,       True,   "inside it"),
    (Box(-30, -30, 100, 100),   5,       True,   "around it"),
    (Box(-30, 10, 100, 20),     5,       True,   "across it with no corner inside"),
    (Box(100, 100, 40, 40),     0,       False,  "far away"),

    (Box(40, 0, 40, 40),        0,       False,  "touching its right"),
    (Box(-40, 0, 40, 40),       0,       False,  "touching its left"),
    (Box(0, 40, 40, 40),        0,       False,  "touching its top"),
    (Box(0, -40, 40, 40),       0,       False,  "touching its bottom"),
    (Box(40, 40, 40, 40),       0,       False,  "touching a corner"),
    (Box(39.9, 39.9, 40, 40),   0,       True,   "just past a corner"),

    (Box(30, 0, 160, 40),       5,       False,  "10 px into its right"),
    (Box(29.9, 0, 160, 40),     5,       True,   "10.1 px into its right"),
    (Box(-150, 0, 160, 40),     5,       False,  "10 px into its left"),
    (Box(-149.9, 0, 160, 40),   5,       True,   "10.1 px into its left"),
    (Box(0, 30, 160, 20),       5,       False,  "10 px into its top"),
    (Box(0, 29.9, 160, 20),     5,       True,   "10.1 px into its top"),
    (Box(0, -10, 160, 20),      5,       False,  "10 px into its bottom"),
    (Box(0, -9.9, 160, 20),     5,       True,   "10.1 px into its bottom"),

    (Box(15, 0, 10, 40),        5,       False,  "shrunk to no width"),
    (Box(0, 15, 40, 10),        5,       False,  "shrunk to no height"),
    (Box(16, 16, 8, 8),         5,       False,  "shrunk inside out"),
    (Box(15, 15, 10.1, 10.1),   5,       True,   "shrunk to almost nothing"),
]
# fmt: on


@pytest.mark.parametrize(
    ("other", "overlap", "meets", "how"),
    AGAINST_THE_SQUARE,
    ids=[row[-1] for row in AGAINST_THE_SQUARE],
)
def test_boxes_meet_when_they_share_area_either_way_round(
    other, overlap, meets, how, record_property
):
    row = f"{tuple(other)!s:22} {overlap:7}  {meets!s:6}  {how:32}"
    record_property("the other box          overlap  meets?  how", row)
    assert check_intersect(SQUARE, other, overlap) is meets
    assert check_intersect(other, SQUARE, overlap) is meets


def test_a_wide_box_is_not_taken_for_a_tall_one():
    paddle, ball = Box(0, 0, 160, 20), Box(50, 50, 20, 20)
    assert not check_intersect(paddle, ball)
    assert not check_intersect(ball, paddle)


def test_any_boxes_agree_with_listing_their_pixels():
    def pixels(box, overlap):
        columns = range(box.left + overlap, box.left + box.width - overlap)
        rows = range(box.bottom + overlap, box.bottom + box.height - overlap)
        return set(product(columns, rows))

    random = Random(1)
    for _ in range(3000):
        a, b = (
            Box(*random.choices(range(-4, 5), k=2), *random.choices(range(12), k=2)) for _ in "ab"
        )
        overlap = random.randint(0, 2)
        assert check_intersect(a, b, overlap) == bool(pixels(a, overlap) & pixels(b, overlap))
