"""An expedition's levels. Each depends only on the seed and its depth, and is proven winnable."""

from functools import partial
from itertools import count
from typing import Any

from game.generate import pictures
from game.generate.dice import Dice
from game.generate.families import EDGE, FAMILIES, HARD, SHADES, Family, picture
from game.generate.figures import Sketch
from game.level import PICKUPS, THEMES, TILES, make_level
from game.solver import first_win
from game.solver.background import Task

LEVELS_A_THEME = 3
OWL_DEPTH = LEVELS_A_THEME * len(THEMES)  # the last night level is a duel with the owl
LEVELS_A_SIZE = 3
LARGEST_SIZE = 4
FIRST_SPEED = 400  # px/s
SPEED_STEP = 4  # px/s more at each depth
TOP_SPEED = 520  # px/s, so that a run is ended by its stock of catches, and not by reflexes
GRAVITY_BOOST = 1.4  # of the speed, so that a flight under gravity takes about as long
GRAVITY_RISE = 700  # px that a shot would climb under gravity, which is just past the ceiling
OWLS_FROM = 8  # depth
OWL_CHANCE = 0.4
OWLS_ROW = 9  # under a map that reaches this row, an owl would fly too close to the mushroom
DUELLING_OWL = {"y": 540, "hits": 20}
OWL_SPEEDS = range(110, 180, 10)  # px/s
GIFT_CHANCE = 0.5
PROOF_TICKS = 400_000  # for one layout; then another is drawn
LOWEST_PAR = 4
HIGHEST_FIRST_PAR = 10  # at depth 1, so that a run starts briskly
HIGHEST_PAR = 20  # at the smallest size
PAR_A_SIZE = 6  # more at each size above

PICTURE_HINT = "The counts show what each quarter takes. Hives take their neighbours too."
DUEL_HINT = "The owl has been taking the honey! Hit it until it lets go."
ADJECTIVES = dict(zip(THEMES, ("Mossy", "Sunny", "Rusty", "Frosty", "Moonlit"), strict=True))
# Gifts hold only mild help. A heart would undo a lost life, and a cub would use up catches.
GIFTS = [name for name, gift in PICKUPS.items() if gift.cap_scale > 1 or gift.net or gift.pace < 1]
GIFT_TILE = next(name for name, tile in TILES.items() if tile.drop)


def expedition_level(seed: object, depth: int) -> dict[str, Any]:
    """The keys of a level. The solver has won it in `par` catches with the plain mushroom."""
    size = min((depth - 1) // LEVELS_A_SIZE, LARGEST_SIZE)
    highest = HIGHEST_FIRST_PAR if depth == 1 else HIGHEST_PAR + PAR_A_SIZE * size
    for attempt in count():
        dice = Dice("expedition", seed, depth, attempt)
        keys = _draw(dice, family_at(seed, depth), depth, size)
        par = first_win(make_level(keys), within=highest, ticks=PROOF_TICKS).catches
        if par and LOWEST_PAR <= par <= highest:
            break
    return keys | {"par": par}


class NextLevel:
    """Generates a level in the background, while the one before it is played."""

    def __init__(self) -> None:
        self._work: dict[tuple[str, int], Task[dict[str, Any]]] = {}

    def prepare(self, seed: str, depth: int) -> None:
        if (seed, depth) not in self._work:
            generate = partial(expedition_level, seed, depth)
            self._work = {(seed, depth): Task(generate, if_stopped={})}

    def take(self, seed: str, depth: int) -> dict[str, Any]:
        """If no worker has it ready, making it here is quicker than waiting for one."""
        work = self._work.get((seed, depth))
        return (work and work.result) or expedition_level(seed, depth)


def theme_at(depth: int) -> str:
    return THEMES[(depth - 1) // LEVELS_A_THEME % len(THEMES)]


def is_duel(depth: int) -> bool:
    return depth % OWL_DEPTH == 0


def family_at(seed: object, depth: int) -> Family:
    """Pictures take turns with the families, so no layout comes twice on the way to the owl."""
    lap, place = divmod(depth - 1, OWL_DEPTH)
    if place % 2:
        return Dice("families", seed, lap).shuffled(FAMILIES)[place // 2]
    theme = theme_at(depth)
    sheet = pictures.DUELS if is_duel(depth) else pictures.BY_THEME[theme]
    deck = Dice("pictures", seed, theme).shuffled(pictures.pictures_in(sheet).items())
    name, rows = deck[(2 * lap + place // 2) % len(deck)]
    return Family(partial(picture, rows), (name,), DUEL_HINT if is_duel(depth) else PICTURE_HINT)


def _draw(dice: Dice, family: Family, depth: int, size: int) -> dict[str, Any]:
    theme = theme_at(depth)
    speed = min(FIRST_SPEED + SPEED_STEP * (depth - 1), TOP_SPEED)
    adjective = "The owl's" if is_duel(depth) else ADJECTIVES[theme]
    keys: dict[str, Any] = {
        "name": f"{adjective} {dice.choice(family.nouns)}",
        "hint": family.hint,
        "theme": theme,
        "speed": speed,
        "bears_collide": False,  # so that a twin never knocks the bear away from the player
        "cell": 40,
    }
    if family.gravity:
        keys["speed"] = round(speed * GRAVITY_BOOST)
        keys["gravity"] = keys["speed"] ** 2 // (2 * GRAVITY_RISE)
    sketch = family.draw(dice, size)
    has_room_below = all(row < OWLS_ROW for row, _ in sketch)
    if is_duel(depth):
        keys["owl"] = DUELLING_OWL | {"speed": dice.choice(OWL_SPEEDS)}
    elif depth >= OWLS_FROM and has_room_below and dice.chance(OWL_CHANCE):
        keys["owl"] = {}
    if dice.chance(GIFT_CHANCE):
        sketch[dice.choice([place for place in sketch if sketch[place] in SHADES + "laf"])] = "G"
        keys["legend"] = {"G": {"tile": GIFT_TILE, "drop": dice.choice(GIFTS)}}
    return keys | {"map": _paint(sketch, dice, size)}


def _paint(sketch: Sketch, dice: Dice, size: int) -> list[str]:
    """The map's rows, with a prize chosen for each shade."""
    prizes = "".join(dice.shuffled("laf"))
    palette = str.maketrans(SHADES + HARD, prizes + ("h" if size else prizes[0]))
    return [
        "".join(sketch.get((row, x), ".") for x in range(-EDGE, EDGE + 1)).translate(palette)
        for row in range(1 + max(row for row, _ in sketch))
    ]
