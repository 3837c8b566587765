"""Break the zone rule and check_intersect one token at a time: the tests must notice each.

uv run python tools/break_the_rules.py
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
BREAKS = {
    " < ": [" <= ", " > "],
    " and ": [" or "],
    " + ": [" - "],
    " - ": [" + "],
    "min(": ["max("],
    "max(": ["min("],
    " * ": [" / "],
    " / ": [" * "],
    "floor(": ["round("],
    ", 0)": [", 1)", ", -1)"],
    " - 1)": [" - 2)", ")"],
    "0.5": ["0.499", "0.501"],
    "1.0": ["0.9"],
    ".width": [".height"],
    ".height": [".width"],
}


def mutants(source: str, start: str) -> Iterator[tuple[str, str]]:
    """Each broken line, with the whole source around it. Comments and docstrings are left alone."""
    lines = source.splitlines(keepends=True)
    first = next(number for number, line in enumerate(lines) if line.startswith(start))
    for number, line in enumerate(lines[first:], first):
        code = "" if '"""' in line else line.split("#")[0]
        for token, replacements in BREAKS.items():
            for found in re.finditer(re.escape(token), code):
                for replacement in replacements:
                    broken = line[: found.start()] + replacement + line[found.end() :]
                    yield broken.strip(), "".join([*lines[:number], broken, *lines[number + 1 :]])


def main() -> int:
    caught = missed = 0
    for name, start in (("zones", "SLOPES"), ("overlap", "def check_intersect")):
        with TemporaryDirectory() as folder:
            target = Path(folder, "game", "physics", f"{name}.py")
            skip = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / "game", Path(folder, "game"), ignore=skip)
            tests = shutil.copy(ROOT / "tests" / "physics" / f"test_{name}.py", folder)
            for line, source in mutants(target.read_text(), start):
                target.write_text(source)
                command = [sys.executable, "-B", "-m", "pytest", "-qx", tests]
                if subprocess.run(command, cwd=folder, capture_output=True).returncode == 1:
                    caught += 1
                else:
                    missed += 1
                    print("not noticed:", line)
    print(f"{caught} breaks noticed, {missed} not")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
