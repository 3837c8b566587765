from random import Random

from game.rules import STILL, Command, World
from tests.random_play import random_command, random_level, state


def test_passing_over_empty_ticks_changes_nothing_to_the_last_digit():
    steps = ticks = 0
    for seed in range(40):
        random, quick = Random(seed), World(random_level(seed))
        if len(quick.bears) > 8:
            continue
        slow = quick.copy()
        while quick.tick < 500 and quick.status == "playing":
            command = random_command(quick, random)._replace(serve=True)
            if not quick.mushroom.waiting and random.random() < 0.9:
                command = Command(most_ticks=random.randint(2, 30))
            events = quick.step(command)
            assert slow.step(command._replace(most_ticks=1)) + _until(slow, quick.tick) == events
            assert state(slow) == state(quick)
            steps += 1
        ticks += quick.tick
    assert steps < 0.8 * ticks


def _until(world, tick):
    return [event for _ in range(tick - world.tick) for event in world.step(STILL)]
