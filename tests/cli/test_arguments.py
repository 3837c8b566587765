from pathlib import PureWindowsPath

import pytest

from game.cli import terminal
from game.cli.arguments import check_gif_path, entry_to_play, one_level
from game.level import LevelError, share_code
from game.storage import library
from tests.level.test_packs import zipped


@pytest.mark.parametrize("content", [None, b"", b"GIF89a..."])
def test_a_gif_may_take_a_free_name_or_replace_a_gif(tmp_path, content):
    path = tmp_path / "win.gif"
    if content is not None:
        path.write_bytes(content)
    check_gif_path(path)
    assert path.exists() == (content is not None)


def test_a_gif_replaces_nothing_else_whatever_it_is_called(tmp_path):
    (tmp_path / "level.gif").write_text("{}")
    (tmp_path / "empty.json").touch()
    for path in (tmp_path, *tmp_path.iterdir()):
        with pytest.raises(LevelError, match="not a GIF"):
            check_gif_path(path)


def test_play_starts_a_pack_at_its_first_level_that_loads(tmp_path):
    pack = zipped(tmp_path / "pack.zip", {"1.json": "{", "2.json": "{}", "3.json": "{}"})
    entry = entry_to_play(str(pack))
    assert (entry.path.name, entry.following.path.name) == ("2.json", "3.json")
    with pytest.raises(LevelError, match="this is a pack"):
        one_level(str(pack))


def test_a_built_in_file_is_played_as_part_of_the_campaign():
    first, second = library.campaign()[:2]
    assert entry_to_play(str(first.file)).following == second


def test_a_file_that_is_named_like_a_code_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bear1-cave").write_text('{"lives": 7}')
    assert one_level("bear1-cave").load().lives == 7
    assert one_level(share_code({"lives": 8})).load().lives == 8
    with pytest.raises(LevelError, match="can't read the file"):
        one_level("bear1-gone.json")


def test_levels_on_different_drives_are_named_in_full(monkeypatch):
    class OnWindows(PureWindowsPath):
        def absolute(self):
            return self

    monkeypatch.setattr(terminal, "Path", OnWindows)
    assert terminal.short_names([r"D:\x\a.json", r"C:\b.json"]) == [r"D:\x\a", r"C:\b"]
    assert terminal.short_names([r"D:\x\a.json", r"D:\x\y\b.json"]) == ["a", r"y\b"]
