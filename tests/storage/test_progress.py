import json
import shutil
from pathlib import Path

import pytest

from game.level import BUILT_IN, BearSpec, Entry, Level, Pack, entry_code, pasted
from game.storage import folders, library
from game.storage.progress import Progress, Record, awaited_files, fingerprint
from game.storage.store import Store

WON = Record(won=True)


def mine(file, **keys):
    path = folders.my_levels() / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"map": ["ff"]} | keys))
    return Entry(path)


def test_each_star_and_the_score_keep_their_best():
    progress, level = Progress(), library.campaign()[0]
    progress.add(level, Record(won=True, no_life_lost=True, score=50))
    progress.add(level, Record(won=True, within_par=True, score=20))
    assert progress.record(level) == Record(won=True, no_life_lost=True, within_par=True, score=50)


def test_a_record_survives_reordering_and_is_not_shared_with_a_copy_in_my_levels():
    progress = Progress()
    progress.add(Entry(BUILT_IN / "1-forest/02-oak.json"), WON)
    assert progress.record(Entry(BUILT_IN / "3-autumn/17-oak.json")).won
    assert not progress.record(mine("02-oak.json")).won


def test_continue_opens_the_first_level_not_won_and_then_the_first_short_of_a_star():
    progress, levels = Progress(), library.campaign()
    progress.add(levels[0], Record(won=True, no_life_lost=True, within_par=True))
    progress.add(levels[1], WON)
    assert library.next_to_win(progress) == levels[2]
    for level in levels:
        progress.add(level, WON)
    assert library.next_to_win(progress) == levels[1]


def test_the_next_level_crosses_chapters_and_stops_at_the_end():
    levels = library.campaign()
    assert [level.following for level in levels] == [*levels[1:], None]


def test_a_new_chapter_adds_to_the_campaign_whatever_its_theme(tmp_path, monkeypatch):
    for folder in ("1-forest", "2-snow", "10-deep-wood", "6-forest", "toys"):
        (tmp_path / folder).mkdir()
    monkeypatch.setattr(library, "BUILT_IN", tmp_path)
    names = [chapter.name for chapter in library.chapters.__wrapped__()]
    assert names == ["Forest", "Snow", "Forest", "Deep wood"]


def test_no_two_built_in_levels_share_a_record():
    progress, entries = Progress(), Pack(BUILT_IN).entries
    for entry in entries:
        progress.add(entry, WON)
    assert len(progress.records) == len(entries)


def test_stars_follow_a_level_that_is_moved_renamed_or_shared():
    progress = Progress()
    progress.add(mine("my-level.json"), WON)
    moved = mine("Pack/02-oak.json", name="Oak", hint="Aim", speed=360.0, mushroom={"width": 160})
    assert progress.record(moved).won
    assert progress.record(pasted(entry_code(moved))).won


@pytest.mark.parametrize("keys", [{"map": ["fff"]}, {"par": 9}, {"mushroom": {"width": 900}}])
def test_a_different_level_in_the_same_file_has_no_stars(keys):
    progress = Progress()
    progress.add(mine("my-level.json"), WON)
    assert not progress.record(mine("my-level.json", **keys)).won


PADDINGS = [
    ["f.a", ".f."],
    [".f.a.", "..f..", "....."],
    ["..f.a..", "...f..."],
    ["    f a    ", "     f"],
]


@pytest.mark.parametrize("played", PADDINGS)
def test_a_map_padded_with_dots_has_the_same_stars_but_a_shifted_one_has_none(played):
    progress = Progress()
    progress.add(mine("a.json", map=played), WON)
    assert all(progress.record(mine("a.json", map=rows)).won for rows in PADDINGS)
    assert not progress.record(mine("a.json", map=["..f.a", "...f."])).won
    assert not progress.record(mine("a.json", map=["...", "f.a", ".f."])).won


def test_records_that_release_2_kept_under_a_padded_map_stay_whole():
    padded_sides, padded_below = "#42ceb99f6b97d05cb27d", "#09b9f5b6b5ee2ae46b36"
    progress = Progress(records={padded_sides: Record(won=True, within_par=True, score=90)})
    progress.add(mine("a.json", map=PADDINGS[2]), Record(won=True, no_life_lost=True, score=5))
    for rows in PADDINGS:
        record = progress.record(mine("a.json", map=rows))
        assert (record.stars, record.score) == ((True, True, True), 90)
    assert Progress(records={padded_below: WON}).record(mine("a.json", map=PADDINGS[1])).won


def test_a_win_goes_to_the_level_that_was_played_even_if_its_file_has_broken(link):
    progress, level = Progress(), mine("a.json").load()
    progress.add(mine("a.json", lives=0), WON, level)
    link(folders.my_levels() / "loop.json", "loop.json")
    assert [progress.record(entry).won for entry in library.mine()[0].entries] == [False, False]
    assert progress.record(mine("a.json")).won


def test_a_fingerprint_never_changes_even_when_levels_gain_keys():
    class LaterBear(BearSpec):
        hat: bool = False

    class LaterLevel(Level):
        wind: float = 0
        bears: tuple[LaterBear, ...] = (LaterBear(),)

    keys = {"map": ["fF", "a"], "speed": 400, "bears": [{"radius": 30}], "owl": {}}
    assert fingerprint(Level(**keys)) == fingerprint(LaterLevel(**keys)) == "#61cc1f33bc0326a9c14e"


@pytest.fixture
def open_version_1():
    folders.my_levels().mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "version-1/progress.json", folders.progress_file())
    return lambda: Store(Progress, folders.progress_file(), pytest.fail).value


def test_version_1_records_go_to_their_levels_as_the_game_opens(open_version_1):
    old = mine("été/熊.json")
    open_version_1()
    renamed = Entry(old.path.rename(old.path.with_name("bear.json")))
    progress = open_version_1()
    assert progress.record(renamed) == Record(
        won=True, no_life_lost=True, within_par=True, score=1200
    )
    first = Entry(BUILT_IN / "1-forest/01-first-bounce.json")
    assert progress.record(first) == Record(won=True, no_life_lost=True, score=57)
    assert progress.records["a-level-since-retired"].score == 9


def test_a_version_1_record_outside_my_levels_goes_to_its_level(tmp_path):
    level, file = tmp_path / "a.json", tmp_path / "progress.json"
    level.write_text('{"map": ["a"]}')
    records = {str(level): {"won": True}, str(tmp_path / "\udcff.json"): {"won": True}}
    file.write_text(json.dumps({"version": 1, "records": records}))
    progress = Store(Progress, file, pytest.fail).value
    assert (progress.record(Entry(level)).won, len(progress.unclaimed)) == (True, 1)


def test_a_version_1_record_waits_for_its_file_to_be_copied_back(open_version_1):
    assert open_version_1().unclaimed["mine/été/熊.json"].record.score == 1200
    assert folders.real(folders.my_levels() / "été/熊.json") in awaited_files()
    returned = mine("été/熊.json")  # a copy has today's date
    assert open_version_1().record(returned).score == 1200
    assert folders.real(returned.path) not in awaited_files()
    changed = mine("été/熊.json", lives=1)
    assert not open_version_1().record(changed).won


def test_a_version_1_record_waits_for_a_broken_level_to_be_mended(open_version_1):
    mine("été/熊.json", lives=0)
    open_version_1()
    mended = mine("été/熊.json")
    assert open_version_1().record(mended).score == 1200
