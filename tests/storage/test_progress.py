import json

from game.level import BUILT_IN, Entry
from game.storage import folders, library
from game.storage.progress import Progress, Record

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
