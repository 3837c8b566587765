"""The files in the version-N folders are never edited: every release must open them.

Samples of share codes are in tests/level. Each format's own tests cover its upgrades.
"""

import json
import shutil
from pathlib import Path

import pytest

from game.editing.level_file import LevelFile
from game.level import Entry
from game.storage import folders, library
from game.storage.daily import Dailies
from game.storage.expeditions import Expeditions
from game.storage.progress import Progress
from game.storage.settings import Settings
from game.storage.store import Store

HERE = Path(__file__).parent
LATEST = {
    Progress: "progress.json",
    Settings: "settings-with-window-size.json",
    Dailies: "daily.json",
    Expeditions: "expeditions.json",
}


def opened(model, folder):
    sample = HERE / f"version-{model().version}" / LATEST[model]
    return sample, Store(model, Path(shutil.copy(sample, folder)), pytest.fail)


@pytest.mark.parametrize("model", LATEST)
def test_each_save_has_a_sample_of_its_version_that_is_read_and_written_whole(model, tmp_path):
    sample, store = opened(model, tmp_path)
    store.change(lambda value: None)
    written = (tmp_path / sample.name).read_bytes()
    assert json.loads(written) == json.loads(sample.read_bytes())


def test_version_2_records_are_found_by_their_levels(tmp_path):
    progress = opened(Progress, tmp_path)[1].value
    keys = {"map": ["fF", "a"], "speed": 400, "bears": [{"radius": 30}], "owl": {}}
    mine = Entry(Path("mine.json"), json.dumps(keys).encode())
    assert [progress.record(entry).score for entry in (library.campaign()[0], mine)] == [57, 9]


def test_a_draft_remembers_the_pack_that_it_was_begun_in():
    folders.drafts().mkdir(parents=True)
    shutil.copy(HERE / "version-1/draft-in-a-pack.json", folders.drafts())
    level_file = LevelFile.resume(None)
    assert level_file.document.data == {"shots": 2, "map": ["ff"]}
    assert level_file.folder.name == "Deep wood"
