"""The kinds of tile and pickup. A new kind is one row here, one picture and one test."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tile:
    name: str
    character: str
    about: str
    points: int = 0
    hits: int = 1  # to break it; 0 for never
    prize: bool = True
    bounces: bool = True
    round: bool = False
    bursts: bool = False  # hits its eight neighbours as it breaks
    needs_big_bear: bool = False
    drop: str | None = None  # a pickup's name, or SURPRISE


@dataclass(frozen=True, slots=True)
class Pickup:
    name: str
    about: str
    seconds: float = 0  # until it wears off; 0 for one that doesn't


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
        Pickup("wide", "A wider mushroom.", 20),
        Pickup("narrow", "A narrower mushroom. Dodge it!", 10),
        Pickup("sticky", "The bear waits until you serve.", 15),
        Pickup("slow", "Bears fly slowly.", 10),
        Pickup("cub", "A little bear that fits small gaps."),
        Pickup("big", "A big bear that breaks logs.", 20),
        Pickup("rocket", "Bears fly through prizes.", 8),
        Pickup("net", "One free bounce off the floor."),
        Pickup("heart", "An extra life."),
    )
}
