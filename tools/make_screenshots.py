"""Take the screenshots in docs/images/, and record its GIF. Run it with no saved progress.

An example in docs/levels.md is drawn if it is marked <!-- picture: NAME -->.

uv run python tools/make_screenshots.py
"""

import json
import re
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import arcade
from PIL import Image

from game.level import Entry, make_level
from game.modes.expedition import Expedition
from game.rules import World
from game.solver.players import Person, best_shot
from game.storage import library
from game.storage.expeditions import Expeditions
from game.storage.store import Store
from game.ui import GameWindow, PlayView
from game.ui.editor.view import EditorView
from game.ui.expedition.power_choice import PowerChoiceView
from game.ui.levels.view import LevelsView
from game.ui.menus.title import TitleView
from game.ui.play.gif import record_gif
from game.ui.sprites import Scene

DOCS = Path(__file__).parent.parent / "docs"
EXAMPLE = re.compile(r"<!-- picture: (\w+) -->\n```json\n(.*?)```", re.DOTALL)
GIF_LEVEL, CHOICE_LEVEL, GALLERY_LEVEL, GALLERY_PUZZLE = 9, 15, 25, 11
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


def photograph(size: tuple[int, int] = (640, 360)) -> Image.Image:
    return arcade.get_image().convert("RGB").resize(size, Image.Resampling.LANCZOS)


def save(picture: Image.Image, name: str) -> None:
    picture.save(DOCS / "images" / f"{name}.png", optimize=True)


def show(view: arcade.View, until: Callable[[], object] = lambda: True) -> None:
    arcade.get_window().show_view(view)
    for _ in range(20):
        view.on_update(1 / 60)
    while not until():
        view.on_update(1 / 60)
    view.on_draw()


def show_a_choice(entry: Entry, starred: bool = False) -> None:
    """A model player's game, as a bear falls towards four counts that differ."""
    level = entry.load()
    view = PlayView(level, Person(best_shot))

    def is_a_good_moment() -> bool:
        aim, bear = view.scene.aim, view.world.bears[0]
        counts = {len(shot.taken) for shot in aim.shots.values()}
        is_shown = len(aim.shots) > 3 and len(counts) > 1 and aim.chosen and 250 < bear.y < 330
        return bool(is_shown and bear.vy < 0 and (aim.set_ups or not starred))

    show(view, lambda: is_a_good_moment() or view.world.status != "playing")


def gallery() -> Image.Image:
    """The title, the level list, a level and a puzzle."""
    pictures = []
    for view in TitleView(), LevelsView("Autumn"):
        show(view)
        pictures.append(photograph())
    show_a_choice(library.campaign()[GALLERY_LEVEL - 1])
    pictures.append(photograph())
    show(PlayView(library.puzzles().entries[GALLERY_PUZZLE - 1].load()))
    pictures.append(photograph())
    sheet = Image.new("RGB", (1288, 728), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (648 * (index % 2), 368 * (index // 2)))
    return sheet


def show_a_power_being_chosen(folder: Path) -> None:
    expedition = Expedition(Store(Expeditions, folder / "expeditions.json", print), "honey pot")
    for quarter in (2, 2, 0, 3, 2):
        expedition.finish_level(520, 3)
        expedition.choose(expedition.run.offers[quarter % 3], quarter)
    expedition.change(stock=12)
    expedition.finish_level(940, 3)
    view = PowerChoiceView(expedition, print, TitleView())
    for action in ("confirm", "right"):
        view.on_action(action)
    show(view)


def main() -> None:
    window = GameWindow()
    save(gallery(), "screens")
    show_a_choice(library.campaign()[CHOICE_LEVEL - 1], starred=True)
    save(photograph((960, 540)), "choice")
    for name, text in EXAMPLE.findall((DOCS / "levels.md").read_text(encoding="utf-8")):
        level = make_level(json.loads(text))
        window.draw_backdrop(level.theme)
        Scene(World(level)).draw()
        save(photograph(), f"level-{name}")
    with TemporaryDirectory() as folder:
        show_a_power_being_chosen(Path(folder))
        save(photograph((960, 540)), "expedition")
        path = Path(folder) / "Presents" / "sweetheart.json"  # the editor shows the pack's name
        path.parent.mkdir()
        path.write_text(json.dumps(BEING_EDITED))
        editor = EditorView(path)
        show(editor, lambda: time.sleep(0.02) or editor.live_verdict.findings.final)
        save(photograph((1280, 720)), "editor")
        window.hide_view()
    record_gif(library.campaign()[GIF_LEVEL - 1], DOCS / "images" / "play.gif")


if __name__ == "__main__":
    main()
