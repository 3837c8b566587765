"""Build dist/Bear Bounce/, a folder that plays with no Python, and an archive of it to hand out.

uv run --group build tools/build.py

It builds for the system that it runs on. build.spec says what goes in.
"""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__
import resvg_py

NAME = "Bear Bounce"
ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "build" / "program"
FOLDER = ROOT / "dist" / NAME
ICON_SIZE = 1024  # pixels: the largest that a Mac shows


def icon() -> bytes:
    svg = ROOT / "tools" / "art" / "icons" / "app.svg"  # it embeds the bear from other files
    return resvg_py.svg_to_bytes(svg_path=str(svg), resources_dir=str(svg.parent), width=ICON_SIZE)


def freeze() -> Path:
    """Make the folder, and return the program in it."""
    for old in WORK, FOLDER:
        if old.exists():
            shutil.rmtree(old)
    WORK.mkdir(parents=True)
    (WORK / "icon.png").write_bytes(icon())
    spec = ROOT / "tools" / "build.spec"
    PyInstaller.__main__.run([str(spec), f"--workpath={WORK}", f"--distpath={WORK}"])

    FOLDER.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        FOLDER.mkdir()
        app = (WORK / f"{NAME}.app").rename(FOLDER / f"{NAME}.app")
        program = app / "Contents" / "MacOS" / NAME
    else:
        program = (WORK / NAME).rename(FOLDER) / NAME
    (WORK / "licences").rename(FOLDER / "licences")
    return program.with_suffix(".exe") if sys.platform == "win32" else program


def archive() -> str:
    """Only Windows gets a zip, which would lose the symbolic links in a Mac or Linux build."""
    name = f"bear-bounce-{version('bear-bounce')}-{sys.platform}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(FOLDER.with_name(name)), kind, FOLDER.parent, NAME)


def main() -> None:
    program = freeze()
    # Solving a level needs no window, and shows that the program and its subprocesses start.
    level = WORK / "tiny.json"
    level.write_text('{"map": ["f"]}')
    subprocess.run([program, "check", level], check=True, timeout=300)
    print(archive())


if __name__ == "__main__":
    main()
