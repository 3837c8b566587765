"""Losing the sound device never stops the game."""

import pytest
from pyglet import media


@pytest.fixture
def unplug(monkeypatch):
    def gone(*arguments):
        raise AttributeError("'NoneType' object has no attribute 'CreateSourceVoice'")

    def unplug(patch):
        patch.setattr(media.Player, "play", gone)
        patch.setattr(media.Player, "delete", gone)
        patch.setattr(media.Player, "__del__", lambda player: None)

    monkeypatch.setattr("game.ui.audio.RETRY_AFTER", 0)
    return unplug


def test_with_no_output_it_plays_on_and_the_music_comes_back_with_the_device(window, unplug):
    audio = window.audio
    audio.keep_music("forest")
    forest = audio._music
    with pytest.MonkeyPatch.context() as patch:
        unplug(patch)
        audio.play("click")
        audio.keep_music("snow")
        assert (audio._music, forest.playing) == (None, False)
    audio.keep_music("snow")
    assert audio._music.playing
