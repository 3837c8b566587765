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
