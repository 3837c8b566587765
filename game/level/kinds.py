"""The kinds of tile, pickup and power. A new kind is one row here, one picture, and its rule.

The rules read the fields of a row, and never its name.
"""

from dataclasses import KW_ONLY, dataclass
from math import inf


@dataclass(frozen=True, slots=True)
class Tile:
    name: str
    character: str
    about: str
    points: int = 0
    hits: int = 1  # that break it; 0 if it never breaks
    prize: bool = True
    bounces: bool = True
    round: bool = False
    bursts: bool = False  # hits its eight neighbours as it breaks
    needs_big_bear: bool = False
    drop: str | None = None  # a pickup's name, or SURPRISE
    colour: str | None = None  # a tint, from a level's legend


@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    """A pickup, which lasts for its `seconds`, or a zone's power, which lasts for one flight."""

    name: str
    about: str
    seconds: float = 0  # until it wears off; 0 for one that doesn't
    _: KW_ONLY
    surprise: bool = False  # any gift may hold it. Adding one changes what existing gifts hold
    next_shot: bool = False  # it waits on the cap, so that no flight changes after it was shown

    # For pickups only
    lives: int = 0
    net: bool = False
    cap_scale: float = 1
    sticky: bool = False
    pace: float = 1  # how fast time passes for the bears. Their paths keep the same shape
    grows: bool = False
    cubs: int = 0

    # For either. Where a bear has several effects, counts add up and scales multiply.
    pierces: float = 0  # prizes flown through
    bursts: int = 0  # strikes that also hit the eight neighbours
    sweeps: int = 0  # cells to each side that the first strike also hits
    drills: int = 0  # cells above it that every strike also hits
    bees: int = 0  # of the nearest prizes that the first strike also hits
    heavy: bool = False  # flies through honeypots, breaks logs, and its every hit breaks a prize
    extra_points: int = 0  # a prize scores its points this many more times

    # For powers only
    slope_scale: float = 1
    twins: int = 0
    springs: int = 0  # times that a flight with few prizes bounces back up, short of the cap
    thunder: int = 0  # prizes hit when the bear first touches the ceiling
    echoes: int = 0  # bounces off a side wall that also hit the nearest prize
    luck: float = 0  # each prize of a flight adds this. At 1, the catch that ends it is free


SURPRISE = "surprise"  # a drop that the level's seed chooses
EMPTY = ". "

TILES = {
    tile.name: tile
    for tile in (
        Tile("leaf", "l", "Worth 1.", points=1),
        Tile("acorn", "a", "Worth 2.", points=2),
        Tile("flower", "f", "Worth 3.", points=3),
        Tile("berry", "b", "The bear sails straight through.", points=1, bounces=False),
        Tile("honeypot", "h", "Takes three hits.", points=8, hits=3),
        Tile("beehive", "*", "Bursts, and hits its eight neighbours.", points=4, bursts=True),
        Tile("gift", "?", "Drops a pickup.", points=2, drop=SURPRISE),
        Tile("stone", "#", "Never breaks.", prize=False, hits=0),
        Tile("log", "=", "Breaks only for a big bear.", prize=False, needs_big_bear=True),
        Tile("toadstool", "o", "A round bumper.", prize=False, hits=0, round=True),
    )
}

PICKUPS = {
    pickup.name: pickup
    for pickup in (
        Effect("wide", "A wider mushroom.", 20, cap_scale=1.5, surprise=True),
        Effect("narrow", "A narrower mushroom. Dodge it!", 10, cap_scale=0.65, surprise=True),
        Effect("sticky", "The bear waits until you serve.", 15, sticky=True, surprise=True),
        Effect("slow", "Bears fly slowly.", 10, pace=0.6, next_shot=True, surprise=True),
        Effect("cub", "A little bear that fits small gaps.", cubs=1, next_shot=True, surprise=True),
        Effect(
            "big", "A big bear that breaks logs.", 20, grows=True, next_shot=True, surprise=True
        ),
        Effect(
            "rocket", "Bears fly through prizes.", 8, pierces=inf, next_shot=True, surprise=True
        ),
        Effect("net", "One free bounce off the floor.", net=True, surprise=True),
        Effect("heart", "An extra life.", lives=1, surprise=True),
    )
}

POWERS = {
    power.name: power
    for power in (
        Effect("pierce", "Flies through the first two prizes.", pierces=2),
        Effect("burst", "The first two prizes burst like hives.", bursts=2),
        Effect("split", "A twin flies the other way, and strikes like the bear.", twins=1),
        Effect("heavy", "Smashes through honeypots, and breaks logs.", heavy=True),
        Effect("golden", "Prizes score ten times as much.", extra_points=9),
        Effect("spring", "With under three prizes, it bounces back up once.", springs=1),
        Effect(
            "steep",
            "A steeper shot that drills up from every prize.",
            slope_scale=0.75,
            drills=3,
            pierces=1,
        ),
        Effect("glide", "A wider shot that hits a prize off a wall.", slope_scale=1.5, echoes=1),
        Effect("bees", "The first prize sends three bees to three more.", bees=3),
        Effect("sweep", "The first prize takes seven on each side with it.", sweeps=7),
        Effect("thunder", "Touching the ceiling hits the four nearest prizes.", thunder=4),
        Effect("clover", "Take two prizes, and the next catch is free.", luck=1 / 2),
    )
}
