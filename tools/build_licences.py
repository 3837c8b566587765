"""Gather the licence of everything that goes into the built program."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution, distributions
from pathlib import Path

TOOLS = Path(__file__).parent
LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|OFL)", re.IGNORECASE)


def write_licences(sources: list[str], folder: Path) -> None:
    """A folder for each installed package that one of the files in `sources` came from."""
    shutil.copytree(TOOLS / "licences", folder)
    shutil.copy(TOOLS.parent / "LICENSE", folder / "Bear Bounce.txt")
    shutil.copy(python_licence(), folder / "Python.txt")
    used = {Path(source) for source in sources}
    libraries = [package for package in distributions() if package.name != "bear-bounce"]
    for package in libraries:
        if any(Path(file.locate()) in used for file in package.files or []):
            copy_licence(package, used, folder / f"{package.name}-{package.version}")


def python_licence() -> Path:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)  # the second on Windows
    return next(file for place in places for file in place.glob("LICENSE*.txt"))


def copy_licence(package: Distribution, used: set[Path], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for file in package.files or []:
        belongs = file.parts[0].endswith(".dist-info") or Path(file.locate()) in used
        if belongs and LICENCE_FILE.match(file.name):
            copy = folder.joinpath(*(part for part in file.parts[1:] if part != "licenses"))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), copy)
    if "Copyright" in (text := package.metadata.get("License", "")):  # Arcade's is only there
        (folder / "LICENSE.txt").write_text(text, "utf-8")
    if not any(folder.iterdir()):
        raise SystemExit(f"{package.name} has no licence text to go with it")
