import pytest

from game.generate.dice import Dice, pasted_seed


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


@pytest.mark.parametrize(
    ("text", "seed"),
    [
        ("Bear Bounce puzzle, 4 shots, seed Honey  pot\nhave a go", "honey pot"),
        ("Sam, 10:32\r\n> Bear Bounce expedition, seed 123456\r\nhave a go\r\n", "123456"),
        ("a long letter " * 500 + "\nBear Bounce puzzle, 4 shots, seed a, seed b", "a, seed b"),
        ("\n 123456 \nhave a go", "123456"),
        (" \n", ""),
    ],
    ids=range(5),
)
def test_the_lines_round_a_pasted_seed_are_left_out(text, seed):
    assert pasted_seed(text)[0] == seed
