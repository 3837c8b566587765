import pytest

from game.level import Pack
from game.storage import folders, library
from game.storage.watching import FileWatcher


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "level.json"
    path.write_text("{}")
    return path


def changes(watcher):
    """How many half a second of frames brings."""
    return sum(watcher.changed(1 / 60) for _ in range(30))


def test_a_save_counts_once_and_only_when_it_has_held(path):
    watcher = FileWatcher(lambda: [path, None])
    assert changes(watcher) == 0
    path.write_text("{ }")
    assert not watcher.changed(1)
    assert changes(watcher) == 1


def test_a_save_by_rename_is_one_change_though_the_file_is_gone_for_a_moment(path):
    watcher = FileWatcher(lambda: [path])
    path.with_suffix(".tmp").write_text("[ ]")
    path.unlink()
    assert not watcher.changed(1)
    path.with_suffix(".tmp").rename(path)
    assert changes(watcher) == 1


def test_a_level_that_appears_changes_or_goes_in_a_pack_is_a_change():
    level = folders.my_levels() / "Pack/a.json"
    watcher = FileWatcher(lambda: library.my_files(Pack(level.parent)))
    level.parent.mkdir(parents=True)
    for change in (level.touch, lambda: level.write_text("{}"), level.unlink):
        change()
        assert changes(watcher) == 1
