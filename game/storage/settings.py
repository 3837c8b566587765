"""The player's choices."""

from typing import Annotated, Literal

from pydantic import Field

from game.storage.store import Saved

# Each action that can be given a key, and pyglet's name for the key that it starts with.
KEYS = {
    "left": "A",
    "right": "D",
    "confirm": "W",
    "pause": "P",
    "retry": "R",
    "fast": "F",
    "rewind": "Z",
    "mute": "M",
    "hint": "H",
}
SMALLEST_WINDOW = 320, 180

Width = Annotated[int, Field(ge=SMALLEST_WINDOW[0], le=100_000)]
Height = Annotated[int, Field(ge=SMALLEST_WINDOW[1], le=100_000)]


class Settings(Saved):
    music: float = Field(0.7, ge=0, le=1)
    effects: float = Field(0.8, ge=0, le=1)
    muted: bool = False
    full_screen: bool = False
    window_size: tuple[Width, Height] = (1280, 720)  # before the desktop's scaling
    speed: float = Field(1.0, ge=0.5, le=1.5)
    aim_line: Literal["long", "short", "off"] = "long"
    reduced_motion: bool = False
    keys: dict[str, str] = {}  # only those that differ from KEYS

    def upgrade(self) -> None:
        """If the player has used a new action's default key for another, give it a free one."""
        for action, key in KEYS.items():
            if action not in self.keys and key in self.keys.values():
                taken = {self.key_for(other) for other in KEYS}
                self.keys[action] = next((free for free in KEYS.values() if free not in taken), key)

    def key_for(self, action: str) -> str:
        return self.keys.get(action, KEYS[action])

    def bind(self, action: str, key: str) -> None:
        """If another action has the key, the two swap keys, so that every action has one."""
        for other in KEYS:
            if self.key_for(other) == key:
                self.keys[other] = self.key_for(action)
                break
        self.keys[action] = key
