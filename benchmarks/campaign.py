"""uv run python -m benchmarks.campaign [FIRST_SEED]    The campaign's balance, by model players."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, partial
from statistics import mean, median
from typing import NamedTuple

from benchmarks import players
from benchmarks.players import Hand, Mind, Person, any_shot, avoids_prizes, best_shot, never_aims
from game.level import Level
from game.level.model import LegendEntry
from game.modes.attempt import Player
from game.rules import TICK_RATE, World
from game.solver.forecast import Shot
from game.solver.pace import pace
from game.storage import library

SEEDS = 12
GIFT_SEEDS = 60  # a gift's effect on one level is lost in the luck of twelve games
FIRST_SEED = 2000  # the levels were tuned on lower seeds


def person(mind: Mind, hand: Hand, level: Level, seed: int, kind: type[Person] = Person) -> Player:
    """The level's name is in the seed, or a player would make the same slips on every level."""
    return kind(mind, hand, f"{level.name} {seed}")


def standing_still(level: Level, seed: int) -> Player:
    """Two serve each way from the start, and two from each of five other places."""
    place, side = divmod(seed % SEEDS, 2)
    return players.never_moves(level.field.width * place / 7 if place else None, side or -1)


PLAYERS = {
    "takes the best shot shown": partial(person, best_shot, players.MOUSE),
    "the same, with keys": partial(person, best_shot, players.MOUSE, kind=players.WithKeys),
    "never aims": partial(person, never_aims, players.MOUSE),
    "takes any shot": partial(person, any_shot, players.MOUSE),
    "avoids prizes": partial(person, avoids_prizes, players.MOUSE),
    "never moves": standing_still,
    "keyboard novice": partial(person, never_aims, players.NOVICE, kind=players.WithKeys),
}
AIMER, DRIFTER, NOVICE = "takes the best shot shown", "never aims", "keyboard novice"


class Figures(NamedTuple):
    """Means over some games."""

    won: float
    at_par: float
    lost_a_life: float
    stars: float
    score: float
    catches: float
    seconds: float

    @classmethod
    def of(cls, world: World) -> "Figures":
        won = world.status == "won"
        at_par, lost_a_life = won and world.within_par, world.lives_lost > 0
        stars = won * (1 + at_par + (not lost_a_life))
        seconds = world.tick / TICK_RATE
        return cls(won, at_par, lost_a_life, stars, world.score, world.catches, seconds)


def average(figures: Iterable[Figures]) -> Figures:
    return Figures(*map(mean, zip(*figures, strict=True)))


def measure(level: Level, player: str, seeds: range) -> Figures:
    worlds = (players.play(level, PLAYERS[player](level, seed)) for seed in seeds)
    return average(map(Figures.of, worlds))


def counts_shown(level: Level, seeds: range) -> tuple[float, float]:
    """The mean of the highest count and of the lowest, over the landings of a player who aims."""
    landings = defaultdict(list)

    def watching(shot: Shot) -> float:
        landings[seed, world.tick].append(len(shot.taken))
        return best_shot(shot)

    for seed in seeds:
        world, player = World(level), person(watching, players.MOUSE, level, seed)
        while world.status == "playing" and world.within_par:
            world.step(player(world))
    choices = [counts for counts in landings.values() if len(counts) > 1]
    return mean(map(max, choices)), mean(map(min, choices))


def without_gifts(level: Level) -> Level:
    """Each gift becomes an acorn, which is worth the same but holds nothing."""
    acorn = LegendEntry(tile="acorn")
    legend = {sign: acorn if entry.drop else entry for sign, entry in level.legend.items()}
    return level.model_copy(update={"legend": legend})


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'| --- ' * len(headings)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def main(seeds: range) -> None:
    chapters = {pack.name: [entry.load() for entry in pack.entries] for pack in library.chapters()}
    levels = {level.name: level for chapter in chapters.values() for level in chapter}

    @cache
    def on_level(name: str, player: str) -> Figures:
        return measure(levels[name], player, seeds)

    def over(some: Iterable[Level], player: str) -> Figures:
        return average(on_level(level.name, player) for level in some)

    def player_row(player: str) -> list[str]:
        figures = over(levels.values(), player)
        score = figures.score / over(levels.values(), DRIFTER).score
        shares = f"{figures.won:.1%}", f"{figures.at_par:.1%}"
        return [player, *shares, f"{figures.stars * len(levels):.0f}", f"{score:.2f}×"]

    def chapter_row(name: str) -> list[str]:
        hardest = min(on_level(level.name, NOVICE).won for level in chapters[name])
        novice, aimer = over(chapters[name], NOVICE), over(chapters[name], AIMER)
        return [name, *(f"{share:.0%}" for share in (novice.won, hardest, aimer.lost_a_life))]

    def level_row(level: Level) -> list[object]:
        aimer, drifter, novice = (on_level(level.name, each) for each in (AIMER, DRIFTER, NOVICE))
        shares = (f"{share:.0%}" for share in (aimer.at_par, drifter.at_par, novice.won))
        counts = (f"{count:.1f}" for count in counts_shown(level, seeds[:4]))
        return [level.name, level.par, *counts, *shares]

    def gift_row(level: Level) -> list[str]:
        plain, many = without_gifts(level), range(seeds.start, seeds.start + GIFT_SEEDS)
        aimer, novice = measure(level, AIMER, many), measure(level, NOVICE, many)
        plain_aimer, plain_novice = measure(plain, AIMER, many), measure(plain, NOVICE, many)
        return [
            level.name,
            ", ".join(entry.drop for entry in level.legend.values() if entry.drop),
            f"{aimer.at_par:.0%} / {plain_aimer.at_par:.0%}",
            f"{aimer.lost_a_life:.0%} / {plain_aimer.lost_a_life:.0%}",
            f"{novice.won:.0%} / {plain_novice.won:.0%}",
        ]

    print_table(["player", "won", "at par", "stars", "score"], map(player_row, PLAYERS))
    headings = ["chapter", "novice wins", "on its hardest level", "aimer loses a life"]
    print_table(headings, map(chapter_row, chapters))
    headings = ["level", "par", "best", "worst", "aimer at par", "never aims", "novice wins"]
    print_table(headings, map(level_row, levels.values()))
    with_gifts = [level for level in levels.values() if level != without_gifts(level)]
    headings = ["with / without", "gift", "aimer at par", "aimer loses a life", "novice wins"]
    print_table(headings, map(gift_row, with_gifts))
    paces = [each for level in levels.values() if (each := pace(level))]
    seconds, wait, last_tenth = map(median, zip(*paces, strict=True))
    headings = ["time to clear", "longest spell with no prize", "time on the last tenth"]
    print_table(headings, [[f"{seconds:.0f} s", f"{wait:.1f} s", f"{last_tenth:.0%}"]])


if __name__ == "__main__":
    first = int(sys.argv[1]) if sys.argv[1:] else FIRST_SEED
    main(range(first, first + SEEDS))
