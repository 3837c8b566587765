"""Draw the examples of docs/levels.md that are marked <!-- picture: NAME -->, to docs/images/.

uv run python tools/make_level_pictures.py
"""

import json
import re
from pathlib import Path

import arcade
from arcade.types import LBWH
from PIL import Image

from game.level import make_level
from game.rules import World
from game.ui.stage.sheet import IMAGES
from game.ui.stage.stage import Stage

DOCS = Path(__file__).parent.parent / "docs"
EXAMPLE = re.compile(r"<!-- picture: (\w+) -->\n```json\n(.*?)```", re.DOTALL)
SCREEN = LBWH(0, 0, 1280, 720)
SIZE = 640, 360  # px


def main() -> None:
    window = arcade.Window(*SCREEN.lbwh_int[2:], visible=False, antialiasing=False)
    for name, text in EXAMPLE.findall((DOCS / "levels.md").read_text(encoding="utf-8")):
        level = make_level(json.loads(text))
        backdrop = arcade.load_texture(IMAGES / "backdrops" / f"{level.theme}.png")
        window.clear()
        arcade.draw_texture_rect(backdrop, SCREEN)
        Stage(World(level)).draw()
        picture = arcade.get_image().convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)
        picture.save(DOCS / "images" / f"level-{name}.png", optimize=True)


if __name__ == "__main__":
    main()
