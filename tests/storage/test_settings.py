import pytest

from game.storage.settings import KEYS, Settings
from game.storage.store import Store


def test_binding_a_key_that_is_in_use_swaps_the_two():
    settings = Settings()
    settings.bind("left", "R")
    assert (settings.key_for("left"), settings.key_for("retry")) == ("R", "A")
    assert len({settings.key_for(action) for action in KEYS}) == len(KEYS)


def test_a_new_action_gets_a_free_key_if_the_player_had_already_taken_its_own(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text('{"version": 1, "keys": {"left": "H", "right": "L"}}')
    settings = Store(Settings, file, pytest.fail).value
    assert [settings.key_for(action) for action in ("left", "right", "hint")] == ["H", "L", "A"]
