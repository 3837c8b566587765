"""The shape of the project. `lint-imports` checks the order of its folders."""

import tomllib
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


def import_circle(package):
    """Modules that import each other in a circle, or None. Every import statement counts."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_modules_import_each_other_in_a_circle():
    assert import_circle("game") is None


def test_imports_for_types_and_inside_functions_can_make_a_circle(tmp_path, monkeypatch):
    package = tmp_path / "circular"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "a.py").write_text("if TYPE_CHECKING:\n    from circular import b\n")
    (package / "b.py").write_text("def later():\n    from circular import a\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert set(import_circle("circular")) == {"circular.a", "circular.b"}


def test_every_folder_of_code_is_installed():
    folders = {file.parent.relative_to(ROOT) for file in ROOT.glob("game/**/*.py")}
    packages = {".".join(folder.parts) for folder in folders}
    assert set(SETUPTOOLS["packages"]) == packages | set(SETUPTOOLS["package-dir"])


def test_every_folder_of_code_is_a_package():
    """Otherwise neither check of imports would look inside it."""
    folders = {file.parent for file in ROOT.glob("game/**/*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []
