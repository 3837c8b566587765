"""The level file, key by key: the one source of messages, the schema and the editor's help."""

import re
from typing import Annotated, Any

from PIL import ImageColor
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)

from game.level.kinds import EMPTY, PICKUPS, POWERS, SURPRISE, TILES
from game.physics.zones import SLOPES

FORMAT = 1
MOST_BEARS = 1000
LARGEST_RADIUS = 120
MOST_POWERS = 6  # on one zone
WIDEST_SLOPE = 2
MOST_CELLS = 4000 // 12  # along a side of the largest field
THEMES = ("forest", "meadow", "autumn", "snow", "night")
RANDOM = "random"


class WrongWord(ValueError):
    """A word that is not one of the known ones."""

    def __init__(self, wanted: str, known: tuple[str, ...]) -> None:
        super().__init__(wanted)
        self.known = known


def _keyword(*known: str) -> tuple[BeforeValidator, WithJsonSchema]:
    def check(value: object) -> str:
        if isinstance(value, str) and value.strip().lower() in known:
            return value.strip().lower()
        raise WrongWord("must be one of " + ", ".join(known), known)

    return BeforeValidator(check), WithJsonSchema({"type": "string", "enum": list(known)})


def _colour(value: str) -> str:
    value = value.lower()
    if (
        value == RANDOM
        or value in ImageColor.colormap
        or re.fullmatch("#([0-9a-f]{3}){1,2}", value)
    ):
        return value
    raise WrongWord('must be a colour name, "#rrggbb" or "random"', (RANDOM, *ImageColor.colormap))


def _character(value: str) -> str:
    if len(value) != 1 or value in EMPTY or not value.isprintable():
        raise ValueError("must be a single character, other than a dot or a space")
    return value


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _number(default: float | None, low: float, high: float, description: str) -> Any:
    return Field(default, ge=low, le=high, strict=True, description=description)


def _text(description: str, longest: int) -> Any:
    return Field("", max_length=longest, description=description)


_WHOLE = BeforeValidator(_whole)
Theme = Annotated[str, *_keyword(*THEMES)]
Floor = Annotated[str, *_keyword("open", "solid")]
TileName = Annotated[str, *_keyword(*TILES)]
Drop = Annotated[str, *_keyword(*PICKUPS, SURPRISE)]
Power = Annotated[str, *_keyword(*POWERS)]
Colour = Annotated[str, AfterValidator(_colour)]
Character = Annotated[str, AfterValidator(_character)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class FieldSize(Part):
    """The playing field, in pixels. It is scaled to fit the window."""

    width: float = _number(960, 200, 4000, "The field's width.")
    height: float = _number(720, 200, 4000, "The field's height.")


class Zone(Part):
    """One part of the cap, and the shot that it gives."""

    slope: float = Field(
        ge=-WIDEST_SLOPE,
        le=WIDEST_SLOPE,
        strict=True,
        description="The shot's sideways speed over its upward speed. Below 0 is to the left.",
    )
    powers: tuple[Power, ...] = Field(
        (), max_length=MOST_POWERS, description="Each lasts for the flight from this zone."
    )


class Mushroom(Part):
    """The mushroom that the player moves."""

    width: float = _number(160, 40, 4000, "The cap's width.")
    zones: tuple[Zone, ...] = Field(
        tuple(Zone(slope=slope) for slope in SLOPES),
        min_length=2,
        max_length=8,
        description="From 2 to 8 equal parts of the cap, from the left.",
    )


class BearSpec(Part):
    """A bear. With x and y it starts in flight; without, it waits to be served."""

    radius: float = _number(22, 6, LARGEST_RADIUS, "Half its width. From 30 it breaks logs.")
    mass: float | None = _number(None, 0.001, 1000, "By default, (radius / 22) squared.")
    colour: Colour = Field("#c98a4b", description='A colour name, "#rrggbb" or "random".')
    x: float | None = _number(None, 0, 4000, "Its centre, from the left edge.")
    y: float | None = _number(None, 0, 4000, "Its centre, up from the bottom edge.")
    vx: float | None = _number(None, -3000, 3000, "Speed to the right, in pixels a second.")
    vy: float | None = _number(None, -3000, 3000, "Speed upwards, in pixels a second.")
    count: Annotated[int, _WHOLE] = _number(
        1, 1, MOST_BEARS, "Above 1, scatters that many in flight, each its own way."
    )


class LegendEntry(Part):
    """A tile with some of its habits changed."""

    tile: TileName = Field(description="The kind of tile that it looks and acts like.")
    hits: Annotated[int | None, _WHOLE] = _number(None, 1, 99, "Hits to break it.")
    points: Annotated[int | None, _WHOLE] = _number(None, 0, 10_000, "What it is worth.")
    drop: Drop | None = Field(None, description="The pickup that it drops as it breaks.")
    colour: Colour | None = Field(None, description='A tint: a colour name, "#rrggbb" or "random".')


class Owl(Part):
    """An owl that patrols from side to side, and knocks the bear off course."""

    y: float | None = _number(None, 0, 4000, "Its height; by default, midway under the map.")
    speed: float = _number(120, 20, 1000, "How fast it flies, in pixels a second.")
    hits: Annotated[int | None, _WHOLE] = _number(
        None, 1, 99, "Makes the owl a prize that takes this many hits."
    )


class Level(Part):
    """A Bear Bounce level. Every key is optional."""

    schema_file: str | None = Field(
        None, alias="$schema", description="The JSON Schema, for completion in a text editor."
    )
    format: Annotated[int, _WHOLE] = _number(FORMAT, 1, FORMAT, "The version of the file format.")
    name: str = _text("Shown to the player; by default, the file's name.", 300)
    author: str = _text("Who made it.", 300)
    hint: str = _text("One line of advice, shown before the serve.", 1000)
    theme: Theme = Field("forest", description="The backdrop and music.")
    field: FieldSize = Field(FieldSize(), description="The playing field's size, in pixels.")
    speed: float = _number(360, 30, 3000, "A shot's upward speed, in pixels a second.")
    gravity: float = _number(0, 0, 5000, "Downward pull, in pixels a second squared.")
    damping: float = _number(1, 0, 1, "Vertical speed kept off the ceiling and a solid floor.")
    restitution: float = _number(1, 0, 1, "How bears bounce off each other: 1 elastic, 0 dead.")
    bears_collide: bool = Field(
        True, strict=True, description="If false, bears pass through each other."
    )
    floor: Floor = Field("open", description="A bear is lost through an open floor.")
    lives: Annotated[int, _WHOLE] = _number(3, 1, 99, "Losing the last bear costs one.")
    mushroom: Mushroom | None = Field(Mushroom(), description="The mushroom, or null for none.")
    bears: tuple[BearSpec, ...] = Field(
        (BearSpec(),), max_length=MOST_BEARS, description="The bears: 1,000 at most."
    )
    owl: Owl | None = Field(None, description="A patrolling owl; {} gives a plain one.")
    par: Annotated[int | None, _WHOLE] = _number(None, 0, 100_000, "Catches for the third star.")
    shots: Annotated[int | None, _WHOLE] = _number(
        None, 1, 10, "Makes it a puzzle: take every prize in this many shots."
    )
    seed: Annotated[int, _WHOLE] = _number(0, 0, 2**32 - 1, "Picks gifts, gusts and scattering.")
    cell: float = _number(48, 12, 200, "A tile's side, in pixels.")
    legend: dict[Character, LegendEntry] = Field({}, description="Your own map characters.")
    map: tuple[str, ...] = Field(
        (),
        max_length=MOST_CELLS,
        description="Rows of tiles, top first, hung from the ceiling and centred: "
        + ", ".join(f"{tile.character} {tile.name}" for tile in TILES.values())
        + ". A dot or a space is empty.",
    )

    @field_validator("map")
    @classmethod
    def _tidy_map(cls, rows: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        """Spell every map one way: dots for spaces, small letters, rows of one length."""
        legend = info.data.get("legend", {})
        spelling = {" ": "."} | {
            tile.character.upper(): tile.character
            for tile in TILES.values()
            if tile.character.upper() not in legend
        }
        table = str.maketrans(spelling)
        # Rows too long for the field are refused later, by number; they don't stretch the rest.
        fit = info.data.get("field", FieldSize()).width // info.data.get("cell", 1)
        width = max((len(row) for row in rows if len(row) <= fit), default=0)
        return tuple(row.translate(table).ljust(width, ".") for row in rows)
