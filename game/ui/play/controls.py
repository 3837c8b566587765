"""What a person's input means in the field. Under a bot or a replay, it means nothing."""

from typing import TYPE_CHECKING, Any, Self

from game.rules import STILL, Command, World

if TYPE_CHECKING:  # the benchmarks steer with no window, so this file must not load Arcade
    from game.ui.sprites import Scene
    from game.ui.widgets import Painter
    from game.ui.window import GameWindow

SIDES = {"left": -1, "right": 1}  # by action


class Controls:
    """Positions are in the field. `press` and `click` return whether they had a use for it."""

    is_in_real_time = False  # if so, the game pauses when its window loses the focus
    mushroom_x: float | None = None  # where to draw the mushroom, ahead of the next tick
    zone: int | None = None  # in a puzzle, the shot to show

    @classmethod
    def for_view(cls, attempt: Any, scene: "Scene", window: "GameWindow") -> Self:
        return cls()

    def update(self, world: World) -> None:
        """It is called once a frame, after the frame's ticks."""

    def paint(self, painter: "Painter") -> None:
        """Paint any marks of its own over the field."""

    def command(self, world: World, seconds: float) -> Command:
        """For one tick, which lasts for these `seconds` of the player's own time."""
        return STILL

    def press(self, action: str, world: World) -> bool:
        return False

    def release(self, action: str) -> None:
        pass

    def tilt(self, x: float, y: float) -> None:
        """The gamepad's stick has moved. Each axis is from -1 to 1."""

    def point(self, x: float, y: float, world: World) -> None:
        pass

    def click(self, x: float, y: float, world: World) -> bool:
        return False

    def release_all(self) -> None:
        """The game has paused, so no release will come for what is held."""
