"""Prizes that no bear can ever take.

Every guess here favours the bear: it goes wherever it fits, whatever its slope; toadstools are
not in its way; and a gift holds whatever it needs. So a prize that is still out of reach really is.
In a level with a habit that this file doesn't know, no prize is said to be out of reach.
"""

from collections import Counter
from dataclasses import dataclass, fields, replace
from itertools import product
from math import ceil, inf

from game.level import PICKUPS, POWERS, Effect, Level, Tile
from game.level.kinds import SURPRISE
from game.level.layout import OWL, characters, lay_out, owl_height, owl_hits
from game.level.placing import starts
from game.physics import Cell
from game.physics.arena import OWL_RADIUS
from game.physics.cap import CAP_TOP
from game.physics.sweeps import EPSILON
from game.rules.bear import cub_radius, grown_radius
from game.rules.tuning import BIG_RADIUS

# The fields of Tile and Effect that this file allows for. Add a new one only once it does.
KNOWN_HABITS = {
    *("name", "character", "about", "colour", "points", "extra_points", "luck", "lives"),
    *("hits", "prize", "bounces", "round", "bursts", "needs_big_bear", "drop", "surprise"),
    *("seconds", "next_shot", "net", "cap_scale", "sticky", "pace", "grows", "cubs", "heavy"),
    *("pierces", "sweeps", "drills", "bees", "slope_scale", "twins", "springs", "thunder"),
    "echoes",
}


@dataclass(frozen=True)
class Abilities:
    """The best that the level's bears can do between them."""

    radius: float
    breaks_logs: bool
    top: float  # the height that no part of a bear gets above


def out_of_reach(level: Level) -> dict[str, list[Cell]]:
    """The prizes that can't be taken, under the reason why. `OWL` may be among them."""
    reachability = _Reachability(level)
    if reachability.claims_nothing:
        return {}
    abilities, taken = reachability.explore()
    left = [cell for cell in reachability.prizes if cell not in taken]
    across = 2 * abilities.radius
    too_narrow = f"behind a gap too narrow for the smallest bear, {across:g} px across"
    reasons = {}
    # Give the bears one more ability at a time. A prize's reason is the one that reaches it.
    for reason, extra in (
        (f"higher than any bear can rise, which is {abilities.top:.0f} px", {"top": inf}),
        ("behind logs, with no big bear to break them", {"breaks_logs": True}),
        (too_narrow, {"radius": 1.0}),
    ):
        if left:
            abilities = replace(abilities, **extra)
            taken = reachability.breakable(abilities)
            reasons[reason] = [cell for cell in left if cell in taken]
            left = [cell for cell in left if cell not in taken]
    reasons["walled in"] = left
    return {reason: cells for reason, cells in reasons.items() if cells}


def unreachable_prizes(level: Level) -> frozenset[Cell]:
    reachability = _Reachability(level)
    if reachability.claims_nothing:
        return frozenset()
    return frozenset(reachability.prizes) - reachability.explore()[1]


class _Reachability:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.layout = lay_out(level)
        self.prizes = self.layout.prizes + [OWL] * bool(owl_hits(level))
        self.grid = self.layout.grid
        self.starts = starts(level, self.layout)
        zones = level.mushroom.zones if level.mushroom else ()
        self.powers = [POWERS[name] for zone in zones for name in zone.powers]
        signs = set().union(*level.map)
        tiles = [tile for sign, tile in characters(level).items() if sign in signs]
        drops = {tile.drop for tile in tiles}
        pickups = [each for each in PICKUPS.values() if {each.name, SURPRISE} & drops]
        is_all_open = not level.gravity and len(self.layout.prizes) == len(self.layout.tiles)
        kinds: list[Tile | Effect] = [*tiles, *pickups, *self.powers]
        self.claims_nothing = is_all_open or any(map(_has_unknown_habit, kinds))

    def explore(self) -> tuple[Abilities, set[Cell]]:
        """The bears' best abilities, and the tiles that they can break.

        Those tiles drop pickups, which put more tiles in reach, so it repeats until that stops.
        """
        abilities, drops = None, set[str | None]()
        while (better := self._abilities(drops)) != abilities:
            abilities, taken = better, self.breakable(better)
            drops = {self.layout.tiles[cell].drop for cell in taken - {OWL}}
        return better, taken

    def _abilities(self, drops: set[str | None]) -> Abilities:
        level = self.level
        effects = self.powers + [
            pickup
            for pickup in PICKUPS.values()
            if level.mushroom and (pickup.name in drops or (SURPRISE in drops and pickup.surprise))
        ]
        cub, big = any(effect.cubs for effect in effects), any(effect.grows for effect in effects)
        radii = [spec.radius for spec in level.bears] + [cub_radius(level)] * cub
        largest = grown_radius(max(radii)) if big else max(radii)
        if level.mushroom:
            radii.append(self.layout.headroom / 2)  # a bear too big to be served is made to fit

        # Bounces off squares never turn sideways speed into height. Round things and bears can.
        bumps = level.bears_collide and (cub or len(self.starts) > 1)
        relaunched = any(effect.twins or effect.springs for effect in effects)
        top = inf
        plain_owl = level.owl and not level.owl.hits
        if level.gravity and not (bumps or relaunched or plain_owl or self.grid.round_cells):
            launches = [(start.y, start.vy) for start in self.starts]
            launches += [(CAP_TOP + largest, level.speed)] if level.mushroom else []
            top = largest + max(y + vy**2 / (2 * level.gravity) for y, vy in launches)
            if level.owl and owl_height(level.owl, self.layout) - OWL_RADIUS <= top:
                top = inf
        breaks_logs = largest >= BIG_RADIUS or any(effect.heavy for effect in effects)
        return Abilities(min(radii), breaks_logs, top)

    def breakable(self, abilities: Abilities) -> set[Cell]:
        """The tiles that a bear can break, or have a hive break."""
        tiles, covered = self.layout.tiles, self.flood_fill(abilities)
        walls = {cell for cell, tile in tiles.items() if _is_wall(tile, abilities)}

        def touches(row: int, column: int) -> bool:
            return any(
                (row + down, column + across) in covered
                and not walls >= {(row + down, column), (row, column + across)}
                for down, across in product((0, 1, -1), repeat=2)
            )

        taken = {
            cell
            for cell, tile in tiles.items()
            if tile.hits and cell not in walls and touches(*cell)
            if self.grid.centre(cell)[1] - self.level.cell / 2 <= abilities.top + EPSILON
        }
        hives, hits = [cell for cell in taken if tiles[cell].bursts], Counter[Cell]()
        if OWL in self.prizes and (hives or self._meets_owl(covered, abilities)):
            taken.add(OWL)
        # Some powers hit prizes through walls, so no wall is claimed to stop them.
        if any(
            power.thunder
            or power.echoes
            or (taken and (power.bursts or power.sweeps or power.drills or power.bees))
            for power in self.powers
        ):
            return taken | set(self.prizes)
        heavy = any(power.heavy for power in self.powers)
        for row, column in hives:
            for cell in product(range(row - 1, row + 2), range(column - 1, column + 2)):
                if cell not in taken and cell in tiles and tiles[cell].prize:
                    hits[cell] += 1
                    if heavy or hits[cell] >= tiles[cell].hits:
                        taken.add(cell)
                        hives += [cell] * tiles[cell].bursts
        return taken

    def _meets_owl(self, covered: set[Cell], abilities: Abilities) -> bool:
        """The owl crosses the whole field, so a bear only has to get to its height."""
        assert self.level.owl
        y = owl_height(self.level.owl, self.layout)
        lowest_row = self.grid.cell_at(0, y - OWL_RADIUS)[0]
        highest_row = self.grid.cell_at(0, y + OWL_RADIUS)[0]
        # A bear can poke into the row beside those that it covers.
        is_open = any(highest_row - 1 <= row <= lowest_row + 1 for row, _ in covered)
        return is_open and y - OWL_RADIUS <= abilities.top

    def flood_fill(self, abilities: Abilities) -> set[Cell]:
        """The cells that a bear can cover. It needs a free block of whole cells to stand in."""
        level, grid, radius = self.level, self.grid, abilities.radius - EPSILON
        side = ceil(2 * radius / level.cell)
        # The cells go on beyond the map. Leave out blocks with too little inside the field.
        columns = range(
            grid.cell_at(2 * radius, 0)[1] - side + 1,
            grid.cell_at(level.field.width - 2 * radius, 0)[1] + 1,
        )
        if level.field.width < (side + 2) * level.cell:
            columns = range(columns.start - 1, columns.stop + 1)
        lowest = max(grid.cell_at(0, 0)[0], len(grid.rows))
        walls = {cell for cell, tile in self.layout.tiles.items() if _is_wall(tile, abilities)}
        free = set(product(range(lowest + 1), columns)) - _grow_to_squares(
            walls, range(0, -side, -1)
        )

        seeds = {(lowest, column) for column in columns if level.mushroom}
        for _, x, y, _, _ in self.starts:
            if x is not None:
                top, left = grid.cell_at(x - radius, y + radius)
                bottom, right = grid.cell_at(x + radius, y - radius)
                seeds.update(product(range(top, bottom - side + 2), range(left, right - side + 2)))
        blocks = list(seeds & free)
        free -= seeds
        for row, column in blocks:
            for step in (
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            ):
                if step in free:
                    free.remove(step)
                    blocks.append(step)
        return _grow_to_squares(set(blocks), range(side))


def _has_unknown_habit(kind: Tile | Effect) -> bool:
    new_fields = (field for field in fields(kind) if field.name not in KNOWN_HABITS)
    return any(getattr(kind, field.name) != field.default for field in new_fields)


def _is_wall(tile: Tile, abilities: Abilities) -> bool:
    return not abilities.breaks_logs if tile.needs_big_bear else not (tile.hits or tile.round)


def _grow_to_squares(cells: set[Cell], offsets: range) -> set[Cell]:
    """Each cell, grown into a square."""
    wide = {(row, column + offset) for row, column in cells for offset in offsets}
    return {(row + offset, column) for row, column in wide for offset in offsets}
