"""Draw the pictures of docs/levels.md and docs/editor.md, to docs/images/.

An example in docs/levels.md is drawn if it is marked <!-- picture: NAME -->.

uv run python tools/make_level_pictures.py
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
from game.ui.screen import Screen
from game.ui.stage import Stage
from game.ui.views.editor import EditorView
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


def photograph(window: Window, name: str, size: tuple[int, int]) -> None:
    window.on_draw()
    picture = arcade.get_image().convert("RGB").resize(size, Image.Resampling.LANCZOS)
    picture.save(DOCS / "images" / f"{name}.png", optimize=True)


def main() -> None:
    window = Window()
    for name, text in EXAMPLE.findall((DOCS / "levels.md").read_text(encoding="utf-8")):
        window.push(Example(make_level(json.loads(text))))
        photograph(window, f"level-{name}", (640, 360))
    with TemporaryDirectory() as folder:
        path = Path(folder) / "sweetheart.json"
        path.write_text(json.dumps(BEING_EDITED))
        window.push(editor := EditorView(path))
        editor.palette.mirror()
        editor.cursor.at = editor.document.board.grid.centre((8, 6))
        while editor.judge.findings.verdict == "thinking":
            editor.update(0.1)
            time.sleep(0.1)
        photograph(window, "editor", (1280, 720))
    window.quit()


if __name__ == "__main__":
    main()
