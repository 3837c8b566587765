from benchmarks.players import play
from game.level import make_level
from game.solver.par import suggested_par
from game.solver.players import Person, best_shot

KEYS = {"speed": 500, "map": ["..ffffff..", ".aaaaaaaa.", "llllllllll"]}


def test_the_player_who_takes_the_best_shot_makes_it_in_about_three_games_of_four():
    level = make_level(KEYS | {"par": suggested_par(make_level(KEYS))})
    games = [play(level, Person(best_shot, seed=seed)) for seed in range(100, 124)]
    assert 14 <= sum(game.status == "won" and game.within_par for game in games) <= 22


def test_a_puzzle_and_a_toy_have_none():
    assert suggested_par(make_level(KEYS | {"shots": 3})) is None
    assert suggested_par(make_level({})) is None
