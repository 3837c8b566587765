"""The campaign's balance, as model players find it.

uv run python -m benchmarks.campaign                  every level, on twelve seeds
uv run python -m benchmarks.campaign 4 8 --games 40   only levels 4 and 8, on forty
uv run python -m benchmarks.campaign --gifts          the levels with gifts, with and without them
"""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from statistics import mean
from typing import NamedTuple

from benchmarks import players
from benchmarks.players import MissesOnce, Person, StepsAside, WithKeys, best_shot
from game.level import Level
from game.level.model import LegendEntry
from game.modes.aim import Aim
from game.rules import TICK_RATE, Command, World
from game.solver.players import GLANCE
from game.storage import library

GAMES = 12
FIRST_SEED = 5000  # the levels were tuned on lower seeds


class Landing(NamedTuple):
    """What the screen showed before one catch."""

    counts: list[int]  # none if the catch came with no warning
    starred: bool
    seconds: float  # for which the counts were shown

    @property
    def is_tie(self) -> bool:
        return self.counts.count(max(self.counts, default=0)) > 1

    @property
    def is_all_zero(self) -> bool:
        return bool(self.counts) and not any(self.counts)


class Watched:
    """It passes on a player's commands, and notes what the screen shows before each catch."""

    def __init__(self, player: Callable[[World], Command]) -> None:
        self.player = player
        self.landings: list[Landing] = []
        self._aim = Aim()
        self._shown_since: dict[int, int] = {}  # a tick, by the tick of the landing that is shown

    def __call__(self, world: World) -> Command:
        while len(self.landings) < world.catches:
            self.landings.append(self._landing_at(world.tick))
        if world.tick % GLANCE == 0:
            self._aim.update(world)
            while self._aim.is_working:
                self._aim.update(world)
            if self._aim.forecast and self._aim.forecast.places:
                self._shown_since.setdefault(self._aim.forecast.tick, world.tick)
        return self.player(world)

    def _landing_at(self, tick: int) -> Landing:
        forecast = self._aim.forecast
        if not (forecast and forecast.places):
            return Landing([], False, 0)
        counts = [shot.count for shot in forecast.shots().values()]
        seconds = (tick - self._shown_since[forecast.tick]) / TICK_RATE
        return Landing(counts, bool(self._aim.set_ups), seconds)


class Game(NamedTuple):
    won: bool
    at_par: bool
    lost_a_life: bool
    score: int
    par_used: int
    landings: list[Landing]  # only the aimer's are noted

    @property
    def stars(self) -> int:
        return self.won * (1 + self.at_par + (not self.lost_a_life))


AIMER, GREEN_ONLY = "takes the best shot and set-up", "ignores set-ups"
NEVER_AIMS, AVOIDS_PRIZES = "never aims", "avoids prizes"
ALWAYS_MISSES, MISSES_ONCE = "misses every time", "misses once on purpose"
NOVICE = "keyboard novice"
PLAYERS = {
    AIMER: partial(Person, best_shot),
    GREEN_ONLY: partial(Person, best_shot, uses_set_ups=False),
    NEVER_AIMS: partial(Person, players.never_aims),
    AVOIDS_PRIZES: partial(Person, players.avoids_prizes),
    ALWAYS_MISSES: partial(StepsAside, best_shot),
    MISSES_ONCE: partial(MissesOnce, best_shot),
    NOVICE: partial(WithKeys, players.never_aims, players.NOVICE),
}
ONLY_TO_PAR = GREEN_ONLY, NEVER_AIMS, AVOIDS_PRIZES  # their games stop once par is out of reach

Games = dict[str, list[Game]]  # by player


def play(level: Level, name: str, seed: int, watch: bool = False) -> Game:
    # The level's name is in the seed, or a player would make the same slips on every level.
    player = PLAYERS[name](seed=f"{level.name} {seed}")
    watched = Watched(player)
    world = players.play(level, watched if watch else player, only_to_par=name in ONLY_TO_PAR)
    won = world.status == "won"
    at_par, lost_a_life = won and world.within_par, world.lives_lost > 0
    return Game(won, at_par, lost_a_life, world.score, world.par_used, watched.landings)


def play_all(level: Level, seeds: range) -> Games:
    return {name: [play(level, name, seed, name == AIMER) for seed in seeds] for name in PLAYERS}


def pooled(levels: Sequence[Games]) -> Games:
    return {name: [game for games in levels for game in games[name]] for name in PLAYERS}


def average(games: Sequence[Game], figure: str) -> float:
    return mean(getattr(game, figure) for game in games)


def percent(truths: Iterable[bool]) -> str:
    found = list(truths)
    return f"{mean(found):.1%}" if found else "-"


def score_against_aimer(games: Games, name: str) -> float:
    return average(games[name], "score") / average(games[AIMER], "score")


def landing_figures(games: Games) -> dict[str, str]:
    landings = [landing for game in games[AIMER] for landing in game.landings]
    return {
        "ties": percent(each.is_tie for each in landings),
        "of those, starred": percent(each.starred for each in landings if each.is_tie),
        "every count 0": percent(each.is_all_zero for each in landings),
        "shown under 1 s": percent(each.seconds < 1 for each in landings),
    }


def level_figures(level: Level, games: Games) -> dict[str, object]:
    at_par = {name: f"{average(games[name], 'at_par'):.0%}" for name in PLAYERS}
    return {
        "level": level.name,
        "par": level.par,
        "aimer at par": at_par[AIMER],
        **{name: at_par[name] for name in ONLY_TO_PAR},
        **{
            f"{name}: at par, score": f"{at_par[name]}, {score_against_aimer(games, name):.2f}×"
            for name in (ALWAYS_MISSES, MISSES_ONCE)
        },
        "novice wins": f"{average(games[NOVICE], 'won'):.0%}",
        **landing_figures(games),
    }


def player_figures(name: str, games: Games, levels: int) -> dict[str, str]:
    whole_games = {
        "won": percent(game.won for game in games[name]),
        "stars": f"{average(games[name], 'stars') * levels:.1f}",
        "score": f"{score_against_aimer(games, name):.2f}×",
    }
    if name in ONLY_TO_PAR:
        whole_games = dict.fromkeys(whole_games, "-")
    return {"player": name, "at par": percent(game.at_par for game in games[name]), **whole_games}


def chapter_figures(name: str, levels: Sequence[Games]) -> dict[str, str]:
    games = pooled(levels)
    return {
        "chapter": name,
        "novice wins": percent(game.won for game in games[NOVICE]),
        "on its hardest level": f"{min(average(each[NOVICE], 'won') for each in levels):.0%}",
        "aimer loses a life": percent(game.lost_a_life for game in games[AIMER]),
    }


def without_gifts(level: Level) -> Level:
    """Each gift becomes an acorn, which is worth the same but holds nothing."""
    acorn = LegendEntry(tile="acorn")
    legend = {sign: acorn if entry.drop else entry for sign, entry in level.legend.items()}
    return level.model_copy(update={"legend": legend})


def gift_figures(level: Level, seeds: range) -> dict[str, str]:
    both = level, without_gifts(level)
    aimer, novice = (
        [[play(each, name, seed) for seed in seeds] for each in both] for name in (AIMER, NOVICE)
    )

    def compared(with_and_without: list[list[Game]], figure: str) -> str:
        return " / ".join(f"{average(games, figure):.0%}" for games in with_and_without)

    return {
        "with / without": level.name,
        "gift": ", ".join(entry.drop for entry in level.legend.values() if entry.drop),
        "aimer at par": compared(aimer, "at_par"),
        "aimer loses a life": compared(aimer, "lost_a_life"),
        "novice wins": compared(novice, "won"),
    }


def print_table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'| --- ' * len(headings)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def print_figures(rows: Sequence[Mapping[str, object]]) -> None:
    if rows:
        print_table(list(rows[0]), (row.values() for row in rows))


def print_balance(levels: Sequence[Level], seeds: range) -> None:
    played = [play_all(level, seeds) for level in levels]
    chapters = defaultdict(list)
    for level, games in zip(levels, played, strict=True):
        chapters[level.theme].append(games)  # each chapter has a theme of its own
    everything = pooled(played)
    print_figures(list(map(level_figures, levels, played)))
    print_figures([chapter_figures(name, games) for name, games in chapters.items()])
    print_figures([player_figures(name, everything, len(levels)) for name in PLAYERS])
    print_figures([landing_figures(everything)])


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    campaign = dict(enumerate(library.campaign(), 1))
    parser.add_argument("numbers", nargs="*", type=int, metavar="LEVEL", help="all, by default")
    parser.add_argument("--games", type=int, default=GAMES, help="for each player on each level")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    parser.add_argument("--gifts", action="store_true", help="measure what the gifts change")
    options = parser.parse_args()
    if options.games < 1 or not campaign.keys() >= set(options.numbers):
        parser.error(f"give levels from 1 to {len(campaign)}, and at least one game")

    levels = [campaign[number].load() for number in options.numbers or campaign]
    seeds = range(options.seed, options.seed + options.games)
    if options.gifts:
        with_gifts = [level for level in levels if level != without_gifts(level)]
        print_figures([gift_figures(level, seeds) for level in with_gifts])
    else:
        print_balance(levels, seeds)


if __name__ == "__main__":
    main()
