"""The campaign is complete, can be won, and is not dull."""

from statistics import median

import pytest

from benchmarks.campaign import Watched
from benchmarks.players import Person, best_shot, left_by_serves_alone, never_moves
from game.level import BUILT_IN, PICKUPS, THEMES, TILES, Level, level_files, load_level
from game.level.layout import lay_out
from game.physics.zones import SLOPES
from game.rules import TICK_RATE, World
from game.rules.tuning import BIG_RADIUS
from game.solver import first_win
from game.solver.pace import pace

LEVELS_A_CHAPTER = 6
LONGEST_HINT = 70  # characters
LONGEST_GAME = 300 * TICK_RATE  # ticks: on a solid floor, a game may never end

CHAPTERS = [f"{number}-{theme}" for number, theme in enumerate(THEMES, 1)]
PATHS = [path for chapter in CHAPTERS for path in level_files(BUILT_IN / chapter)]
LEVELS = {path: load_level(path) for path in PATHS}

each_level = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


def tiles_in_use():
    return {tile for level in LEVELS.values() for tile in lay_out(level).tiles.values()}


def test_each_theme_has_a_full_chapter_and_the_numbers_run_on():
    folders = [chapter for chapter in CHAPTERS for _ in range(LEVELS_A_CHAPTER)]
    assert [(int(path.name[:2]), path.parent.name) for path in PATHS] == list(enumerate(folders, 1))


@each_level
def test_a_level_has_a_name_a_one_line_hint_a_par_and_its_chapters_theme(path):
    level = LEVELS[path]
    assert level.name not in ("", path.stem)
    assert 0 < len(level.hint) <= LONGEST_HINT
    assert "\n" not in level.hint
    assert level.par
    assert path.parent.name.endswith(f"-{level.theme}")


def test_no_two_levels_share_a_name():
    assert len({level.name for level in LEVELS.values()}) == len(LEVELS)


def test_every_tile_appears():
    assert {tile.name for tile in tiles_in_use()} == set(TILES)


def test_every_pickup_is_dropped_on_purpose_somewhere():
    assert {tile.drop for tile in tiles_in_use()} >= set(PICKUPS)


def radii(level):
    return [bear.radius for bear in level.bears]


IDEAS = {
    "gravity": lambda level: level.gravity > 0,
    "damping": lambda level: level.damping < 1,
    "cubs": lambda level: max(radii(level)) < BIG_RADIUS / 2,
    "a big bear": lambda level: min(radii(level)) >= BIG_RADIUS,
    "a heavy bear with a cub": lambda level: max(radii(level)) > 2 * min(radii(level)),
    "a solid floor": lambda level: level.floor == "solid",
    "slopes of its own": lambda level: World(level).mushroom.slopes != SLOPES,
    "powers": lambda level: any(World(level).mushroom.powers),
    "the owl": lambda level: level.owl is not None,
}


@pytest.mark.parametrize("idea", IDEAS)
def test_every_idea_has_a_level(idea):
    assert any(map(IDEAS[idea], LEVELS.values()))


@each_level
def test_a_level_can_be_won_with_three_stars_and_no_ripening(path):
    level = LEVELS[path]
    result = first_win(level, within=level.par)
    assert result.verdict == "winnable", result.problems

    world = World(level, ripening=False)
    for command in result.commands:
        world.step(command)
    assert world.status == "won"
    assert world.lives_lost == 0
    assert world.catches <= level.par


@each_level
def test_a_mushroom_that_never_moves_does_not_make_par(path):
    for side in (-1, 1):
        world, player = World(LEVELS[path]), never_moves(side=side)
        while world.status == "playing" and world.within_par and world.tick < LONGEST_GAME:
            world.step(player(world))
        assert not (world.status == "won" and world.within_par)


@each_level
def test_serves_alone_do_not_clear_a_level_within_par(path):
    assert left_by_serves_alone(LEVELS[path], spacing=60) > 0


def test_the_search_finds_serves_that_clear_a_level():
    two_corners = Level(map=("bb" + "." * 16 + "bb",))
    assert left_by_serves_alone(two_corners, spacing=60) == 0


def first_landings(number, count):
    """What a player who takes the best shot is shown first, in each of a few games."""
    for seed in range(6):
        world, player = World(LEVELS[PATHS[number - 1]]), Watched(Person(best_shot, seed=seed))
        while world.status == "playing" and len(player.landings) < count:
            world.step(player(world))
        yield player.landings


def test_the_second_level_soon_shows_counts_that_clearly_differ():
    for landings in first_landings(2, count=3):
        assert any(max(each.counts) - min(each.counts) >= 4 for each in landings)


def test_the_third_level_opens_with_a_starred_tie():
    for [landing] in first_landings(3, count=1):
        assert landing.is_tie
        assert landing.starred


@pytest.mark.slow
def test_the_median_level_is_lively_for_a_player_who_never_aims():
    paces = [pace(level) for level in LEVELS.values()]
    assert None not in paces
    assert 45 <= median(each.seconds for each in paces) <= 120
    assert median(each.longest_wait for each in paces) < 12
    assert median(each.last_tenth for each in paces) < 0.2
