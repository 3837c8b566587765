"""Render tools/art/**/*.svg to assets/images/ at twice their size, for high-DPI screens.

The diagram tools/zones.svg is rendered too, to docs/images/.

uv run python tools/render_art.py [WORD...]    only the pictures whose path has a WORD
"""

import sys
from pathlib import Path

import resvg_py
from font_fredoka_one import font_files
from PIL import Image

ROOT = Path(__file__).parent.parent
ART = ROOT / "tools" / "art"
IMAGES = ROOT / "assets" / "images"


def render(svg: Path, png: Path) -> None:
    png.parent.mkdir(parents=True, exist_ok=True)
    png.write_bytes(
        resvg_py.svg_to_bytes(
            svg_path=str(svg),
            zoom=2,
            resources_dir=str(svg.parent),  # Some pictures embed their neighbours.
            skip_system_fonts=True,  # The result must be the same on every machine.
            font_files=[font_files["FredokaOne"]],
        )
    )
    if png.parent.name == "backdrops":
        # They load sooner with no alpha channel, and a small window needs no more than 1×.
        picture = Image.open(png).convert("RGB")
        picture.save(png, optimize=True)
        picture.reduce(2).save(png.with_stem(f"{png.stem}-1x"), optimize=True)
    print(png.relative_to(ROOT))


def main(words: list[str]) -> None:
    pictures = {svg: IMAGES / svg.relative_to(ART) for svg in sorted(ART.rglob("*.svg"))}
    pictures[ROOT / "tools" / "zones.svg"] = ROOT / "docs" / "images" / "zones.svg"
    for svg, target in pictures.items():
        if not words or any(word in svg.relative_to(ROOT).as_posix() for word in words):
            render(svg, target.with_suffix(".png"))


if __name__ == "__main__":
    main(sys.argv[1:])
