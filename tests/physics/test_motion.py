"""Bear against bear, from a pair to a pile."""

from math import cos, hypot, sin

import pytest
from pytest import approx

from game.level import BUILT_IN, load_level
from game.modes.playground import energy, momentum
from game.physics import motion
from game.rules import Command, World
from game.rules.events import Bumped
from tests.random_play import check_bears, deepest_overlap, state
from tests.scenes import STILL, bear, only, run, run_until, toy, velocity


@pytest.mark.parametrize(
    ("restitution", "after"), [(1, [-100, 200]), (0.5, [-25, 125]), (0, [50, 50])]
)
def test_equal_bears_head_on(restitution, after):
    world = toy(bear(300, 300, 200), bear(500, 300, -100), restitution=restitution)
    run(world, 1)
    assert [b.vx for b in world.bears] == approx(after)


def test_bears_meet_at_the_exact_moment_inside_a_tick():
    world = toy(bear(300, 300, 200), bear(500.5, 300, -100))
    run(world, 1)
    meeting = (200.5 - 44) / 300
    assert world.bears[0].x == approx(300 + 200 * meeting - 100 * (1 - meeting))


def test_a_glancing_blow_acts_along_the_line_of_centres():
    world = toy(bear(300, 300, 200), bear(400, 322))
    run_until(world, Bumped)
    assert velocity(world.bears[1]) == approx((150, 50 * 3**0.5))


def test_bears_that_are_already_parting_keep_their_velocities():
    world = toy(bear(300, 300, -50, 10), bear(320, 300, 50, 10))
    assert run(world, 0.5) == []
    assert [velocity(b) for b in world.bears] == [(-50, 10), (50, 10)]


def test_bears_on_one_point_part_the_same_way_each_time():
    worlds = [toy(bear(300, 300), bear(300, 300)) for _ in range(2)]
    for world in worlds:
        run(world, 1)
        check_bears(world)
        assert deepest_overlap(world) <= 0.25
    assert state(worlds[0]) == state(worlds[1])


def test_the_fastest_cubs_do_not_pass_through_each_other():
    for step in range(50):
        world = toy(bear(300, 300, 3000, radius=6), bear(500 + step, 300, -3000, radius=6))
        run(world, 0.05)
        assert [b.vx for b in world.bears] == approx([-3000, 3000])


@pytest.mark.parametrize("bystanders", [0, 40])
def test_a_blow_passes_down_a_row_within_one_tick(bystanders):
    row = [bear(100, 600, 3000, radius=6), *(bear(x, 600, radius=6) for x in (117, 134, 151))]
    world = toy(*row, *(bear(20 * (i + 1), 100, radius=6) for i in range(bystanders)))
    world.step(STILL)
    assert [(b.x, b.vx) for b in world.bears[:4]] == [
        approx(pair) for pair in [(105, 0), (122, 0), (139, 0), (161, 3000)]
    ]


@pytest.mark.parametrize(
    ("name", "restitution"), [("two-bears-elastic", 1), ("two-bears-lossy", 0.6)]
)
def test_two_bears_keep_momentum_and_lose_just_the_energy_that_the_formula_says(name, restitution):
    world = World(load_level(BUILT_IN / f"toys/{name}.json"))
    a, b = world.bears
    assert (2 * a.radius, 2 * b.radius, velocity(a), velocity(b)) == (66, 92, (30, -60), (-60, -30))
    bumps = 0
    for _ in range(60 * 120):
        before = energy(world), momentum(world)
        events = world.step(STILL)
        if len(events) == 1 and only(Bumped, events):
            reduced_mass = a.mass * b.mass / (a.mass + b.mass)
            lost = reduced_mass * events[0].speed ** 2 * (1 - restitution**2) / 2
            assert energy(world) == approx(before[0] - lost)
            assert momentum(world) == approx(before[1])
            bumps += 1
    assert bumps >= 3


def test_an_elastic_crowd_keeps_its_energy_and_never_overlaps():
    world = toy({"radius": 8, "count": 400}, {"radius": 100, "count": 2}, gravity=200)
    before = energy(world)
    run(world, 0.5)
    assert energy(world) == approx(before, rel=1e-6)
    assert deepest_overlap(world) < 0.01


def test_numpy_finds_the_same_meetings_as_plain_python(monkeypatch):
    def bumps():
        world = toy({"radius": 20, "count": 60}, {"radius": 70, "count": 2}, speed=900)
        return [{event.bear, event.other} for event in only(Bumped, run(world, 0.6))]

    with_numpy = bumps()
    monkeypatch.setattr(motion, "CROWD", 10_000)
    assert len(with_numpy) > 100
    assert bumps() == with_numpy


@pytest.mark.parametrize("speed", [0, 3000])
def test_a_heap_of_bears_on_one_point_spreads_out_without_each_meeting_all_the_others(speed):
    world = toy(*(bear(480, 360, speed * sin(i), speed * cos(i), radius=6) for i in range(300)))
    world.step(STILL)
    assert world.arena.effort < 10 * len(world.bears)
    run(world, 1)
    check_bears(world)
    assert max(b.x for b in world.bears) - min(b.x for b in world.bears) > 100


def test_bears_outside_a_heap_still_collide():
    world = toy(bear(100, 100, 200), bear(200, 100, -100), *[bear(480, 500, radius=6)] * 300)
    run(world, 0.25)
    assert [b.vx for b in world.bears[:2]] == approx([-100, 200])


@pytest.mark.parametrize("restitution", [0, 0.5, 0.9])
def test_a_pile_goes_still_without_sinking(restitution):
    keys = {"field": {"width": 300, "height": 500}, "gravity": 720, "damping": 0.5}
    world = toy({"radius": 18, "count": 40}, restitution=restitution, **keys)
    run(world, 8)
    settled = state(world)[0]
    assert run(world, 1) == []
    assert state(world)[0] == settled
    assert all(velocity(b) == (0, 0) for b in world.bears)
    assert deepest_overlap(world) < 0.1
    check_bears(world)


def test_a_bear_falls_when_the_one_under_it_is_knocked_away():
    striker = bear(100, 22, 900, mass=1)
    world = toy(bear(480, 22), bear(480, 66), striker, gravity=720, damping=0.5, restitution=0.5)
    run(world, 8)
    assert [b.y for b in world.bears] == [22, 22, 22]


def test_the_mushroom_stirs_the_bear_pit():
    world = World(load_level(BUILT_IN / "toys/bear-pit.json"))
    for tick in range(360):
        world.step(Command(x=480 + 400 * sin(tick / 50)))
    check_bears(world)
    assert len(world.bears) == 300
    assert world.catches > 50
    assert deepest_overlap(world) < 0.1
    assert max(hypot(*velocity(b)) for b in world.bears) > 300
