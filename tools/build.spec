"""What PyInstaller puts into the program. build.py runs this."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, get_module_file_attribute

from build import NAME, ROOT, WORK
from build_licences import write_licences

ICON = str(WORK / "icon.png")
# Libraries import these only for their plug-ins and prompts.
UNUSED_MODULES = ["hypothesis", "mypy", "pytest", "readline", "setuptools", "tkinter"]
# The game uses neither Arcade's fonts nor its FFmpeg. Its hook makes the VERSION file a folder.
UNUSED_FILES = "arcade/resources/system/fonts/", "arcade/lib/", "arcade/VERSION/"


def wanted(files):
    return [file for file in files if not Path(file[0]).as_posix().startswith(UNUSED_FILES)]


found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (ROOT / "assets", "game/assets"),
        (ROOT / "levels", "game/levels"),
        *collect_data_files("font_fredoka_one"),
        # Arcade's hook would add these, but it is dropped where Arcade can't be imported.
        *collect_data_files("arcade", subdir="resources/system"),
    ],
    hiddenimports=["arcade.gl.backends.opengl.provider"],
    excludes=[*UNUSED_MODULES, "_jsonyx"],
    # The LGPL lets a player replace jsonyx, so it stays as source, without its C speed-up.
    module_collection_mode={"jsonyx": "py"},
)
if sys.platform == "linux":
    # The player's graphics driver needs the player's own C++ and X11 libraries, not older ones.
    found.exclude_system_libraries()

arcade_version = Path(get_module_file_attribute("arcade")).with_name("VERSION")
files = [*wanted(found.binaries + found.datas), ("arcade/VERSION", str(arcade_version), "DATA")]
write_licences([source for _, source, _ in found.scripts + found.pure + files], WORK / "licences")

program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, icon=ICON
)
folder = COLLECT(program, files, name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=ICON,
        bundle_identifier="game.bear-bounce",
        version=version("bear-bounce"),
    )
