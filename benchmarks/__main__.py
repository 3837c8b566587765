"""uv run python -m benchmarks [SECTION...]    It needs Xvfb and xdotool, so Linux."""

import os
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from tests.ui.desktop import virtual_display

# Endurance goes first, since memory that the others had used and freed would hide any growth.
SECTIONS = ("endurance", "ticks", "crowds", "solving", "puzzles", "frames", "processes", "large")


def short(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"


def main(sections: list[str]) -> None:
    with virtual_display() as display, TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # time a launch, not the compiler
        from game.ui.launch import open_window

        window = open_window()
        window._enable_event_queue = False  # as in the loop, each event is handled at once
        print("| work | Bear Bounce | beside | its figure | its ÷ ours |\n" + "| --- " * 5 + "|")
        for section in sections or SECTIONS:
            window.set_visible(section != "processes")
            for work, ours, peer, theirs, unit in import_module(f"benchmarks.{section}").rows():
                ratio = f"{theirs / ours:.3g}" if ours else "∞"
                figures = f"{short(ours)} {unit} | {peer} | {short(theirs)} {unit} | {ratio}"
                print(f"| {work} | {figures} |", flush=True)
        window.quit()
        window.close()


if __name__ == "__main__":
    main(sys.argv[1:])
