"""Recording the solver's win as a compact GIF."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import arcade
from PIL import Image, ImageOps

from game.level import Entry, LevelError
from game.modes.replay import Replay, replaying
from game.rules import TICK_RATE
from game.solver import first_win
from game.storage.atomic import write_atomically
from game.ui.play.view import PlayView
from game.ui.sprites.scene import CELEBRATION
from game.ui.widgets import pictures

SIZE = 640, 360  # px
FRAME_RATE = 25  # a second; a GIF's delays are whole hundredths
LONGEST = 30.0  # s: a longer win is speeded up to fit
# The backdrop needs fine shades, and the small pictures a wide range. One more of the 256 colours
# is left to mean "as in the last frame".
SCENE_COLOURS, PICTURE_COLOURS = 135, 120
SMALL_PICTURES = "bear", "effects", "mushroom", "owl", "pickups", "tiles"


def record_gif(entry: Entry, out: Path) -> None:
    """Raises LevelError if there is no win, or if `out` can't be written."""
    level = entry.load()
    result = first_win(level, level.par)
    if result.why_no_win:
        raise LevelError(str(entry.path), [f"there is no win to record. {result.why_no_win}"])
    view = PlayView(level, replaying(result.commands), mode=Replay)
    view.menu.clear()
    view.hud.say("")
    view.scene.set_looks("long", motion=True)
    try:
        write_atomically(out, _encode(_frames(view, max(result.seconds / LONGEST, 1))))
    except OSError as error:
        raise LevelError(str(out), [f"can't write the GIF: {error.strerror}"]) from None


def _frames(view: PlayView, pace: float) -> Iterator[Image.Image]:
    """It counts out the ticks itself, so that a slow machine makes the same GIF."""
    ticks = round(pace * TICK_RATE / FRAME_RATE)
    while view.scene.since_end < CELEBRATION:
        view.on_draw()
        yield ImageOps.fit(arcade.get_image().convert("RGB"), SIZE, Image.Resampling.BOX)
        view.window.flip()
        events = [event for _ in range(ticks) for event in view.attempt.tick()]
        view.update_sprites(1 / FRAME_RATE, events)


def _encode(frames: Iterator[Image.Image]) -> bytes:
    """One palette and no dithering keep still pixels the same, so only movement takes room."""
    first = next(frames)
    scene = first.quantize(SCENE_COLOURS, Image.Quantize.MEDIANCUT)
    small = _small_pictures().quantize(PICTURE_COLOURS, Image.Quantize.FASTOCTREE)
    palette = Image.new("P", (1, 1))
    palette.putpalette((scene.getpalette() or []) + (small.getpalette() or []))

    def plain(frame: Image.Image) -> Image.Image:
        return frame.quantize(palette=palette, dither=Image.Dither.NONE)

    gif = BytesIO()
    rest = map(plain, frames)
    plain(first).save(
        gif, "GIF", save_all=True, append_images=rest, duration=1000 // FRAME_RATE, loop=0
    )
    return gif.getvalue()


def _small_pictures() -> Image.Image:
    images = pictures.ASSETS / "images"
    files = [file for folder in SMALL_PICTURES for file in sorted((images / folder).glob("*.png"))]
    strip = Image.new("RGBA", (32 * len(files), 32))
    for index, file in enumerate(files):
        strip.paste(Image.open(file).resize((32, 32)), (32 * index, 0))
    return strip.convert("RGB")
