"""Render tools/art/**/*.svg to assets/images/ at twice their size, for high-DPI screens.

uv run python tools/render_art.py [WORD...]    only the pictures whose path has a WORD
"""

import sys
from pathlib import Path

import resvg_py

ART = Path(__file__).parent / "art"
IMAGES = Path(__file__).parent.parent / "assets" / "images"


def main(words: list[str]) -> None:
    for svg in sorted(ART.rglob("*.svg")):
        name = svg.relative_to(ART)
        if not words or any(word in name.as_posix() for word in words):
            png = IMAGES / name.with_suffix(".png")
            png.parent.mkdir(parents=True, exist_ok=True)
            png.write_bytes(resvg_py.svg_to_bytes(svg_path=str(svg), zoom=2))
            print(png.relative_to(IMAGES))


if __name__ == "__main__":
    main(sys.argv[1:])
