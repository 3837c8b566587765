from game.storage.settings import KEYS, Settings


def test_binding_a_key_that_is_in_use_swaps_the_two():
    settings = Settings()
    settings.bind("left", "R")
    assert (settings.key_for("left"), settings.key_for("retry")) == ("R", "A")
    assert len({settings.key_for(action) for action in KEYS}) == len(KEYS)
