import os
import sys

import pytest


def move_home(monkeypatch, tmp_path_factory):
    """platformdirs obeys the first two on Linux and macOS, and the last on Windows."""
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))
    return home


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """The whole suite runs on every core, and tests that are named run in one process.

    Only on Linux does each process get a display of its own, so elsewhere they take turns.
    """
    return None if sys.platform == "linux" and not config.option.file_or_dir else 0


def pytest_sessionfinish(session):
    """A machine that can't open a window skips those tests. In .ci/run, that is a failure."""
    if os.environ.get("WINDOW_TESTS_MUST_RUN") and not hasattr(session.config, "workerinput"):
        reporter = session.config.pluginmanager.get_plugin("terminalreporter")
        if any(skip.nodeid.startswith("tests/ui") for skip in reporter.stats.get("skipped", [])):
            reporter.write_line("\nWINDOW_TESTS_MUST_RUN is set, but some were skipped.", red=True)
            session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _home_between_tests(tmp_path_factory):
    """For fixtures that outlive a test, such as the window."""
    with pytest.MonkeyPatch.context() as patch:
        yield move_home(patch, tmp_path_factory)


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
