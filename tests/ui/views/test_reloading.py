import pytest

from game.level import LevelError
from game.ui.views.reloading import LevelWatch


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "level.json"
    path.write_text('{"map": ["f"]}')
    return path


def news(watch):
    """What half a second of frames brings."""
    return [found for _ in range(30) if (found := watch.poll(1 / 60))]


def test_an_unchanged_file_is_not_read_again(path):
    assert news(LevelWatch(path)) == []


def test_a_save_is_read_once_within_half_a_second(path):
    watch = LevelWatch(path)
    path.write_text('{"map": ["ff"]}')
    assert [level.map for level in news(watch)] == [("ff",)]


def test_a_save_by_rename_is_seen(path):
    watch = LevelWatch(path)
    path.with_suffix(".tmp").write_text('{"map": ["a"]}')
    path.with_suffix(".tmp").replace(path)
    assert [level.map for level in news(watch)] == [("a",)]


def test_a_file_that_is_gone_for_a_moment_is_no_error(path):
    watch = LevelWatch(path)
    path.unlink()
    assert watch.poll(1) is None
    path.write_text('{"map": ["aa"]}')
    assert [level.map for level in news(watch)] == [("aa",)]


def test_a_broken_save_gives_its_error(path):
    watch = LevelWatch(path)
    path.write_text('{"map": ["f"] "lives": 2}')
    (error,) = news(watch)
    assert isinstance(error, LevelError)
    assert "comma" in str(error)
