"""Take the screenshots in docs/images/. Run it with no saved progress or settings.

An example in docs/levels.md is drawn if it is marked <!-- picture: NAME -->.

uv run python tools/make_screenshots.py
"""

import json
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import arcade
from PIL import Image

from game.level import Level, make_level
from game.rules import World
from game.solver import solve
from game.storage import library
from game.ui.screen import Screen
from game.ui.stage import Stage
from game.ui.views.editor import EditorView
from game.ui.views.levels import LevelsView
from game.ui.views.title import TitleView
from game.ui.views.watch import WatchView
from game.ui.window import Window

DOCS = Path(__file__).parent.parent / "docs"
EXAMPLE = re.compile(r"<!-- picture: (\w+) -->\n```json\n(.*?)```", re.DOTALL)
BEING_EDITED = {
    "name": "Sweetheart",
    "theme": "meadow",
    "map": [
        "",
        "...fff..fff...",
        "l.fbbbffbbbf.l",
        "a.fbbb??bbbf.a",
        "l..fbbhhbbf..l",
        "....fbbbbf....",
        ".o...fbbf...o.",
        "......ff......",
    ],
}


class Example(Screen):
    def __init__(self, level: Level) -> None:
        super().__init__()
        self.theme, self._stage = level.theme, Stage(World(level))

    def draw(self) -> None:
        self._stage.draw()


def photograph(window: Window, size: tuple[int, int] = (640, 360)) -> Image.Image:
    window.on_draw()
    return arcade.get_image().convert("RGB").resize(size, Image.Resampling.LANCZOS)


def save(picture: Image.Image, name: str) -> None:
    picture.save(DOCS / "images" / f"{name}.png", optimize=True)


def gallery(window: Window) -> Image.Image:
    """The title, level select, and two of the solver's wins at a good moment."""
    sheet = Image.new("RGB", (1288, 728), "white")
    for index, screen in enumerate([TitleView(), LevelsView("Autumn")]):
        window.push(screen)
        screen.update(1)
        sheet.paste(photograph(window), (648 * index, 0))
    for index, number in enumerate([22, 25]):
        level = library.campaign()[number - 1].load()
        window.push(view := WatchView(level, solve(level)))
        view.hud.say("")
        while not (view.world.catches and view.stage.aim.shot and view.world.bears[0].y < 200):
            view.advance(1 / 60, 1)
            view.stage.aim.update(view.world, view.stage.aim_reach)
        sheet.paste(photograph(window), (648 * index, 368))
    return sheet


def main() -> None:
    window = Window()
    save(gallery(window), "screens")
    for name, text in EXAMPLE.findall((DOCS / "levels.md").read_text(encoding="utf-8")):
        window.push(Example(make_level(json.loads(text))))
        save(photograph(window), f"level-{name}")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "sweetheart.json"
        path.write_text(json.dumps(BEING_EDITED))
        window.push(editor := EditorView(path))
        editor.palette.mirror()
        editor.cursor.at = editor.document.board.grid.centre((8, 6))
        while editor.live_verdict.findings.verdict == "thinking":
            editor.update(0.1)
            time.sleep(0.1)
        save(photograph(window, (1280, 720)), "editor")
    window.quit()


if __name__ == "__main__":
    main()
