import pytest


def move_home(monkeypatch, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))
    return home


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has user folders of its own, and never touches the real ones."""
    return move_home(monkeypatch, tmp_path_factory)


@pytest.fixture
def link():
    """Makes a symbolic link, or skips the test where that takes an administrator."""

    def make(path, target):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            path.symlink_to(target)
        except OSError:
            pytest.skip("links can't be made here")
        if not path.is_symlink():
            pytest.skip("links can't be made here")

    return make
