import json
from pathlib import Path

from game.editing.pack_verdicts import NOT_CHECKED, judge
from game.level import Entry
from game.storage import library


def entry(keys):
    return Entry(Path("a.json"), json.dumps(keys).encode())


def test_what_is_quick_to_see_is_known_before_any_search():
    entries = [entry({"map": ["ffff"]}), library.puzzles().entries[8], entry({"lives": 0})]
    entries += [entry({"map": ["###", "#f#", "###"]}), entry({})]
    rounds = [verdicts.copy() for verdicts in judge(entries)]
    faults = ["Has an error", "Can't be won", "Has no prizes"]
    assert rounds[2] == [NOT_CHECKED, NOT_CHECKED, *faults]
    assert rounds[-1] == ["Winnable", "1 solution", *faults]
