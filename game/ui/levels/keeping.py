"""Adding files to My levels, with a question for each pack whose name is taken."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.level import Entry
from game.storage.adding import namesake
from game.ui.levels import sharing
from game.ui.menus.dialog import Answers, Dialog
from game.ui.screen import Screen
from game.ui.window import GameWindow

EXPLANATION = (
    "If you replace it, the old one is moved to the folder of deleted levels."
    " Levels that have not changed keep their stars."
)


def accept_drops(window: GameWindow) -> None:
    """From now on, files that are dropped on any screen are added, and the first is played."""

    def on_file_drop(x: int, y: int, paths: list[str]) -> None:
        if isinstance(screen := window.current_view, Screen):
            keep_all(screen, [Path(path) for path in paths], screen.open_added)

    window.push_handlers(on_file_drop)


def keep_all(screen: Screen, paths: list[Path], then: Callable[[Entry], object]) -> None:
    """At the end, `then` is called with a level of the first one that was added, if any was."""
    waiting, added = list(paths), []

    def keep(path: Path, replace: bool) -> None:
        if entry := sharing.keep(screen.window, path, replace):
            added.append(entry)

    def carry_on(answer: Callable[[], object] = lambda: None) -> None:
        answer()
        while waiting:
            path = waiting.pop(0)
            if old := namesake(path):
                answers: Answers = {
                    "Replace": partial(carry_on, partial(keep, path, replace=True)),
                    "Keep both": partial(carry_on, partial(keep, path, replace=False)),
                    "Cancel": carry_on,
                }
                heading = f"You have {old.name} already"
                screen.window.show_view(Dialog(screen, heading, EXPLANATION, answers))
                return
            keep(path, replace=False)
        if added:
            then(added[0])

    carry_on()
