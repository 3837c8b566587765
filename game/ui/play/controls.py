"""What a person's input means in the field. Under a bot or a replay, it means nothing."""

from game.rules import STILL, Command, World

SIDES = {"left": -1, "right": 1}  # by action


class Controls:
    """Positions are in the field. `press` and `click` return whether they had a use for it."""

    help: tuple[str, ...] = ("Fast-forward", "Pause", "Retry")  # rows of the pause screen
    buttons: tuple[tuple[str, str, str], ...] = ()  # for the margin: label, action and picture
    can_undo_a_loss = False  # if so, a lost level stays on the screen
    mushroom_x: float | None = None  # where to draw the mushroom, ahead of the next tick
    zone: int | None = None  # in a puzzle, the shot to show

    def follow(self, world: World) -> None:
        """Once a frame, after its ticks."""

    def command(self, world: World, seconds: float) -> Command:
        """For one tick, which lasts for these `seconds` of the player's own time."""
        return STILL

    def press(self, action: str, world: World) -> bool:
        return False

    def release(self, action: str) -> None:
        pass

    def tilt(self, amount: float) -> None:
        """The stick, from -1 to 1."""

    def point(self, x: float, world: World) -> None:
        pass

    def click(self, x: float, world: World) -> bool:
        return False

    def let_go(self) -> None:
        """The game has paused, so no release will come for what is held."""
