from game.generate.dice import Dice


def rolls(*seed):
    dice = Dice(*seed)
    return [dice.between(1, 6) for _ in range(8)]


def test_a_seed_gives_the_same_rolls_everywhere():
    assert rolls("bear", 7) == [5, 2, 4, 5, 2, 5, 3, 6]


def test_a_seed_is_the_same_however_it_is_typed():
    assert rolls(" Honey  Pot") == rolls("honey pot") != rolls("honeypot")
    assert rolls("for\u00eat") == rolls("fore\u0302t")
    assert rolls(12) == rolls("12") == rolls("\uff11\uff12")


def test_both_ends_of_a_range_come_up():
    dice = Dice(1)
    assert {dice.between(-1, 2) for _ in range(100)} == {-1, 0, 1, 2}


def test_shuffling_keeps_every_item():
    shuffled = Dice(1).shuffled(range(20))
    assert shuffled != sorted(shuffled) == list(range(20))
