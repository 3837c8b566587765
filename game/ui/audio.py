"""Sounds and music. If there is no sound device, pyglet plays them silently."""

from collections import deque
from contextlib import suppress
from functools import cache
from time import monotonic

from pyglet import media

from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.widgets.pictures import ASSETS

MOST_VOICES = 12  # sounds at once; one more cuts off the oldest
SHORTEST_GAP = 0.05  # s between two starts of one sound
RETRY_AFTER = 2.0  # s between tries to start the music, while there is no sound device
# What pyglet raises on Windows once the last output has been unplugged.
NO_DEVICE = (AttributeError, OSError)


@cache
def _sound(name: str) -> media.Source:
    return media.load(str(ASSETS / "sounds" / f"{name}.wav"), streaming=False)


@cache
def has_sound(name: str) -> bool:
    return (ASSETS / "sounds" / f"{name}.wav").is_file()


class Audio:
    def __init__(self, settings: Store[Settings]) -> None:
        self._settings = settings
        self._voices: deque[media.Player] = deque()
        self._started: dict[str, float] = {}
        self._music: media.Player | None = None
        self._playing: tuple[str, float] = ("", 0.0)  # the theme and its volume
        self._retry_at = 0.0

    def play(self, name: str, pitch: float = 1) -> None:
        settings, now = self._settings.value, monotonic()
        too_soon = now - self._started.get(name, -SHORTEST_GAP) < SHORTEST_GAP
        if too_soon or settings.muted or not settings.effects:
            return
        self._started[name] = now
        if len(self._voices) == MOST_VOICES:
            _end(self._voices.popleft())
        sound = _sound(name)
        with suppress(*NO_DEVICE):
            self._voices.append(_start(sound, settings.effects, pitch))

    def keep_music(self, theme: str) -> None:
        """Call it every frame; it acts when the theme or the volume has changed."""
        settings = self._settings.value
        volume = 0 if settings.muted else settings.music
        if (theme, volume) == self._playing or monotonic() < self._retry_at:
            return
        if self._music and (theme != self._playing[0] or not volume):
            _end(self._music)
            self._music = None
        try:
            if self._music:
                self._music.volume = volume
            elif volume:
                self._music = _start(media.load(str(ASSETS / "music" / f"{theme}.wav")), volume)
                self._music.loop = True
            self._playing = theme, volume
        except NO_DEVICE:
            self._playing, self._retry_at = (theme, -1), monotonic() + RETRY_AFTER

    def stop(self) -> None:
        for player in filter(None, [*self._voices, self._music]):
            _end(player)
        self._voices.clear()
        self._music = None


def _start(source: media.Source, volume: float, pitch: float = 1) -> media.Player:
    player = media.Player()
    player.queue(source)
    player.volume, player.pitch = volume, pitch
    player.play()
    return player


def _end(player: media.Player) -> None:
    with suppress(*NO_DEVICE):
        player.pause()  # or it would start again when a device is plugged in
        player.delete()
