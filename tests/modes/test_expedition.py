import shutil

import pytest

from game.generate.dice import pasted_seed
from game.level import POWERS
from game.modes import expedition as rules
from game.modes.expedition import Expedition, ExpeditionAttempt
from game.rules import Command
from game.storage.expeditions import Expeditions
from game.storage.folders import expeditions_file
from game.storage.store import Store
from tests.storage.test_expeditions import PAST_THE_OWL

EASY = {"map": ["f"], "cell": 200, "field": {"width": 200, "height": 400}}
ENDLESS = {"map": ["#f#", "###"], "speed": 3000}
DUEL = {"owl": {"hits": 1}, "field": {"width": 200, "height": 400}}


def window(seed=None):
    """The expedition as a newly opened window finds it."""
    return Expedition(Store(Expeditions, expeditions_file(), pytest.fail), seed)


def catch(world):
    return Command(world.bears[0].x, serve=True)


def miss(world):
    return Command(0 if world.bears[0].x > 480 else 960, serve=True)


def begin(expedition, keys, player=catch):
    if not expedition.run.level:
        expedition.enter(keys)
    return ExpeditionAttempt(expedition, player)


def play(attempt, until=lambda world: False):
    for _ in range(20_000):
        attempt.tick()
        if until(attempt.world) or attempt.world.status != "playing":
            return attempt
    raise AssertionError("it went on for ever")


def catches(count):
    return lambda world: world.catches == count


def test_a_win_carries_on_the_score_and_lives_tops_up_the_stock_and_offers_three_powers():
    expedition = window("1")
    expedition.change(lives=2, score=100)
    rich = EASY | {"legend": {"f": {"tile": "flower", "points": 3 * rules.POINTS_A_CATCH}}}
    world = play(begin(expedition, rich)).world

    run = window().run
    assert (run.depth, run.lives, run.score, run.level) == (2, 2, 100 + world.score, None)
    assert run.stock == rules.FIRST_STOCK - world.catches + rules.top_up(1) + 3
    assert len(set(run.offers)) == 3


def test_a_seed_gives_the_same_offers_however_the_level_was_played():
    def offers(seed, lives):
        expedition = window(seed)
        expedition.finish_level(lives * 10, lives)
        return expedition.run.offers

    assert offers("Bear", 3) == offers(" bear", 1) != offers("cub", 3)


def test_a_chosen_power_is_on_its_quarter_in_the_next_level_and_is_taken_only_once():
    expedition = window("1")
    play(begin(expedition, EASY))
    first, second, _ = expedition.run.offers
    expedition.choose(first, 2)
    expedition.choose(second, 0)
    expedition.choose_nothing()

    assert begin(window(), EASY).world.mushroom.powers == ((), (), (POWERS[first],), ())


def test_on_a_full_quarter_the_oldest_power_makes_way():
    run = window("1").run
    for power in ("bees", "burst", "split", "heavy"):
        run = rules.with_power(run, power, 1)
    assert run.powers == ((), ("burst", "split", "heavy"), (), ())


def test_taking_no_power_gives_catches():
    expedition = window("1")
    expedition.finish_level(0, 3)
    stock = expedition.run.stock
    expedition.choose_nothing()
    assert (window().run.stock, window().run.offers) == (stock + rules.CATCHES_FOR_NO_POWER, ())


@pytest.mark.parametrize(("depth", "lives", "after"), [(2, 1, 1), (3, 1, 2), (3, 3, 3)])
def test_each_new_theme_gives_back_a_lost_life(depth, lives, after):
    expedition = window("1")
    expedition.change(depth=depth)
    expedition.finish_level(0, lives)
    assert expedition.run.lives == after


def test_with_no_catches_left_a_life_buys_more_and_the_last_ends_the_run():
    expedition = window("1")
    expedition.change(stock=2, score=50)
    attempt = play(begin(expedition, ENDLESS), catches(2))
    assert (attempt.stock, attempt.lives()) == (0, 3)
    play(attempt, catches(3))
    assert (attempt.stock, attempt.lives()) == (rules.CATCHES_A_LIFE - 1, 2)

    play(attempt)
    saved = window("2").store.value
    assert (attempt.world.status, attempt.world.catches) == ("lost", 3 + 2 * rules.CATCHES_A_LIFE)
    assert [(run.seed, run.score, run.level) for run in saved.best] == [("1", 50, None)]


def test_a_kill_resumes_the_stored_level_from_its_start_with_no_life_given_back():
    play(begin(window("1"), ENDLESS, miss), lambda world: world.lives_lost)

    resumed = begin(window(), EASY)
    assert (resumed.level.map, resumed.world.tick, resumed.lives()) == (("#f#", "###"), 0, 2)


def test_resuming_gives_a_levels_catches_back_only_once():
    play(begin(window("1"), ENDLESS), catches(4))
    resumed = begin(window(), ENDLESS)
    assert resumed.stock == rules.FIRST_STOCK
    play(resumed, catches(4))
    assert begin(window(), ENDLESS).stock == rules.FIRST_STOCK - 4


def test_there_is_no_retry():
    attempt = play(begin(window("1"), ENDLESS), catches(2))
    attempt.restart()
    assert attempt.world.catches == 2


def test_a_second_window_cannot_undo_what_the_first_lost():
    first = begin(window("1"), ENDLESS, miss)
    second = begin(window(), ENDLESS)
    play(first, lambda world: world.lives_lost)
    play(second, catches(1))
    second.expedition.finish_level(999, 3)

    assert (first.expedition.taken_over, second.expedition.taken_over) == (False, True)
    assert (window().run.lives, window().run.depth) == (2, 1)


def test_a_second_window_cannot_bring_back_a_run_that_is_over():
    first = begin(window("1"), ENDLESS, miss)
    second = window()
    play(first)
    second.finish_level(999, 3)
    assert (second.taken_over, second.store.value.run) == (True, None)


def test_a_new_run_puts_the_last_among_the_best_as_the_score_to_beat():
    window("1").finish_level(300, 3)
    assert begin(window("2"), EASY).figures()["To beat"] == "300"


def test_the_score_shown_is_the_runs_and_the_par_is_the_levels():
    expedition = window("1")
    expedition.finish_level(300, 3)
    figures = begin(expedition, EASY | {"par": 7}).figures()
    assert (figures["Score"], figures["Catches / par"], figures["Depth"]) == (
        "300",
        "0 / 7",
        "2 of 15",
    )


def test_the_top_up_dwindles_and_past_the_owl_is_a_toll_that_grows():
    top_ups = [rules.top_up(depth) for depth in range(1, 40)]
    assert top_ups == sorted(top_ups, reverse=True)
    assert top_ups[0] > 0
    assert top_ups[14:18] == [0, -1, -2, -3]


def test_each_seed_has_its_own_few_powers_and_every_power_turns_up():
    def offered(seed):
        return {name for depth in range(1, 60) for name in rules.offers_after(seed, depth)}

    assert len(offered("1")) == rules.POWERS_A_SEED
    assert set().union(*map(offered, "123456")) == set(POWERS)


def test_a_power_is_chosen_before_the_first_level():
    expedition = window("1")
    power = expedition.run.offers[0]
    expedition.choose(power, 0)
    assert (expedition.run.depth, expedition.run.powers[0]) == (1, (power,))


def test_a_window_that_only_resumes_leaves_the_run_with_the_one_that_is_playing():
    first = play(begin(window("1"), ENDLESS), catches(2))
    second = begin(window(), ENDLESS)
    second.resume()
    second.pause()
    play(first, catches(4))
    assert not first.expedition.taken_over
    assert window().run.stock == rules.FIRST_STOCK - 4


def paused_as_it_falls(player):
    attempt = begin(window("1"), ENDLESS | {"speed": 400}, player)
    play(attempt, lambda world: world.bears[0].vy < 0 and world.bears[0].y < 100)
    attempt.pause()
    return attempt


@pytest.mark.parametrize(("player", "lives"), [(miss, 2), (catch, 3)])
def test_leaving_costs_a_life_only_if_the_bear_was_about_to_be_missed(player, lives):
    paused_as_it_falls(player)
    for _ in range(2):
        resumed = begin(window(), ENDLESS)
        resumed.resume()
        assert resumed.lives() == lives
    play(resumed, catches(1))
    assert begin(window(), ENDLESS).lives() == lives


def test_pausing_before_a_miss_costs_nothing_if_play_goes_on_whatever_another_window_opened():
    attempt = paused_as_it_falls(miss)
    begin(window(), ENDLESS).resume()
    attempt.resume()
    attempt.player = catch
    play(attempt, catches(1))
    assert (attempt.expedition.taken_over, begin(window(), ENDLESS).lives()) == (False, 3)


def test_a_miss_is_not_free_even_when_the_next_theme_gives_the_life_back():
    def after_depth_3(player):
        expedition = window("1")
        expedition.change(depth=3)
        attempt = begin(expedition, ENDLESS, player)
        play(attempt, lambda world: world.catches or world.lives_lost)
        expedition.finish_level(0, attempt.lives())
        return expedition.run

    missed, caught = after_depth_3(miss), after_depth_3(catch)
    assert missed.lives == caught.lives
    assert missed.stock < caught.stock


@pytest.mark.parametrize(("stock", "after"), [(9, 8), (0, 0)])
def test_a_miss_costs_one_life_and_a_catch_if_there_is_one(stock, after):
    expedition = window("1")
    expedition.change(stock=stock)
    attempt = play(begin(expedition, ENDLESS, miss), lambda world: world.lives_lost)
    assert (attempt.lives(), attempt.stock) == (2, after)


def test_clover_wilts_after_its_free_catches_and_is_back_in_the_next_level():
    expedition = window("1")
    expedition.change(powers=(("clover", "clover", "thunder"),) * 4)
    wall = {"map": ["l" * 20] * 6, "speed": 1500}
    attempt = play(begin(expedition, wall), catches(2))
    assert attempt.world.mushroom.powers == ((POWERS["thunder"],),) * 4
    assert attempt.world.prizes_left <= 120 - rules.MOST_FREE - 2
    assert attempt.stock == rules.FIRST_STOCK - 2
    assert expedition.run.powers[0] == ("clover", "clover", "thunder")


def test_points_earn_only_so_many_catches():
    assert rules.catches_earned(10**9, 1) == rules.MOST_EARNED


@pytest.mark.parametrize(("stock", "after"), [(10, (3, 0)), (7, (2, 2)), (0, (1, 0))])
def test_lives_pay_what_the_stock_lacks_of_a_toll(stock, after):
    expedition = window("1")
    expedition.change(depth=25, stock=stock)
    expedition.finish_level(0, 3)
    assert (expedition.run.lives, expedition.run.stock) == after


def test_a_run_that_never_spent_a_catch_past_the_owl_would_still_end_by_depth_40():
    expedition = window("1")
    expedition.change(depth=16, stock=100)
    while expedition.run.lives:
        expedition.finish_level(10**6, expedition.run.lives)
    assert expedition.run.depth <= 40
    assert "toll" in expedition.cause_of_end


def test_beating_the_owl_marks_the_run_and_its_result_gives_the_seed():
    expedition = window("Honey pot")
    expedition.change(depth=15)
    play(begin(expedition, DUEL))
    assert rules.has_just_beaten_owl(window().run)
    result = rules.result_text(expedition.run)
    expedition.stop_here()
    (best,) = expedition.store.value.best
    assert (best.beat_owl_at, best.depth, rules.result_text(best)) == (15, 15, result)
    assert "beat the owl" in result
    assert pasted_seed(f"Look!\n{result}\nhave a go")[0] == "honey pot"


def test_a_run_that_the_last_release_saved_past_depth_15_carries_on_with_no_mark():
    expeditions_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(PAST_THE_OWL, expeditions_file())
    expedition = window()
    before, best = expedition.run, expedition.store.value.best
    attempt = begin(expedition, None)
    assert (attempt.stock, list(attempt.level.map)) == (before.refund, before.level["map"])
    play(attempt)
    run = window().run
    assert (run.depth, run.powers, run.beat_owl_at) == (19, before.powers, 0)
    assert window().store.value.best == best
